#include "core/analysis/compare/mismatches.h"

#include "core/analysis/compare/operations.h"
#include "core/model/perf_invocation.h"
#include "core/pmu/event_name.h"
#include "core/support/shell.h"
#include "core/support/text.h"

#include <functional>
#include <set>

namespace pclens {
namespace {

constexpr DiagnosticKind otherEvents{"runs-differ-in-events", Severity::Warning,
                                     PCLENS_TEXT("The runs recorded different events: %2 has %3, and %4 has %5."),
                                     PCLENS_TEXT("Record all runs with the same options.")};
constexpr DiagnosticKind otherCpu{"runs-differ-in-cpu", Severity::Warning,
                                  PCLENS_TEXT("The runs were made on different CPUs: %2 on %3, and %4 on %5."),
                                  PCLENS_TEXT("A change may come from the machine rather than the program.")};
constexpr DiagnosticKind otherCommand{"runs-differ-in-command", Severity::Warning,
                                      PCLENS_TEXT("The runs have different commands: %2 ran '%3', and %4 ran '%5'."),
                                      PCLENS_TEXT("Values are absolute, so make sure that they did the same work.")};
constexpr DiagnosticKind otherColumns{"columns-not-compared", Severity::Note,
                                      PCLENS_TEXT("In the runs too, but not compared: %2."),
                                      PCLENS_TEXT("Choose one with --metric.")};
constexpr DiagnosticKind otherCores{
    "one-kind-of-core", Severity::Warning,
    PCLENS_TEXT("%2 is compared without %3, so work that moved to another kind of core looks like a change."),
    PCLENS_TEXT("Compare their sum with --metric %4.")};
constexpr DiagnosticKind otherRates{
    "runs-differ-in-rate", Severity::Serious,
    PCLENS_TEXT("The runs were sampled at different rates, so their numbers of samples do not compare."),
    PCLENS_TEXT("Compare what the samples stand for, with --metric %2.")};

/// Without the recorder's options, and without the program's folder, in which builds often differ.
std::string commandOf(const Profile& profile)
{
    const std::optional<PerfInvocation> perf = perfInvocationOf(profile.info);
    if (!perf)
        return profile.info.command;
    const size_t slash = perf->program.substr(0, perf->program.find(' ')).rfind('/');
    return perf->program.substr(slash == std::string::npos ? 0 : slash + 1);
}

void noteDifferences(ComparedRuns& runs)
{
    const auto check = [&](const DiagnosticKind& kind, const std::function<std::string(const Profile&)>& factOf) {
        const ComparedRun* first = nullptr;
        for (const ComparedRun& run : runs.all) {
            const std::string fact = factOf(run.profile());
            if (first == nullptr && !fact.empty())
                first = &run;
            if (first == nullptr || fact.empty() || fact == factOf(first->profile()))
                continue;
            const auto name = [&](const ComparedRun& one) {
                return runs.countOf(one.label) == 1 ? runs.labels[one.label] : one.profile().info.source;
            };
            runs.diagnostics.add(kind, {name(*first), factOf(first->profile()), name(run), fact});
            return;
        }
    };
    check(otherEvents, [](const Profile& profile) {
        std::vector<std::string> names = eventNames(profile);
        std::ranges::sort(names);
        return capabilitiesOf(profile).singleValues && names.size() == 1 ? "" : join(names, ", ");
    });
    check(otherCpu, [](const Profile& profile) { return profile.info.cpuDescription; });
    // Runs with their usage were recorded together, from commands that were meant to be compared.
    if (runs.work == WorkDone::Equal &&
        !std::ranges::all_of(runs.all, [](const auto& run) { return run.usage.has_value(); }))
        check(otherCommand, commandOf);
}

void noteOtherColumns(ComparedRuns& runs)
{
    const ComparedRun& run = runs.all.front();
    const std::vector<EventId> compared = runs.byColumn ? measuredEvents(run.profile()) : run.metric.events();
    std::vector<std::string> names;
    for (const EventId id : run.profile().events.ids()) {
        if (std::ranges::count(compared, id) == 0)
            names.push_back(run.profile().events[id].name);
    }
    if (!names.empty())
        runs.diagnostics.add(otherColumns, {join(names, ", ")});
}

void noteOtherCores(ComparedRuns& runs)
{
    for (const ComparedRun& run : runs.all) {
        const std::string& name = run.metric.name;
        const std::string base = pmu::baseEventName(name);
        const MetricSet compared = run.metric.events();
        for (const EventId id : run.profile().events.ids()) {
            const Event& event = run.profile().events[id];
            const size_t slash = event.name.find('/');
            if (event.samples.size() > 0 && std::ranges::count(compared, id) == 0 && slash != std::string::npos &&
                !name.starts_with(event.name.substr(0, slash)) && pmu::baseEventName(event.name) == base) {
                runs.diagnostics.add(otherCores, {name, event.name, shellWord(base)});
                return;
            }
        }
    }
}

/// pprof and gperftools list the number of samples first, and only the event after it has their period.
void noteOtherRates(ComparedRuns& runs)
{
    std::map<std::string, std::set<double>> periods;
    for (const ComparedRun& run : runs.all) {
        const MetricSet events = run.metric.events();
        if (events.size() != 1 || run.profile().events[events.front()].name != "samples")
            return;
        for (const Event& event : run.profile().events) {
            if (event.sampled && event.samples.size() > 0 && event.unit == "ns" && event.minPeriod == event.maxPeriod)
                periods[event.name].insert(event.maxPeriod);
        }
    }
    for (const auto& [name, ofEvent] : periods) {
        if (ofEvent.size() > 1 && *ofEvent.rbegin() > 1.01 * *ofEvent.begin())
            runs.diagnostics.add(otherRates, {shellWord(name)});
    }
}

} // namespace

std::vector<std::string> eventNames(const Profile& profile)
{
    std::vector<std::string> names;
    for (const Event& event : profile.events) {
        if (!event.computed)
            names.push_back(event.name);
    }
    return names;
}

void noteMismatches(ComparedRuns& runs, const ComparisonRequest& request)
{
    noteDifferences(runs);
    if (capabilitiesOf(runs.all.front().profile()).singleValues && request.metric.empty())
        noteOtherColumns(runs);
    else if (request.metric.empty())
        noteOtherCores(runs);
    if (runs.sampled)
        noteOtherRates(runs);
}

} // namespace pclens
