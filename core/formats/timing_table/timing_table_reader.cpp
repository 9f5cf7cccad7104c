#include "core/formats/timing_table/timing_table_reader.h"

namespace pclens::timing_table {

bool recognises(std::string_view /*head*/)
{
    return false;
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& /*progress*/)
{
    throw Error("%1: this format is not read yet", {file.name()});
}

} // namespace pclens::timing_table
