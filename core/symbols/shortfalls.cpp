#include "core/symbols/shortfalls.h"

#include "core/support/text.h"

#include <algorithm>
#include <bit>
#include <map>

namespace pclens::symbols {
namespace {

// In each text %1 is the number of samples with a frame in the modules that %2 lists.

/// In the order of Shortfall.
constexpr std::array<DiagnosticKind, 20> kinds{{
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
     PCLENS_TEXT("Link with --build-id; with perf, record with --buildid-mmap.")},
    {"stripped-binaries", Severity::Warning,
     PCLENS_TEXT("Symbols were stripped from %2, so some functions have no names. Samples affected: %1."),
     PCLENS_TEXT("Install the debug package, or point --debug-path at the debug files.")},
    {"no-line-information", Severity::Note,
     PCLENS_TEXT("No source lines or inlined functions were found for %2. Samples affected: %1."),
     PCLENS_TEXT("Compile with -g, install the debug package, or point --debug-path at the debug files.")},
    {"missing-split-dwarf", Severity::Note,
     PCLENS_TEXT(
         "A .dwo file of %2 was not found, so some inlined functions count as their callers. Samples there: %1."),
     PCLENS_TEXT("Put the .dwo files back in the build folder, or beside the binary.")},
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

/// For each shortfall, the samples with any frame that has it. `ofPc` has a bit for each.
std::array<uint64_t, kinds.size()> countAffected(const Profile& profile, const SamplesByStack& samples,
                                                 const IdVector<PcId, uint32_t>& ofPc)
{
    std::array<uint64_t, kinds.size()> counts{};
    IdVector<StackId, uint32_t> ofStack(profile.stacks.size());
    for (const StackId id : profile.stacks.ids()) {
        const Stack& stack = profile.stacks[id];
        ofStack[id] = ofPc[stack.pc] | (stack.parent ? ofStack[stack.parent] : 0);
        for (uint32_t bits = samples[id] > 0 ? ofStack[id] : 0; bits != 0; bits &= bits - 1)
            counts[static_cast<size_t>(std::countr_zero(bits))] += samples[id];
    }
    return counts;
}

/// Whether it concerns only the PCs that got no name.
bool isPartial(Shortfall shortfall)
{
    return shortfall == Shortfall::Missing || shortfall == Shortfall::Stripped || shortfall == Shortfall::Anonymous;
}

/// Lists the modules with their own samples, like "a.out (70), libc.so.6 (12), … (+3)".
void report(const DiagnosticKind& kind, const SamplesByName& modules, uint64_t total, const Job& job,
            Diagnostics& diagnostics)
{
    constexpr size_t maxNames = 5;
    std::vector<std::pair<std::string, uint64_t>> sorted(modules.begin(), modules.end());
    std::ranges::sort(
        sorted, [](const auto& a, const auto& b) { return std::tie(b.second, a.first) < std::tie(a.second, b.first); });
    std::vector<std::string> names;
    for (const auto& [name, samples] : sorted) {
        if (names.size() < maxNames)
            names.push_back(printable(name) +
                            (sorted.size() > 1 && samples > 0 ? " (" + std::to_string(samples) + ")" : ""));
    }
    if (sorted.size() > maxNames)
        names.push_back("… (+" + std::to_string(sorted.size() - maxNames) + ")");
    std::vector<std::string> arguments{join(names, ", ")};
    if (&kind == &kinds[static_cast<size_t>(Shortfall::KernelHidden)])
        arguments.push_back(job.kernel.hiddenPath);
    diagnostics.add(kind, std::move(arguments), total);
}

} // namespace

SamplesByStack countSamples(const Profile& profile)
{
    SamplesByStack byStack(profile.stacks.size());
    for (const Event& event : profile.events) {
        for (size_t index = 0; index < event.samples.size(); ++index)
            byStack[event.samples.stack[index]] += event.samples.count[index];
    }
    return byStack;
}

void reportShortfalls(const Job& job, const IdVector<ModuleId, std::vector<Shortfall>>& shortfalls,
                      const SamplesByStack& byStack, CodeMap& code)
{
    struct Counts {
        uint64_t all = 0;
        uint64_t unnamed = 0;
        uint64_t withoutBytes = 0;
    };
    const Profile& profile = job.profile;
    IdVector<PcId, uint64_t> samples(profile.pcs.size());
    for (const StackId stack : profile.stacks.ids())
        samples[profile.stacks[stack].pc] += byStack[stack];
    IdVector<PcId, uint32_t> ofPc(profile.pcs.size());
    IdVector<ModuleId, Counts> counts(profile.modules.size());
    for (const PcId pc : profile.pcs.ids()) {
        const ModuleId module = profile.pcs[pc].module;
        const Location& location = code.locations[locationOf(pc)];
        counts[module].all += samples[pc];
        const bool unnamed = code.functions[code.frames[code.outermost(location.frame)].function].name == unknownName;
        if (unnamed)
            counts[module].unnamed += samples[pc];
        for (const Shortfall shortfall : shortfalls[module])
            ofPc[pc] |= unnamed || !isPartial(shortfall) ? 1U << static_cast<unsigned>(shortfall) : 0;
        const bool lookedUp = !job.given || job.given->binaries[module].pending;
        if (job.detail.code && lookedUp && !code.routineAt(module, location.address))
            counts[module].withoutBytes += samples[pc];
    }

    std::map<Shortfall, SamplesByName> grouped;
    SamplesByName withoutBytes;
    uint64_t totalWithoutBytes = 0;
    for (const ModuleId module : profile.modules.ids()) {
        const std::string& name = profile.modules[module].name;
        for (const Shortfall shortfall : shortfalls[module])
            grouped[shortfall][name] += isPartial(shortfall) ? counts[module].unnamed : counts[module].all;
        totalWithoutBytes += counts[module].withoutBytes;
        if (counts[module].withoutBytes > 0)
            withoutBytes[name] += counts[module].withoutBytes;
    }
    const auto affected = countAffected(profile, byStack, ofPc);
    for (const auto& [shortfall, modules] : grouped)
        report(kinds[static_cast<size_t>(shortfall)], modules, affected[static_cast<size_t>(shortfall)], job,
               code.diagnostics);
    if (!withoutBytes.empty())
        report(noBytes, withoutBytes, totalWithoutBytes, job, code.diagnostics);
}

} // namespace pclens::symbols
