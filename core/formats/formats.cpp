#include "core/formats/formats.h"

#include "core/formats/foreign_formats.h"
#include "core/formats/perf/perf_reader.h"
#include "core/formats/perf/simpleperf.h"
#include "core/formats/readers.h"
#include "core/pmu/native_names.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <array>
#include <span>

namespace pclens {
namespace {

struct Format {
    InputFormat known;
    Claim (*claim)(std::string_view head);
    Dataset (*read)(const InputFile&, const ReadOptions&, Progress&);
    bool hasSignature = false; ///< No file of it can be read without.
};

Dataset readPerfData(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    auto profile = std::make_shared<Profile>(perf::read(file, options.symbols, progress));
    pmu::addNativeNames(*profile);
    auto code = perf::simpleperfNames(file, *profile);
    return {std::move(profile), std::move(code)};
}

Dataset readPerfStat(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    return perf_stat::read(file, progress);
}

/// The first that is certain of a file reads it, so those with a signature come before those that go by a text's shape.
constexpr std::array formats{
    Format{{"perf-data", "perf.data"}, certainIf<perf::isPerfData>, readPerfData, true},
    Format{
        {"hpctoolkit", PCLENS_TEXT("HPCToolkit databases")}, certainIf<hpctoolkit::recognises>, hpctoolkit::read, true},
    Format{{"gperftools", PCLENS_TEXT("gperftools CPU profiles")},
           certainIf<gperftools::recognises>,
           gperftools::read,
           true},
    Format{{"gmon", PCLENS_TEXT("gprof's gmon.out")}, certainIf<gmon::recognises>, gmon::read, true},
    Format{{"cpuprofile", PCLENS_TEXT("V8 CPU profiles")}, certainIf<v8::recognises>, v8::read},
    Format{{"speedscope", PCLENS_TEXT("speedscope's JSON")}, certainIf<speedscope::recognises>, speedscope::read},
    Format{{"firefox", PCLENS_TEXT("the JSON of samply and the Firefox Profiler")},
           certainIf<firefox::recognises>,
           firefox::read},
    Format{{"pprof", "pprof"}, certainIf<pprof::recognises>, pprof::read},
    Format{{"callgrind", PCLENS_TEXT("Callgrind and Cachegrind output")},
           certainIf<callgrind::recognises>,
           callgrind::read},
    Format{{"onednn", PCLENS_TEXT("oneDNN verbose logs")}, certainIf<onednn::recognises>, onednn::read},
    Format{{"benchmark-json", PCLENS_TEXT("the JSON of Google Benchmark and hyperfine")},
           certainIf<benchmark_json::recognises>,
           benchmark_json::read},
    Format{{"austin", PCLENS_TEXT("Austin's samples")}, certainIf<austin::recognises>, austin::read},
    Format{{"bpftrace", PCLENS_TEXT("bpftrace's stacks")}, certainIf<bpftrace::recognises>, bpftrace::read},
    Format{{"bcc", PCLENS_TEXT("bcc's stacks")}, certainIf<bcc::recognises>, bcc::read},
    Format{{"dtrace", PCLENS_TEXT("DTrace's stacks")}, certainIf<dtrace::recognises>, dtrace::read},
    Format{{"perf-script", PCLENS_TEXT("perf script text")}, certainIf<perf_script::recognises>, perf_script::read},
    Format{{"perf-stat", PCLENS_TEXT("perf stat output")}, perf_stat::claim, readPerfStat},
    Format{{"folded", PCLENS_TEXT("folded stacks")}, certainIf<folded::recognises>, folded::read},
    Format{{"table", PCLENS_TEXT("tables of measurements")}, timing_table::claim, timing_table::read},
};

/// Text may start with a program's own output.
constexpr size_t headSize = size_t{1} << 18U;
constexpr uint64_t longestPreamble = uint64_t{1} << 26U;

/// As a phrase for %t.
std::string titlesOf(std::span<const Format> some)
{
    std::string titles = some.front().known.title;
    for (const Format& format : some.subspan(1))
        titles = nested({PCLENS_TEXT("%t1, %t2"), {titles, format.known.title}});
    return titles;
}

std::string namesOf(std::span<const Format> some)
{
    std::vector<std::string> names;
    for (const Format& format : some)
        names.emplace_back(format.known.name);
    return join(names, "|");
}

Dataset readAsAsked(const InputFile& file, std::string_view head, const ReadOptions& options, Progress& progress)
{
    const auto* format = std::ranges::find(formats, options.format, [](const Format& each) { return each.known.name; });
    if (format == formats.end())
        throw Error(PCLENS_TEXT("%1: there is no format called %2. Choose with --input %3."),
                    {file.name(), options.format, namesOf(formats)});
    const bool isForeign = format->claim(head) == Claim::None;
    if (!isForeign || !format->hasSignature) {
        Dataset dataset = format->read(file, options, progress);
        if (!isForeign || dataset.profile->sampleCount() > 0)
            return dataset;
    }
    throw Error(PCLENS_TEXT("%1: holds nothing in the format that --input %2 asks for."),
                {file.name(), options.format});
}

} // namespace

std::vector<InputFormat> inputFormats()
{
    std::vector<InputFormat> all(formats.size());
    std::ranges::transform(formats, all.begin(), &Format::known);
    return all;
}

Dataset readProfile(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    if (file.size() == 0)
        throw Error(PCLENS_TEXT("%1: is empty"), {file.name()});
    const std::string head = file.read(0, headSize);
    if (!options.format.empty())
        return readAsAsked(file, head, options, progress);
    refuseForeignFile(file.name(), head);
    std::vector<Format> candidates;
    for (const Format& format : formats) {
        const Claim claim = format.claim(head);
        if (claim == Claim::Certain)
            return format.read(file, options, progress);
        if (claim == Claim::Possible)
            candidates.push_back(format);
    }
    if (candidates.size() == 1)
        return candidates.front().read(file, options, progress);
    if (!candidates.empty())
        throw Error(PCLENS_TEXT("%1: fits several formats: %t2. Choose with --input %3."),
                    {file.name(), titlesOf(candidates), namesOf(candidates)});
    if (file.size() <= headSize && timing_table::isOnlyHeader(head))
        throw Error(PCLENS_TEXT("%1: looks like the header of a table, but has no rows"), {file.name()});
    // A program may print a great deal before it first calls oneDNN. Windows overlap, so that no line is only seen cut.
    for (uint64_t offset = headSize / 2; offset < std::min(file.size(), longestPreamble); offset += headSize / 2) {
        progress.throwIfCancelled();
        if (onednn::recognises(file.read(offset, headSize)))
            return onednn::read(file, options, progress);
    }
    throw Error(PCLENS_TEXT("%1: is in no format that pclens reads. It reads %t2 and its own sessions. If it is one of "
                            "them, name it with --input."),
                {file.name(), titlesOf(formats)});
}

} // namespace pclens
