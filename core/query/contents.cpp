#include "core/query/contents.h"

namespace pclens {
namespace {

constexpr const char* forSamples = PCLENS_TEXT("A profile from perf record has them.");

constexpr DiagnosticKind noModules{"no-modules", Severity::Warning,
                                   PCLENS_TEXT("The input does not say which program or library its code is in."),
                                   PCLENS_TEXT("perf.data and perf script text do.")};
constexpr DiagnosticKind noLines{
    "no-source-lines", Severity::Warning, PCLENS_TEXT("No code has a source file or line."),
    PCLENS_TEXT("Lines need addresses and a binary built with -g, or an input that lists them, as pprof does.")};
constexpr DiagnosticKind noAddresses{"no-addresses", Severity::Warning,
                                     PCLENS_TEXT("The input names its code, but has no addresses or instructions."),
                                     PCLENS_TEXT("perf.data has them, and so has Callgrind with --dump-instr=yes.")};
constexpr DiagnosticKind noClasses{
    "no-classes", Severity::Serious,
    PCLENS_TEXT("No sampled instruction could be read, so every class but unknown is 0."),
    PCLENS_TEXT("Classes need the binaries (--sysroot, --debug-path), for x86 or AArch64.")};
constexpr DiagnosticKind noClassesByName{
    "no-classes", Severity::Serious, PCLENS_TEXT("The input has no addresses, so every class but unknown is 0."),
    PCLENS_TEXT("perf.data has them, and so has Callgrind with --dump-instr=yes.")};
constexpr DiagnosticKind noThreads{"no-threads", Severity::Warning,
                                   PCLENS_TEXT("The input does not tell threads apart."), ""};
constexpr DiagnosticKind noProcesses{"no-processes", Severity::Warning,
                                     PCLENS_TEXT("The input does not tell processes apart."), ""};
constexpr DiagnosticKind oneSource{"one-source", Severity::Note, PCLENS_TEXT("There is only one source."),
                                   PCLENS_TEXT("Open several files together to merge them.")};
constexpr DiagnosticKind noLabels{"no-labels", Severity::Warning, PCLENS_TEXT("Nothing here has a label."),
                                  PCLENS_TEXT("Labels come from pprof profiles, such as those of Go's pprof.Do.")};
constexpr DiagnosticKind noCpus{"no-cpus", Severity::Warning,
                                PCLENS_TEXT("The samples do not say which CPU they ran on."),
                                PCLENS_TEXT("Record with perf record --sample-cpu.")};
constexpr DiagnosticKind noCpusCounted{"no-cpus", Severity::Warning, PCLENS_TEXT("The input does not tell CPUs apart."),
                                       PCLENS_TEXT("perf stat -a -A does, and so does perf record --sample-cpu.")};
constexpr DiagnosticKind noTimes{
    "no-times", Severity::Warning, PCLENS_TEXT("The samples have no times."),
    PCLENS_TEXT("perf.data has them, if need be with perf record -T, and so has perf script text.")};
constexpr DiagnosticKind noTimesExact{"no-times", Severity::Warning,
                                      PCLENS_TEXT("The input does not say when anything happened."), ""};
constexpr DiagnosticKind noStacks{"no-stacks", Severity::Warning,
                                  PCLENS_TEXT("The samples have no call stacks, so callers get no cost."),
                                  PCLENS_TEXT("Record with perf record -g or --call-graph dwarf.")};
constexpr DiagnosticKind noCalls{"no-stacks", Severity::Warning,
                                 PCLENS_TEXT("The input does not say who called what, so callers get no cost."),
                                 PCLENS_TEXT("Callgrind does, and so does perf record -g.")};
constexpr DiagnosticKind timingsOnly{
    "no-code", Severity::Warning,
    PCLENS_TEXT("Measurements have names and values, but no call stacks, lines or instructions."), forSamples};
constexpr DiagnosticKind readingsOnly{"no-code", Severity::Warning,
                                      PCLENS_TEXT("A counter file has no functions, stacks, lines or instructions."),
                                      forSamples};

Diagnostic once(const DiagnosticKind& kind)
{
    return {kind.id, kind.severity, kind.text, kind.remedy, {}, 1};
}

bool isKnown(int32_t id, const std::string& name)
{
    return id >= 0 || (!name.empty() && name != unknownName);
}

} // namespace

bool Contents::has(Key key) const
{
    switch (key) {
    case Key::Module: return modules;
    case Key::Function: return kind != Kind::Readings;
    case Key::File:
    case Key::Line: return lines;
    case Key::Pc: return addresses;
    case Key::Class: return instructions;
    case Key::Thread: return threads;
    case Key::Process: return processes;
    case Key::Source: return sources;
    case Key::Label: return labels;
    case Key::Cpu: return cpus;
    case Key::Slice: break;
    }
    return time;
}

Contents::Kind kindOf(const Profile& profile)
{
    if (profile.hasReadings())
        return Contents::Kind::Readings;
    if (profile.holdsTimings)
        return Contents::Kind::Timings;
    return profile.events.empty() || std::ranges::any_of(profile.events, &Event::sampled) ? Contents::Kind::Samples
                                                                                          : Contents::Kind::Counts;
}

Contents contentsOf(const Dataset& dataset)
{
    using std::ranges::any_of;
    const Profile& profile = *dataset.profile;
    const auto& locations = dataset.code->locations;
    Contents contents{capabilitiesOf(profile), kindOf(profile), profile.hasCallers()};
    contents.modules = any_of(profile.modules, [](const Module& module) { return isKnown(-1, module.name); });
    contents.lines = !dataset.code->files.empty();
    contents.addresses =
        contents.isOfCode() && any_of(locations, [](const Location& each) { return each.address != noAddress; });
    contents.instructions =
        any_of(locations, [](const Location& each) { return !each.classes.has(InstructionClass::Unknown); });
    contents.threads = any_of(profile.threads, [](const Thread& thread) { return isKnown(thread.tid, thread.name); });
    contents.processes = any_of(profile.processes, [](const Process& each) { return isKnown(each.pid, each.name); });
    contents.sources = profile.origins.size() > 1;
    contents.labels = any_of(profile.threads, [](const Thread& thread) { return !thread.labels.empty(); });
    contents.cpus = any_of(profile.events, [](const Event& event) {
        return event.samples.size() > 0 && (!event.samples.cpu.isConstant() || event.samples.cpu[0] != noCpu);
    });
    contents.time = profile.hasTime();
    return contents;
}

Diagnostic lackOf(const Contents& contents, Key key)
{
    const bool sampled = contents.kind == Contents::Kind::Samples;
    if (!contents.isOfCode() && !isContextKey(key))
        return lackOfStacks(contents);
    switch (key) {
    case Key::Function:
    case Key::Module: return once(noModules);
    case Key::File:
    case Key::Line: return once(noLines);
    case Key::Pc: return once(noAddresses);
    case Key::Class: return once(contents.addresses ? noClasses : noClassesByName);
    case Key::Thread: return once(noThreads);
    case Key::Process: return once(noProcesses);
    case Key::Source: return once(oneSource);
    case Key::Label: return once(noLabels);
    case Key::Cpu: return once(sampled ? noCpus : noCpusCounted);
    case Key::Slice: break;
    }
    return once(sampled ? noTimes : noTimesExact);
}

Diagnostic lackOfStacks(const Contents& contents)
{
    constexpr std::array kinds{&noStacks, &noCalls, &timingsOnly, &readingsOnly};
    return once(*kinds.at(static_cast<size_t>(contents.kind)));
}

bool hasNegativeSamples(const Profile& profile, const Metric& metric)
{
    return !profile.holdsTimings &&
           std::ranges::any_of(metric.events(), [&](EventId id) { return profile.events[id].minPeriod < 0; });
}

} // namespace pclens
