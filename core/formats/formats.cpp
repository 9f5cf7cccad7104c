#include "core/formats/formats.h"

#include "core/formats/benchmark_json/benchmark_json_reader.h"
#include "core/formats/callgrind/callgrind_reader.h"
#include "core/formats/folded/folded_reader.h"
#include "core/formats/gperftools/gperftools_reader.h"
#include "core/formats/hpctoolkit/hpctoolkit_reader.h"
#include "core/formats/onednn/onednn_reader.h"
#include "core/formats/perf/perf_reader.h"
#include "core/formats/perf_script/perf_script_reader.h"
#include "core/formats/perf_stat/perf_stat_reader.h"
#include "core/formats/pprof/pprof_reader.h"
#include "core/formats/timing_table/timing_table_reader.h"
#include "core/pmu/native_names.h"
#include "core/support/wording.h"

#include <array>
#include <span>

namespace pclens {
namespace {

struct Format {
    const char* name;
    bool (*recognises)(std::string_view head);
    Dataset (*read)(const InputFile&, const ReadOptions&, Progress&);
};

Dataset readPerfData(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    auto profile = std::make_shared<Profile>(perf::read(file, options.symbols, progress));
    pmu::addNativeNames(*profile);
    return {std::move(profile), nullptr};
}

Dataset readPerfStat(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    return perf_stat::read(file, progress);
}

/// The first that recognises a file reads it, so those with a signature come before those that go by a text's shape.
constexpr std::array formats{
    Format{"perf.data", perf::isPerfData, readPerfData},
    Format{PCLENS_TEXT("HPCToolkit databases"), hpctoolkit::recognises, hpctoolkit::read},
    Format{PCLENS_TEXT("gperftools CPU profiles"), gperftools::recognises, gperftools::read},
    Format{"pprof", pprof::recognises, pprof::read},
    Format{PCLENS_TEXT("Callgrind and Cachegrind output"), callgrind::recognises, callgrind::read},
    Format{PCLENS_TEXT("oneDNN verbose logs"), onednn::recognises, onednn::read},
    Format{PCLENS_TEXT("the JSON of Google Benchmark and hyperfine"), benchmark_json::recognises, benchmark_json::read},
    Format{PCLENS_TEXT("perf script text"), perf_script::recognises, perf_script::read},
    Format{PCLENS_TEXT("perf stat output"), perf_stat::isPerfStat, readPerfStat},
    Format{PCLENS_TEXT("folded stacks"), folded::recognises, folded::read},
    Format{PCLENS_TEXT("tables of measurements"), timing_table::recognises, timing_table::read},
};

/// Text may start with a program's own output.
constexpr size_t headSize = size_t{1} << 18U;
constexpr uint64_t longestPreamble = uint64_t{1} << 26U;

/// As a phrase for %t.
std::string namesOfFormats()
{
    std::string names = formats.front().name;
    for (const Format& format : std::span(formats).subspan(1))
        names = nested({PCLENS_TEXT("%t1, %t2"), {names, format.name}});
    return names;
}

} // namespace

Dataset readProfile(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    if (file.size() == 0)
        throw Error(PCLENS_TEXT("%1: is empty"), {file.name()});
    const std::string head = file.read(0, headSize);
    for (const Format& format : formats) {
        if (format.recognises(head))
            return format.read(file, options, progress);
    }
    if (file.size() <= headSize && timing_table::isOnlyHeader(head))
        throw Error(PCLENS_TEXT("%1: looks like the header of a table, but has no rows"), {file.name()});
    // A program may print a great deal before it first calls oneDNN. Windows overlap, so that no line is only seen cut.
    for (uint64_t offset = headSize / 2; offset < std::min(file.size(), longestPreamble); offset += headSize / 2) {
        progress.throwIfCancelled();
        if (onednn::recognises(file.read(offset, headSize)))
            return onednn::read(file, options, progress);
    }
    throw Error(PCLENS_TEXT("%1: is in no format that pclens reads. It reads %t2 and its own sessions."),
                {file.name(), namesOfFormats()});
}

} // namespace pclens
