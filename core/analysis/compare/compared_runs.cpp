#include "core/analysis/compare/compared_runs.h"

#include "core/analysis/compare/mismatches.h"
#include "core/analysis/compare/operations.h"
#include "core/analysis/compare/verdicts.h"
#include "core/analysis/compare/work_done.h"
#include "core/metrics/usual_event.h"
#include "core/query/figure.h"
#include "core/query/run_query.h"
#include "core/support/glob.h"
#include "core/support/text.h"
#include "core/support/time_units.h"

namespace pclens {
namespace {

constexpr DiagnosticKind appended{"appended-runs", Severity::Note,
                                  PCLENS_TEXT("%2 holds %1 runs of one command, and each counts as a repeat."), ""};
constexpr DiagnosticKind noSamples{"run-without-samples", Severity::Serious,
                                   PCLENS_TEXT("%2 has no sample of %3, so all its values are 0 or missing."),
                                   PCLENS_TEXT("Check that it was recorded to the end.")};

/// An event of `reference` in `profile`, where it may have other modifiers or another PMU.
Metric sameEvent(const Profile& profile, const Profile& reference, EventId event)
{
    // A table's only column is the same one whatever its heading, which often holds the unit.
    if (capabilitiesOf(profile).singleValues && measuredEvents(profile).size() == 1 &&
        measuredEvents(reference) == std::vector{event})
        return rawMetric(profile, firstEvent(profile));
    const std::string& name = reference.events[event].name;
    if (std::ranges::count(profile.events, name, &Event::name) == 1) {
        const auto found = std::ranges::find(profile.events, name, &Event::name);
        return rawMetric(profile, EventId(static_cast<size_t>(found - profile.events.begin())));
    }
    return pclens::bind(profile, name, parseExpression(referenceTo(reference, event)));
}

Metric namedMetric(const Profile& profile, const ComparisonRequest& request)
{
    const Catalog builtIn(profile);
    Catalog catalog = builtIn;
    for (const MetricDefinition& definition : request.definitions)
        catalog.define(definition);
    const MetricDefinition* known = catalog.find(request.metric);
    Metric metric =
        catalog.metric(known != nullptr ? *known : MetricDefinition{request.metric, Glob::quoted(request.metric)});
    // "ipc=instructions/cycles" is the built-in metric, however it is spelt.
    if (const MetricDefinition* namesake = builtIn.find(request.metric); namesake != nullptr) {
        const Metric usual = builtIn.metric(*namesake);
        metric.higherIsBetter =
            metric.higherIsBetter || (usual.higherIsBetter && usual.nativeName == metric.nativeName);
    }
    return metric;
}

Metric metricOf(const Profile& profile, const Profile& reference, const ComparisonRequest& request)
{
    const EventId event = request.metric.empty() ? firstEvent(reference) : request.event;
    Metric metric = event ? sameEvent(profile, reference, event) : namedMetric(profile, request);
    if (!metric.hasValue() || std::ranges::any_of(metric.sums, &std::vector<Source>::empty))
        throw Error(PCLENS_TEXT("%1 lacks the events for %2. It has: %3. Choose a metric that all the runs have."),
                    {profile.info.source, metric.name, join(eventNames(profile), ", ")});
    return metric;
}

bool isSampled(const ComparedRun& run)
{
    return std::ranges::any_of(run.metric.events(), [&](EventId id) { return run.profile().events[id].sampled; });
}

/// An event that was sampled at every occurrence has no sampling error, but the next run would count otherwise. So in a
/// comparison it keeps the error of a count. Returns whether the metric has such an event.
bool allowForChance(ComparedRun& run)
{
    const MetricSet events = run.metric.events();
    if (std::ranges::none_of(events, [&](EventId id) { return run.profile().events[id].complete; }))
        return false;
    // A plain count is tested from its sums, and only a formula from its intervals.
    if (!run.metric.expression.empty()) {
        auto profile = std::make_shared<Profile>(run.profile());
        for (Event& event : profile->events)
            event.complete = false;
        run.dataset.profile = std::move(profile);
        run.cache = nullptr;
    }
    return true;
}

/// The unit of each of the metric's sets.
std::vector<std::string> unitsOf(const ComparedRun& run)
{
    std::vector<std::string> units;
    units.reserve(run.metric.sets.size());
    for (const SetUse& set : run.metric.sets)
        units.push_back(set.events.empty() ? "" : run.profile().events[set.events.front()].unit);
    return units;
}

double scaleOf(const ComparedRun& run, const ComparedRun& baseline)
{
    const std::vector<std::string> own = unitsOf(run);
    const std::vector<std::string> wanted = unitsOf(baseline);
    // A formula that has lost its unit, such as "task-clock / 1000", gives no way to convert its result.
    if (run.metric.unit.empty() && own.size() == wanted.size() && own != wanted && baseline.metric.unit.empty())
        throw Error(PCLENS_TEXT("The events of %1 have other units in %2 than in %3."),
                    {run.metric.name, run.profile().info.source, baseline.profile().info.source});
    return scaleTo(baseline.metric.unit, run.metric.unit, run.metric.name, run);
}

/// A counter file to which several runs of one command were appended holds repeats, not one long run.
void addRepeats(ComparedRuns& runs, const ComparedRun& run)
{
    const std::vector<CounterInterval>& intervals = run.profile().intervals;
    const auto isRepeat = [&](const CounterInterval& one) {
        return one.wholeRun && one.command == intervals[0].command;
    };
    if (intervals.size() < 2 || !std::ranges::all_of(intervals, isRepeat)) {
        runs.all.push_back(run);
        return;
    }
    runs.diagnostics.add(appended, {run.profile().info.source}, intervals.size());
    const TimeGrid grid = intervalGrid(run.profile(), {});
    for (size_t i = 0; i < grid.count; ++i)
        runs.all.emplace_back(run).scope.where = both(run.scope.where, grid.filter(i, i));
}

} // namespace

size_t ComparedRuns::countOf(size_t label) const
{
    return static_cast<size_t>(std::ranges::count(all, label, &ComparedRun::label));
}

EventId firstEvent(const Profile& profile)
{
    if (capabilitiesOf(profile).singleValues && profile.sampleCount() > 0)
        return measuredEvents(profile).front();
    if (const EventId event = usualEvent(profile))
        return event;
    throw Error(PCLENS_TEXT("%1 has no samples to compare."), {profile.info.source});
}

bool lacksNames(const Dataset& dataset)
{
    return std::ranges::all_of(dataset.code->functions,
                               [](const Function& function) { return function.name == onlySubject; });
}

std::optional<double> conversion(std::string_view from, std::string_view to)
{
    if (from == to)
        return 1;
    if (nanosecondsIn(from) == 0 || nanosecondsIn(to) == 0)
        return std::nullopt;
    return nanosecondsIn(from) / nanosecondsIn(to);
}

double scaleTo(const std::string& unit, const std::string& from, const std::string& what, const ComparedRun& run)
{
    if (const std::optional<double> scale = conversion(from, unit))
        return *scale;
    if (unit.empty() || from.empty())
        throw Error(PCLENS_TEXT("%1: %2 is in %3 in one run and has no unit in another. Give it a unit in both."),
                    {run.profile().info.source, what, unit + from});
    throw Error(PCLENS_TEXT("%1: %2 is in %3, which does not convert to the %4 of the other runs."),
                {run.profile().info.source, what, from, unit});
}

std::vector<RunTable> ComparedRuns::tablesOf(const Query& query, Progress& progress, size_t author) const
{
    std::vector<RunTable> tables;
    for (const ComparedRun& run : all) {
        Query own{.metrics = {run.metric},
                  .scope = run.scope,
                  .keys = query.keys,
                  .shape = query.shape,
                  .grid = query.grid,
                  .pivot = lined->filterFor(query.pivot, run.input, author)};
        tables.push_back({run.input, runQuery(run.dataset, std::move(own), progress, run.cache.get())});
    }
    return tables;
}

ComparedRuns prepareRuns(std::shared_ptr<const Runs> runs, const ComparisonRequest& request, size_t author)
{
    ComparedRuns ready{.lined = std::move(runs)};
    const Runs& lined = *ready.lined;
    const Profile& reference = *lined.all[author].dataset.profile;
    ready.labels = lined.labels;
    ready.diagnostics = lined.diagnostics;
    ready.byColumn = capabilitiesOf(reference).singleValues && request.metric.empty() &&
                     std::ranges::all_of(lined.all, lacksNames, &Runs::Run::dataset);
    const auto bound = [&](size_t index) {
        const Profile& profile = *lined.all[index].dataset.profile;
        Metric metric =
            ready.byColumn ? rawMetric(profile, firstEvent(profile)) : metricOf(profile, reference, request);
        return ComparedRun{lined.all[index], index, lined.metricFor(std::move(metric), index, author), 1,
                           lined.scopeFor(request.scope, index, author)};
    };

    const ComparedRun first = bound(author);
    ready.sampled = isSampled(first);
    ready.common = {.unit = displayUnit(first.metric),
                    .higherIsBetter = first.metric.higherIsBetter || isHigherBetter(first.metric.name, request),
                    .threshold = request.threshold};
    for (size_t index = 0; index < lined.all.size(); ++index) {
        ComparedRun run = index == author ? first : bound(index);
        const Profile& profile = run.profile();
        if (isSampled(run) != ready.sampled)
            refuseOtherKind(reference, profile);
        if (std::ranges::all_of(run.metric.events(),
                                [&](EventId id) { return profile.events[id].samples.size() == 0; }))
            ready.diagnostics.add(noSamples, {profile.info.source, run.metric.name});
        run.scale = ready.byColumn ? 1 : scaleOf(run, first);
        ready.complete = allowForChance(run) || ready.complete;
        addRepeats(ready, run);
    }
    allowForWork(ready);
    noteMismatches(ready, request);
    return ready;
}

} // namespace pclens
