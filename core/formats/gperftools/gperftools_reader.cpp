#include "core/formats/gperftools/gperftools_reader.h"

namespace pclens::gperftools {

bool recognises(std::string_view /*head*/)
{
    return false;
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& /*progress*/)
{
    throw Error("%1: this format is not read yet", {file.name()});
}

} // namespace pclens::gperftools
