#include "core/formats/formats.h"

#include "core/formats/perf/perf_reader.h"
#include "core/formats/perf_stat/perf_stat_reader.h"
#include "core/pmu/native_names.h"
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
    auto profile = std::make_shared<Profile>(perf::read(file, options, progress));
    pmu::addNativeNames(*profile);
    return {std::move(profile), nullptr};
}

Dataset readPerfStat(const InputFile& file, const SymbolOptions& /*options*/, Progress& progress)
{
    return perf_stat::read(file, progress);
}

constexpr std::array formats{Format{"perf.data", perf::isPerfData, readPerfData},
                             Format{"perf stat output", perf_stat::isPerfStat, readPerfStat}};

/// Text may start with a program's own output.
constexpr size_t headSize = size_t{1} << 18U;

} // namespace

Dataset readProfile(const InputFile& file, const SymbolOptions& options, Progress& progress)
{
    if (file.size() == 0)
        throw Error(PCLENS_TEXT("%1: is empty"), {file.name()});
    const std::string head = file.read(0, headSize);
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
