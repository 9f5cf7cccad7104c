// Callgrind's format, which Cachegrind, Xdebug and several converters write too.

#include "core/formats/callgrind/parser.h"
#include "core/formats/callgrind/stack_estimator.h"
#include "core/formats/readers.h"
#include "core/support/text.h"

#include <malloc.h>

namespace pclens::callgrind {

bool recognises(std::string_view head)
{
    // The line that names the format is optional, and a program's own output may well hold "events:".
    bool hasEvents = false;
    while (!head.empty()) {
        const size_t end = std::min(head.find('\n'), head.size() - 1);
        const std::string_view line = trimmed(head.substr(0, end + 1));
        head.remove_prefix(end + 1);
        if (line == "# callgrind format" || (hasEvents && line.starts_with("fn=")))
            return true;
        hasEvents = hasEvents || line.starts_with("events:");
    }
    return false;
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    DatasetBuilder builder;
    builder.profile().info.source = file.name();
    builder.profile().info.format = "Callgrind";
    progress.begin(PCLENS_TEXT("Reading costs and calls"));
    std::vector<CallGraph> graphs = parse(file, builder, progress);
    progress.begin(PCLENS_TEXT("Estimating call stacks"));
    addSamples(std::move(graphs), builder, progress);
    // The graph was in many small pieces, whose room the large tables of queries cannot use.
    constexpr size_t manyFunctions = 10'000;
    if (builder.names().code().functions.size() > manyFunctions)
        ::malloc_trim(0);
    return std::move(builder).finish();
}

} // namespace pclens::callgrind
