#include "core/formats/unwrap.h"

namespace pclens {

InputFile unwrap(InputFile file, Diagnostics& /*diagnostics*/, Progress& /*progress*/)
{
    return file;
}

} // namespace pclens
