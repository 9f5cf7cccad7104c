#include "core/formats/benchmark_json/benchmark_json_reader.h"

namespace pclens::benchmark_json {

bool recognises(std::string_view /*head*/)
{
    return false;
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& /*progress*/)
{
    throw Error("%1: this format is not read yet", {file.name()});
}

} // namespace pclens::benchmark_json
