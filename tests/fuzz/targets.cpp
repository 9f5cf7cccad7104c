#include "tests/fuzz/targets.h"

#include "core/formats/perf/perf_reader.h"
#include "core/formats/readers.h"
#include "core/model/code_map_builder.h"
#include "core/model/limits.h"
#include "core/session/checksum.h"
#include "core/session/open.h"
#include "tests/fuzz/binary_targets.h"
#include "tests/fuzz/code_targets.h"
#include "tests/fuzz/go_target.h"
#include "tests/fuzz/invariants.h"
#include "tests/fuzz/scratch.h"

namespace pclens::fuzz {
namespace {

/// Seeds are plain files, with no room for options. So their size chooses those, and most mutations keep them.
ReadOptions optionsFor(size_t size)
{
    ReadOptions options;
    switch (size % 11) {
    case 1: options.decimalMark = ','; break;
    case 2: options.decimalMark = '.'; break;
    case 3: options.skip = 1; break;
    case 4: options.skipUntil = "2"; break;
    case 5: options.period = 3; break;
    default: break;
    }
    return options;
}

void checkRefusal(const Error& error, const std::string& path)
{
    const std::string folder = path.substr(0, path.rfind('/'));
    require(std::string_view(error.what()).find(folder) != std::string_view::npos, "a refusal names the file");
}

Verdict acceptance(const Profile& profile)
{
    constexpr size_t mostEntries = 1000;
    size_t entries = profile.stacks.size();
    for (const Event& event : profile.events)
        entries += event.samples.size();
    return entries > mostEntries ? Verdict::Large : Verdict::Accepted;
}

/// Opens a file as the program does.
Verdict open(const std::string& path, size_t variant, const std::string& binary = "")
{
    Progress progress;
    std::optional<Input> input;
    ReadOptions options = optionsFor(variant);
    options.binary = binary;
    try {
        input.emplace(path, options, progress);
    } catch (const Error& error) {
        checkRefusal(error, path);
        return Verdict::Refused;
    }
    const Dataset dataset = input->resolve({}, progress);
    checkDataset(dataset, variant);
    for (const LabelledRun& run : input->runs())
        checkDataset(run.dataset, variant + 1);
    return acceptance(*dataset.profile);
}

/// Most inputs go straight to the reader, since asking all the other formats first takes far longer than reading. One
/// that `TakesAny` text works out again what its recogniser has, so most inputs skip that too.
template <auto Recognises, Dataset (*Read)(const InputFile&, const ReadOptions&, Progress&), bool TakesAny = false>
Verdict runReader(std::string_view input)
{
    const bool asksAll = std::hash<std::string_view>()(input) % 32 == 0;
    if ((asksAll || !TakesAny) && !static_cast<bool>(Recognises(input)))
        return Verdict::Foreign;
    const std::string path = scratchFile("input", input);
    if (asksAll)
        return open(path, input.size());
    Progress progress;
    Dataset dataset;
    try {
        dataset = Read(InputFile(path, progress), optionsFor(input.size()), progress);
        checkLimits(dataset, path);
    } catch (const Error& error) {
        checkRefusal(error, path);
        return Verdict::Refused;
    }
    if (!dataset.code)
        dataset.code = std::make_shared<CodeMap>(CodeMapBuilder(*dataset.profile).finish());
    checkDataset(dataset, input.size());
    return acceptance(*dataset.profile);
}

/// A small file is one block, so the code that joins blocks would otherwise never run.
Dataset readPerfData(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    const auto pieced = std::make_shared<Profile>(perf::read(file, options.symbols, progress, file.size() / 4 + 40));
    if (file.size() % 3 == 0) {
        const Profile whole = perf::read(file, options.symbols, progress);
        require(pieced->sampleCount() == whole.sampleCount() && pieced->stacks.size() == whole.stacks.size(),
                "the size of blocks makes no difference");
    }
    return {pieced, nullptr};
}

Dataset readPerfStat(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    return perf_stat::read(file, progress);
}

Verdict runGmon(std::string_view input)
{
    return gmon::recognises(input) ? open(scratchFile("input", input), input.size(), goProgram(goTable()))
                                   : Verdict::Foreign;
}

/// The input is a meta.db and then a profile.db.
Verdict runDatabase(std::string_view input)
{
    const size_t second = input.rfind("HPCTOOLKITprof");
    if (!input.starts_with("HPCTOOLKITmeta") || second == std::string_view::npos)
        return Verdict::Foreign;
    scratchFile("profile.db", input.substr(second));
    return open(scratchFile("meta.db", input.substr(0, second)), input.size());
}

Verdict runSession(std::string_view input)
{
    if (!isSession(input))
        return Verdict::Foreign;
    const std::string head = session::sealedHead(input);
    const std::string path = scratchFile("input", std::string(input).replace(0, head.size(), head));
    // Its size is a number of pages, but its checksum varies.
    return open(path, static_cast<unsigned char>(head.back()));
}

Verdict runWrapped(std::string_view input)
{
    constexpr std::array marks{"\x1F\x8B", "\x28\xB5", "P*", "\xEF\xBB", "\xFF\xFE", "\xFE\xFF"};
    const bool hasLoneCr = input.find('\r') != std::string_view::npos && input.find('\n') == std::string_view::npos;
    if (!hasLoneCr && std::ranges::none_of(marks, [&](const char* mark) { return input.starts_with(mark); }))
        return Verdict::Foreign;
    return open(scratchFile("input", input), input.size());
}

constexpr std::array all{
    Target{"perf_data", runReader<perf::isPerfData, readPerfData>},
    Target{"perf_stat", runReader<perf_stat::claim, readPerfStat, true>},
    Target{"perf_script", runReader<perf_script::recognises, perf_script::read>},
    Target{"folded", runReader<folded::recognises, folded::read>},
    Target{"austin", runReader<austin::recognises, austin::read>},
    Target{"dtrace", runReader<dtrace::recognises, dtrace::read>},
    Target{"bpftrace", runReader<bpftrace::recognises, bpftrace::read>},
    Target{"bcc", runReader<bcc::recognises, bcc::read>},
    Target{"v8", runReader<v8::recognises, v8::read>},
    Target{"speedscope", runReader<speedscope::recognises, speedscope::read>},
    Target{"firefox", runReader<firefox::recognises, firefox::read>},
    Target{"gmon", runGmon},
    Target{"go_table", runGoTable},
    Target{"pprof", runReader<pprof::recognises, pprof::read>},
    Target{"gperftools", runReader<gperftools::recognises, gperftools::read>},
    Target{"callgrind", runReader<callgrind::recognises, callgrind::read>},
    Target{"hpctoolkit", runDatabase},
    Target{"onednn", runReader<onednn::recognises, onednn::read>},
    Target{"benchmark_json", runReader<benchmark_json::recognises, benchmark_json::read>},
    Target{"timing_table", runReader<timing_table::claim, timing_table::read, true>},
    Target{"unwrap", runWrapped},
    Target{"session", runSession},
    Target{"formula", runFormulas},
    Target{"unwind", runUnwinder},
    Target{"elf", runElf},
    Target{"dwarf", runDwarf},
    Target{"kernel_module", runKernelModule},
    Target{"perf_map", runPerfMap},
    Target{"jitdump", runJitDump},
    Target{"code", runCode},
    Target{"findings", runFindings},
};

} // namespace

std::span<const Target> targets()
{
    return all;
}

const Target* targetNamed(std::string_view name)
{
    const auto* found = std::ranges::find(all, name, &Target::name);
    return found == all.end() ? nullptr : found;
}

} // namespace pclens::fuzz
