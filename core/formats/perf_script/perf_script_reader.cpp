#include "core/formats/perf_script/perf_script_reader.h"

namespace pclens::perf_script {

bool recognises(std::string_view /*head*/)
{
    return false;
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& /*progress*/)
{
    throw Error("%1: this format is not read yet", {file.name()});
}

} // namespace pclens::perf_script
