#include "core/symbols/shortfalls.h"

#include "core/support/text.h"

#include <algorithm>
#include <map>

namespace pclens::symbols {
namespace {

// In each text %1 is the number of samples whose PC lies in the modules that %2 lists.

/// In the order of Shortfall.
constexpr std::array<DiagnosticKind, 13> kinds{{
    {"missing-binaries", Severity::Warning,
     PCLENS_TEXT("No binary was found for %2, so functions there have no names. Samples affected: %1."),
     PCLENS_TEXT("Point --sysroot or --debug-path at a copy, or unpack the output of perf archive into ~/.debug.")},
    {"changed-binaries", Severity::Warning,
     PCLENS_TEXT("The file on disk is not the recorded build of %2: its build id or architecture differs, so its names "
                 "are not used. Samples affected: %1."),
     PCLENS_TEXT("Record again, or point --sysroot or --debug-path at the recorded build.")},
    {"only-debug-file", Severity::Warning,
     PCLENS_TEXT("Only a debug file was found for %2, and it does not show where the code lay in the binary, so "
                 "functions there have no names. Samples affected: %1."),
     PCLENS_TEXT("Point --sysroot or --debug-path at the binary too.")},
    {"unverified-binaries", Severity::Warning,
     PCLENS_TEXT(
         "The recording has no build id for %2, so names there are wrong if the file has changed since. Samples "
         "affected: %1."),
     PCLENS_TEXT("Record with perf record --buildid-mmap, and link with --build-id.")},
    {"stripped-binaries", Severity::Warning,
     PCLENS_TEXT("Symbols were stripped from %2, so some functions have no names. Samples without a name: %1."),
     PCLENS_TEXT("Install the debug package, or point --debug-path at the debug files.")},
    {"no-line-information", Severity::Note,
     PCLENS_TEXT("No source lines or inlined functions were found for %2. Samples affected: %1."),
     PCLENS_TEXT("Compile with -g, install the debug package, or point --debug-path at the debug files.")},
    {"missing-split-dwarf", Severity::Note,
     PCLENS_TEXT(
         "A .dwo file of %2 was not found, so some inlined functions count as their callers. Samples there: %1."),
     PCLENS_TEXT("Put the .dwo files back in the build folder, or beside the binary.")},
    {"anonymous-code", Severity::Warning,
     PCLENS_TEXT("Code in %2 has no file, as when a JIT compiler made it, and so no names. Samples affected: %1."), ""},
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
}};
static_assert(kinds.size() == static_cast<size_t>(Shortfall::KernelModuleMissing) + 1);

constexpr DiagnosticKind noBytes{
    "no-instruction-bytes", Severity::Note,
    PCLENS_TEXT("The machine code of %2 is not available, so its instruction class is unknown. Samples affected: %1."),
    PCLENS_TEXT("Point --sysroot or --debug-path at the binaries; for the kernel that is its vmlinux.")};

using SamplesByName = std::map<std::string, uint64_t>;

IdVector<PcId, uint64_t> countSamples(const Profile& profile)
{
    IdVector<StackId, uint64_t> byStack(profile.stacks.size());
    for (const Event& event : profile.events) {
        for (size_t index = 0; index < event.samples.size(); ++index)
            ++byStack[event.samples.stack[index]];
    }
    IdVector<PcId, uint64_t> byPc(profile.pcs.size());
    for (const StackId stack : profile.stacks.ids())
        byPc[profile.stacks[stack].pc] += byStack[stack];
    return byPc;
}

/// Lists the modules like "a.out (70), libc.so.6 (12), … (+3)".
void report(const DiagnosticKind& kind, const SamplesByName& modules, const Job& job, Diagnostics& diagnostics)
{
    constexpr size_t maxNames = 5;
    std::vector<std::pair<std::string, uint64_t>> sorted(modules.begin(), modules.end());
    std::ranges::sort(
        sorted, [](const auto& a, const auto& b) { return std::tie(b.second, a.first) < std::tie(a.second, b.first); });
    std::vector<std::string> names;
    uint64_t total = 0;
    for (const auto& [name, samples] : sorted) {
        total += samples;
        if (names.size() < maxNames)
            names.push_back(printable(name) + (sorted.size() > 1 ? " (" + std::to_string(samples) + ")" : ""));
    }
    if (sorted.size() > maxNames)
        names.push_back("… (+" + std::to_string(sorted.size() - maxNames) + ")");
    std::vector<std::string> arguments{join(names, ", ")};
    if (&kind == &kinds[static_cast<size_t>(Shortfall::KernelHidden)])
        arguments.push_back(job.kernel.hiddenPath);
    diagnostics.add(kind, std::move(arguments), total);
}

} // namespace

void reportShortfalls(const Job& job, const IdVector<ModuleId, std::vector<Shortfall>>& shortfalls, CodeMap& code)
{
    struct Counts {
        uint64_t all = 0;
        uint64_t unnamed = 0;
        uint64_t withoutBytes = 0;
    };
    const Profile& profile = job.profile;
    const IdVector<PcId, uint64_t> samples = countSamples(profile);
    IdVector<ModuleId, Counts> counts(profile.modules.size());
    for (const PcId pc : profile.pcs.ids()) {
        const ModuleId module = profile.pcs[pc].module;
        const Location& location = code.locations[locationOf(pc)];
        counts[module].all += samples[pc];
        if (code.functions[code.frames[code.outermost(location.frame)].function].name == unknownName)
            counts[module].unnamed += samples[pc];
        if (job.detail.code && !code.routineAt(module, location.address))
            counts[module].withoutBytes += samples[pc];
    }

    std::map<Shortfall, SamplesByName> grouped;
    SamplesByName withoutBytes;
    for (const ModuleId module : profile.modules.ids()) {
        const std::string& name = profile.modules[module].name;
        for (const Shortfall shortfall : shortfalls[module])
            grouped[shortfall][name] += shortfall == Shortfall::Stripped ? counts[module].unnamed : counts[module].all;
        if (counts[module].withoutBytes > 0)
            withoutBytes[name] += counts[module].withoutBytes;
    }
    for (const auto& [shortfall, modules] : grouped)
        report(kinds[static_cast<size_t>(shortfall)], modules, job, code.diagnostics);
    if (!withoutBytes.empty())
        report(noBytes, withoutBytes, job, code.diagnostics);
}

} // namespace pclens::symbols
