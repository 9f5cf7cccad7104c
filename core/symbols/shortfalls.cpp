#include "core/symbols/shortfalls.h"

#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/symbols/debuginfod.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace pclens::symbols {
namespace {

// In each text %1 is the number of samples with a frame in the modules that %2 lists.

/// In the order of Shortfall.
constexpr std::array<DiagnosticKind, 24> kinds{{
    {"missing-binaries", Severity::Warning,
     PCLENS_TEXT("No binary was found for %2, so functions there have no names. Samples affected: %1."),
     PCLENS_TEXT("Point --sysroot or --debug-path at a copy, or unpack the output of perf archive into ~/.debug.")},
    {"changed-binaries", Severity::Warning,
     PCLENS_TEXT("The file on disk is not the recorded build of %2: its build id or architecture differs, so its names "
                 "are not used. Samples affected: %1."),
     PCLENS_TEXT("Record again, or point --sysroot or --debug-path at the recorded build.")},
    {"replaced-binaries", Severity::Warning,
     PCLENS_TEXT("Another file had the path of %2 when the recording ended, so nothing identifies the build that ran, "
                 "and functions there have no names. Samples affected: %1."),
     PCLENS_TEXT(
         "Give each build a path of its own; or record with --buildid-mmap, keep a copy of each build and point "
         "--debug-path at them.")},
    {"only-debug-file", Severity::Warning,
     PCLENS_TEXT("Only a debug file was found for %2, and it does not show where the code lay in the binary, so "
                 "functions there have no names. Samples affected: %1."),
     PCLENS_TEXT("Point --sysroot or --debug-path at the binary too.")},
    {"unverified-binaries", Severity::Warning,
     PCLENS_TEXT(
         "The recording has no build id for %2, so names there are wrong if the file has changed since. Samples "
         "affected: %1."),
     PCLENS_TEXT("Link with --build-id; with perf, record with --buildid-all and without -z, or with --buildid-mmap.")},
    {"stripped-binaries", Severity::Warning,
     PCLENS_TEXT("Symbols were stripped from %2, so some functions have no names. Samples affected: %1."),
     PCLENS_TEXT("Install the debug package, or point --debug-path at the debug files.")},
    {"no-line-information", Severity::Note,
     PCLENS_TEXT("No source lines or inlined functions were found for %2. Samples affected: %1."),
     PCLENS_TEXT("Compile with -g, install the debug package, or point --debug-path at the debug files.")},
    {"unreadable-dwarf", Severity::Warning,
     PCLENS_TEXT(
         "The debug information of %2 is damaged, or in a form that this build's elfutils cannot read, so there "
         "are no source lines or inlined functions. Samples affected: %1."),
     PCLENS_TEXT("Get a whole copy of it, or build again with plain -g.")},
    {"missing-dwz-file", Severity::Note,
     PCLENS_TEXT("The debug information of %2 needs a file that dwz made, which was not found, so there are no source "
                 "lines or inlined functions. Samples affected: %1."),
     PCLENS_TEXT("Install the whole debug package, or point --debug-path at the folder that holds its .dwz folder.")},
    {"missing-split-dwarf", Severity::Note,
     PCLENS_TEXT(
         "A .dwo file of %2 was not found, so some inlined functions count as their callers. Samples there: %1."),
     PCLENS_TEXT("Put the .dwo files back in the build folder, or beside the binary.")},
    {"unreadable-split-dwarf", Severity::Note,
     PCLENS_TEXT("A .dwo file of %2 is from another build, damaged, or compressed with zstd, so some inlined functions "
                 "count as their callers. Samples there: %1."),
     PCLENS_TEXT(
         "Use the .dwo files of the recorded build, and unpack them with objcopy --decompress-debug-sections.")},
    {"unread-dwarf-package", Severity::Note,
     PCLENS_TEXT("The split debug information of %2 is in a .dwp package, which this build's elfutils cannot read, so "
                 "inlined functions count as their callers. Samples there: %1."),
     PCLENS_TEXT("Keep the .dwo files in the build folder, compile without -gsplit-dwarf, or build pclens with "
                 "elfutils 0.191 or later.")},
    {"anonymous-code", Severity::Warning,
     PCLENS_TEXT("Code in %2 has no file, as when a JIT compiler made it, and so no names. Samples affected: %1."),
     PCLENS_TEXT("Have the runtime write a perf map or a jitdump file, as with node --perf-prof or python -X perf, and "
                 "record with -k mono.")},
    {"foreign-perf-map", Severity::Warning,
     PCLENS_TEXT("The recording is from another host, so this machine's perf map is not used for %2. Samples affected: "
                 "%1."),
     PCLENS_TEXT("Copy that host's /tmp/perf-PID.map under a folder and give it to --sysroot; if the map here is the "
                 "right one, use --sysroot /.")},
    {"stale-perf-map", Severity::Warning,
     PCLENS_TEXT("The perf map of %2 was not written while the recording was, so its names may be those of another "
                 "process with the same id. Samples affected: %1."),
     PCLENS_TEXT("Delete old /tmp/perf-PID.map files and record again, or use a jitdump file.")},
    {"ambiguous-perf-map", Severity::Warning,
     PCLENS_TEXT("The perf map of %2 gives some sampled addresses to several functions, and the last is used, so names "
                 "may be wrong. Samples there: %1."),
     PCLENS_TEXT("Have the runtime write a jitdump file, which has times, and record with -k mono.")},
    {"missing-kernel-symbols", Severity::Warning,
     PCLENS_TEXT(
         "The recorded kernel's symbols were not found, so functions in %2 have no names. Samples affected: %1."),
     PCLENS_TEXT(
         "Give --kallsyms a copy of the recording machine's /proc/kallsyms, or point --debug-path at its vmlinux.")},
    {"hidden-kernel-symbols", Severity::Warning,
     PCLENS_TEXT(
         "Every address in %3 is zero, as the kernel hides them from unprivileged users, so functions in %2 have "
         "no names. Samples affected: %1."),
     PCLENS_TEXT("Copy /proc/kallsyms as root and give the copy to --kallsyms, or lower kernel.kptr_restrict.")},
    {"unverified-kernel", Severity::Warning,
     PCLENS_TEXT(
         "The recording has no build id for the kernel. Names in %2 are those of the running one, which has the "
         "same release and host name. Samples affected: %1."),
     PCLENS_TEXT("If the kernel was rebuilt since, give --kallsyms a copy of the recorded one's /proc/kallsyms.")},
    {"unanchored-kernel", Severity::Warning,
     PCLENS_TEXT("The recording does not say where the kernel was loaded, so names in %2 are wrong if the symbols are "
                 "from another boot. Samples affected: %1."),
     PCLENS_TEXT("Give --kallsyms a copy of /proc/kallsyms from the boot of the recording.")},
    {"missing-module-symbols", Severity::Warning,
     PCLENS_TEXT(
         "The kernel's symbols do not list %2 at the recorded address, so functions there have no names. Samples "
         "affected: %1."),
     PCLENS_TEXT("Give --kallsyms a copy of /proc/kallsyms from the boot of the recording.")},
    {"damaged-symbols", Severity::Warning,
     PCLENS_TEXT("A file with the symbols of %2 is cut short, damaged or still being written, so names and lines there "
                 "may be missing or wrong. Samples affected: %1."),
     PCLENS_TEXT("Get a whole copy of the binary, debug file or list of symbols, and open the profile again.")},
    {"disagreeing-binaries", Severity::Warning,
     PCLENS_TEXT("The file on disk for %2 has other functions or instructions than the profile says, so it is not "
                 "used. Samples affected: %1."),
     PCLENS_TEXT("Profile again, or point --sysroot or --debug-path at the build that ran.")},
    {"unverified-code", Severity::Note,
     PCLENS_TEXT("The profile has no build id for %2. The file on disk fits its names and addresses, but a small "
                 "change since then could go unnoticed in the instructions. Samples affected: %1."),
     ""},
}};
static_assert(kinds.size() == static_cast<size_t>(Shortfall::UnverifiedCode) + 1);

constexpr DiagnosticKind noBytes{
    "no-instruction-bytes", Severity::Note,
    PCLENS_TEXT("The machine code of %2 is not available, so its instruction class is unknown. Samples affected: %1."),
    PCLENS_TEXT("Point --sysroot or --debug-path at the binaries; for the kernel that is its vmlinux.")};

using SamplesByName = std::map<std::string, uint64_t>;

/// A bit for each shortfall, and then one for an instruction without bytes.
using Marks = uint32_t;
constexpr size_t noBytesBit = kinds.size();
static_assert(noBytesBit < std::numeric_limits<Marks>::digits);

/// What a PC does to the samples that are taken at it, and to those that it is a caller in.
struct PcMarks {
    Marks asLeaf = 0;
    Marks asCaller = 0;
};

struct Extent {
    uint64_t samples = 0;
    double share = 0; ///< For the event where it is largest.
};

using Extents = std::array<Extent, noBytesBit + 1>;

/// Whether its entries only say more of another event's samples, as branches and latencies do.
bool repeatsSamples(const Event& event)
{
    return event.computed && event.sampled;
}

const Samples& fewestOf(EventId event, const Profile& profile, const SampleCounts& samples)
{
    return samples.joined[event].size() > 0 ? samples.joined[event] : profile.events[event].samples;
}

Samples joinedByStack(const Samples& samples, size_t stackCount)
{
    IdVector<StackId, uint64_t> counts(stackCount);
    IdVector<StackId, double> weights(stackCount);
    const bool areAlike = samples.weight.isConstant() && samples.count.isConstant() && !samples.stack.isConstant();
    if (areAlike) {
        for (const StackId stack : samples.stack.values())
            ++counts[stack];
    } else {
        for (size_t index = 0; index < samples.size(); ++index) {
            counts[samples.stack[index]] += samples.count[index];
            weights[samples.stack[index]] += std::abs(samples.weight[index]);
        }
    }
    Samples joined;
    for (const StackId stack : counts.ids()) {
        if (const uint64_t count = counts[stack]; count > 0 && areAlike)
            joined.add({.weight = std::abs(samples.weight[0]) * static_cast<double>(count),
                        .stack = stack,
                        .count = count * samples.count[0]});
        else if (count > 0)
            joined.add({.weight = weights[stack], .stack = stack, .count = count});
    }
    return joined;
}

Extents extentsIn(const Samples& samples, const IdVector<StackId, Marks>& ofStack)
{
    Extents extents{};
    double total = 0;
    for (size_t index = 0; index < samples.size(); ++index) {
        const double weight = std::abs(samples.weight[index]);
        total += weight;
        for (Marks bits = ofStack[samples.stack[index]]; bits != 0; bits &= bits - 1) {
            Extent& extent = extents[static_cast<size_t>(std::countr_zero(bits))];
            extent.samples += samples.count[index];
            extent.share += weight;
        }
    }
    for (Extent& extent : extents)
        extent.share = total > 0 ? extent.share / total : 0;
    return extents;
}

/// For each mark, the samples with any frame that has it.
Extents extentsOf(const Profile& profile, const SampleCounts& samples, const IdVector<PcId, PcMarks>& ofPc)
{
    IdVector<StackId, Marks> asCaller(profile.stacks.size());
    IdVector<StackId, Marks> asSample(profile.stacks.size());
    for (const StackId id : profile.stacks.ids()) {
        const Stack& stack = profile.stacks[id];
        const Marks callers = stack.parent ? asCaller[stack.parent] : 0;
        asCaller[id] = callers | ofPc[stack.pc].asCaller;
        asSample[id] = callers | ofPc[stack.pc].asLeaf;
    }
    std::vector<Extents> ofEvents(profile.events.size());
    parallelFor(ofEvents.size(), [&](size_t event) {
        if (!repeatsSamples(profile.events[EventId(event)]))
            ofEvents[event] = extentsIn(fewestOf(EventId(event), profile, samples), asSample);
    });
    Extents all{};
    for (const Extents& ofEvent : ofEvents) {
        for (size_t bit = 0; bit < all.size(); ++bit)
            all[bit] = {all[bit].samples + ofEvent[bit].samples, std::max(all[bit].share, ofEvent[bit].share)};
    }
    return all;
}

/// The loader and the C, C++ and OpenMP libraries start threads, so they are on every stack. That such a frame lacks a
/// name, a line or a build id says nothing about the cost beneath it.
bool mattersInCallers(Shortfall shortfall, const Module& module)
{
    const bool startsThreads = std::ranges::any_of(std::array{"libc.so", "libc-2", "libpthread", "ld-linux", "ld-2",
                                                              "ld-musl", "libstdc++", "libc++", "libgomp", "libomp"},
                                                   [&](const char* start) { return module.name.starts_with(start); });
    return !startsThreads ||
           (shortfall != Shortfall::Stripped && shortfall != Shortfall::NoLines && shortfall != Shortfall::Unverified);
}

/// The remedy that also offers downloads, or null if they would not help.
const char* remedyWithDownloads(Shortfall shortfall)
{
    switch (shortfall) {
    case Shortfall::Missing:
        return PCLENS_TEXT(
            "Point --sysroot or --debug-path at a copy, unpack the output of perf archive into ~/.debug, "
            "or allow downloads from debuginfod with --debuginfod.");
    case Shortfall::Stripped:
        return PCLENS_TEXT("Install the debug package, point --debug-path at the debug files, or allow downloads from "
                           "debuginfod with --debuginfod.");
    case Shortfall::NoLines:
        return PCLENS_TEXT(
            "Compile with -g, install the debug package, point --debug-path at the debug files, or allow "
            "downloads from debuginfod with --debuginfod.");
    default: return nullptr;
    }
}

DiagnosticKind kindOf(Shortfall shortfall, const SymbolOptions& options)
{
    DiagnosticKind kind = kinds[static_cast<size_t>(shortfall)];
    if (const char* remedy = remedyWithDownloads(shortfall); remedy && !options.debuginfod && Debuginfod::configured())
        kind.remedy = remedy;
    return kind;
}

/// Whether it concerns only the PCs that got no name.
bool isPartial(Shortfall shortfall)
{
    return shortfall == Shortfall::Missing || shortfall == Shortfall::Stripped || shortfall == Shortfall::Anonymous ||
           shortfall == Shortfall::KernelModuleMissing;
}

/// Which of its module's `shortfalls` touch a PC.
PcMarks marksOf(const std::vector<Shortfall>& shortfalls, const Module& module, bool unnamed)
{
    PcMarks marks;
    for (const Shortfall shortfall : shortfalls) {
        const Marks mark = unnamed || !isPartial(shortfall) ? 1U << static_cast<unsigned>(shortfall) : 0;
        marks.asLeaf |= mark;
        marks.asCaller |= mattersInCallers(shortfall, module) ? mark : 0;
    }
    return marks;
}

/// Lists the modules with their own samples, like "a.out (70), libc.so.6 (12), … (+3)".
void report(const DiagnosticKind& kind, const SamplesByName& modules, Extent extent, const Job& job,
            Diagnostics& diagnostics)
{
    std::vector<std::pair<std::string, uint64_t>> sorted(modules.begin(), modules.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
    std::vector<std::string> names;
    names.reserve(sorted.size());
    for (const auto& [name, samples] : sorted)
        names.push_back(printable(name) +
                        (sorted.size() > 1 && samples > 0 ? " (" + std::to_string(samples) + ")" : ""));
    std::vector<std::string> arguments{firstFew(names, 5)};
    if (kind.id == kinds[static_cast<size_t>(Shortfall::KernelHidden)].id)
        arguments.push_back(job.kernel.hiddenPath);
    diagnostics.add(kind, std::move(arguments), extent.samples, extent.share);
}

} // namespace

SampleCounts countSamples(const Profile& profile)
{
    SampleCounts counts{.ofPcs = IdVector<PcId, uint64_t>(profile.pcs.size())};
    IdVector<StackId, uint64_t> ofStacks(profile.stacks.size());
    for (const Event& event : profile.events) {
        const bool gains = event.samples.size() > 8 * profile.stacks.size() && !repeatsSamples(event);
        const EventId id = counts.joined.add(gains ? joinedByStack(event.samples, profile.stacks.size()) : Samples());
        const Samples& own = fewestOf(id, profile, counts);
        for (size_t index = 0; index < own.size() && !repeatsSamples(event); ++index)
            ofStacks[own.stack[index]] += own.count[index];
    }
    for (const StackId stack : ofStacks.ids())
        counts.ofPcs[profile.stacks[stack].pc] += ofStacks[stack];
    return counts;
}

void reportShortfalls(const Job& job, const IdVector<ModuleId, std::vector<Shortfall>>& shortfalls,
                      const SampleCounts& samples, CodeMap& code)
{
    struct Counts {
        uint64_t all = 0;
        uint64_t unnamed = 0;
        uint64_t withoutBytes = 0;
    };
    const Profile& profile = job.profile;
    IdVector<PcId, PcMarks> ofPc(profile.pcs.size());
    IdVector<ModuleId, Counts> counts(profile.modules.size());
    for (const PcId pc : profile.pcs.ids()) {
        const ModuleId module = profile.pcs[pc].module;
        const Location& location = code.locations[locationOf(pc)];
        counts[module].all += samples.ofPcs[pc];
        const bool unnamed = code.functions[code.frames[code.outermost(location.frame)].function].name == unknownName;
        if (unnamed)
            counts[module].unnamed += samples.ofPcs[pc];
        ofPc[pc] = marksOf(shortfalls[module], profile.modules[module], unnamed);
        const bool lookedUp = !job.given || job.given->binaries[module].pending;
        if (job.detail.code && lookedUp && !code.routineAt(module, location.address)) {
            counts[module].withoutBytes += samples.ofPcs[pc];
            ofPc[pc].asLeaf |= 1U << noBytesBit;
        }
    }

    std::map<Shortfall, SamplesByName> grouped;
    SamplesByName withoutBytes;
    for (const ModuleId module : profile.modules.ids()) {
        const std::string& name = profile.modules[module].name;
        for (const Shortfall shortfall : shortfalls[module]) {
            const uint64_t own = isPartial(shortfall) ? counts[module].unnamed : counts[module].all;
            if (own > 0 || mattersInCallers(shortfall, profile.modules[module]))
                grouped[shortfall][name] += own;
        }
        if (counts[module].withoutBytes > 0)
            withoutBytes[name] += counts[module].withoutBytes;
    }
    if (grouped.empty() && withoutBytes.empty())
        return;
    const Extents extents = extentsOf(profile, samples, ofPc);
    for (const auto& [shortfall, modules] : grouped)
        report(kindOf(shortfall, job.options), modules, extents[static_cast<size_t>(shortfall)], job, code.diagnostics);
    if (!withoutBytes.empty())
        report(noBytes, withoutBytes, extents[noBytesBit], job, code.diagnostics);
}

} // namespace pclens::symbols
