#include "core/formats/formats.h"

#include "core/formats/perf/perf_reader.h"
#include "core/support/text.h"

#include <array>

namespace pclens {
namespace {

struct Format {
    const char* name;
    bool (*recognises)(std::string_view head);
    Dataset (*read)(const InputFile&, const SymbolOptions&, Progress&);
};

Dataset readPerfData(const InputFile& file, const SymbolOptions& options, Progress& progress)
{
    return {std::make_shared<Profile>(perf::read(file, options, progress)), nullptr};
}

constexpr std::array formats{Format{"perf.data", perf::isPerfData, readPerfData}};

} // namespace

Dataset readProfile(const InputFile& file, const SymbolOptions& options, Progress& progress)
{
    if (file.size() == 0)
        throw Error(PCLENS_TEXT("%1: is empty"), {file.name()});
    const std::string head = file.read(0, 4096);
    std::vector<std::string> names;
    for (const Format& format : formats) {
        if (format.recognises(head))
            return format.read(file, options, progress);
        names.emplace_back(format.name);
    }
    throw Error(PCLENS_TEXT("%1: is in no format that pclens reads. It reads %2 and its own sessions."),
                {file.name(), join(names, ", ")});
}

} // namespace pclens
