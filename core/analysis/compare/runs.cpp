#include "core/analysis/compare/runs.h"

#include "core/analysis/compare/mismatches.h"
#include "core/analysis/compare/operations.h"
#include "core/metrics/usual_event.h"
#include "core/support/glob.h"
#include "core/support/text.h"
#include "core/support/time_units.h"

#include <algorithm>
#include <set>

namespace pclens {
namespace {

constexpr DiagnosticKind sameFile{"run-given-twice", Severity::Warning,
                                  PCLENS_TEXT("%2 is given more than once under %3, which makes noise look too small."),
                                  PCLENS_TEXT("Record each repeat anew.")};
constexpr DiagnosticKind appended{"appended-runs", Severity::Note,
                                  PCLENS_TEXT("%2 holds %1 runs of one command, and each counts as a repeat."), ""};
constexpr DiagnosticKind noSamples{"run-without-samples", Severity::Serious,
                                   PCLENS_TEXT("%2 has no sample of %3, so all its values are 0 or missing."),
                                   PCLENS_TEXT("Check that it was recorded to the end.")};

/// The baseline's usual event in `profile`, where it may have other modifiers or another PMU.
Metric usualMetric(const Profile& profile, const Profile& baseline)
{
    // A table's only column is the same one whatever its heading, which often holds the unit.
    if (profile.holdsTimings && measuredEvents(profile).size() == 1 && measuredEvents(baseline).size() == 1)
        return rawMetric(profile, firstEvent(profile));
    const EventId event = firstEvent(baseline);
    const std::string& name = baseline.events[event].name;
    if (std::ranges::count(profile.events, name, &Event::name) == 1) {
        const auto found = std::ranges::find(profile.events, name, &Event::name);
        return rawMetric(profile, EventId(static_cast<size_t>(found - profile.events.begin())));
    }
    return pclens::bind(profile, name, parseExpression(referenceTo(baseline, event)));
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

Metric metricOf(const Profile& profile, const Profile& baseline, const ComparisonRequest& request)
{
    Metric metric = request.metric.empty() ? usualMetric(profile, baseline) : namedMetric(profile, request);
    if (!metric.hasValue() || std::ranges::any_of(metric.sums, &std::vector<Source>::empty))
        throw Error(PCLENS_TEXT("%1 lacks the events for %2. It has: %3. Choose a metric that all the runs have."),
                    {profile.info.source, metric.name, join(eventNames(profile), ", ")});
    return metric;
}

RunKind kindOf(const Profile& profile, const Metric& metric)
{
    if (profile.holdsTimings)
        return RunKind::Timings;
    const bool sampled = std::ranges::any_of(metric.events(), [&](EventId id) { return profile.events[id].sampled; });
    return sampled ? RunKind::Sampled : RunKind::Exact;
}

/// An event that was sampled at every occurrence has no sampling error, but the next run would count otherwise. So in a
/// comparison it keeps the error of a count. Returns whether the metric has such an event.
bool allowForChance(Run& run)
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
    }
    return true;
}

/// The unit of each of the metric's sets.
std::vector<std::string> unitsOf(const Run& run)
{
    std::vector<std::string> units;
    units.reserve(run.metric.sets.size());
    for (const SetUse& set : run.metric.sets)
        units.push_back(set.events.empty() ? "" : run.profile().events[set.events.front()].unit);
    return units;
}

double scaleOf(const Run& run, const Run& baseline)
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
void addRepeats(Runs& runs, const Run& run)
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

void fitFilters(Run& run, const std::vector<ModuleNames>& names, const CommonFunctions& functions)
{
    const auto fit = [&](PcFilter& filter) {
        filter = functions.filterForRun(filterForRun(filter, names, run.input), run.input);
    };
    fit(run.scope.where);
    for (StackEdit& edit : run.scope.edits)
        fit(edit.function);
    for (SetUse& set : run.metric.sets)
        fit(set.filter);
    for (std::vector<Source>& sum : run.metric.sums) {
        for (Source& source : sum)
            fit(source.filter);
    }
}

void refuseOtherKind(const Profile& baseline, const Profile& other)
{
    throw Error(PCLENS_TEXT("%1 (%t2) and %3 (%t4) do not compare: runs must all be sampled profiles, all exact "
                            "profiles, all counter files or all timings."),
                {baseline.info.source, baseline.info.format, other.info.source, other.info.format});
}

/// The runs in the order of their labels, without metrics yet.
std::vector<Run> sorted(const std::vector<LabelledRun>& given, Runs& runs)
{
    std::vector<Run> all;
    std::set<std::pair<std::string, std::string>> seen;
    for (const auto& [label, dataset] : given) {
        const Profile& profile = *dataset.profile;
        const Profile& baseline = *given.front().dataset.profile;
        if (profile.holdsTimings != baseline.holdsTimings || profile.hasReadings() != baseline.hasReadings())
            refuseOtherKind(baseline, profile);
        const auto index = static_cast<size_t>(std::ranges::find(runs.labels, label) - runs.labels.begin());
        if (index == runs.labels.size())
            runs.labels.push_back(label);
        if (!profile.info.source.empty() && !seen.emplace(label, profile.info.source).second)
            runs.diagnostics.add(sameFile, {profile.info.source, label});
        all.push_back({index, profile.holdsTimings ? dataset : withPlainFunctions(dataset)});
    }
    if (runs.labels.size() < 2)
        throw Error(PCLENS_TEXT("A comparison needs runs under two labels or more."));
    std::ranges::stable_sort(all, {}, &Run::label);
    return all;
}

} // namespace

size_t Runs::countOf(size_t label) const
{
    return static_cast<size_t>(std::ranges::count(all, label, &Run::label));
}

size_t Runs::functionOf(size_t index, const Table& table, RowId row) const
{
    return functions.numberOf(all[index].input, table.dataset.code->frames[table.rows[row].site.frame].function);
}

EventId firstEvent(const Profile& profile)
{
    if (profile.holdsTimings && profile.sampleCount() > 0)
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

double scaleTo(const std::string& unit, const std::string& from, const std::string& what, const Run& run)
{
    if (const std::optional<double> scale = conversion(from, unit))
        return *scale;
    if (unit.empty() || from.empty())
        throw Error(PCLENS_TEXT("%1: %2 is in %3 in one run and has no unit in another. Give it a unit in both."),
                    {run.profile().info.source, what, unit + from});
    throw Error(PCLENS_TEXT("%1: %2 is in %3, which does not convert to the %4 of the other runs."),
                {run.profile().info.source, what, from, unit});
}

bool holdsAcrossRuns(const PcFilter& filter)
{
    std::vector<Term> terms;
    filter.collectTerms(terms);
    return std::ranges::none_of(
        terms, [](const Term& term) { return term.testsContext() || term.kind == Term::Kind::Address; });
}

Runs prepareRuns(const std::vector<LabelledRun>& runs, const ComparisonRequest& request)
{
    Runs ready;
    std::vector<Run> all = sorted(runs, ready);
    const Profile& baseline = all.front().profile();
    std::vector<Dataset> datasets(all.size());
    std::ranges::transform(all, datasets.begin(), &Run::dataset);
    const std::vector<ModuleNames> names = commonModuleNames(datasets);
    std::vector<size_t> labels(all.size());
    std::ranges::transform(all, labels.begin(), &Run::label);
    if (!baseline.holdsTimings)
        ready.functions = CommonFunctions(datasets, labels, names);
    ready.byColumn = baseline.holdsTimings && request.metric.empty() && std::ranges::all_of(datasets, lacksNames);

    for (size_t index = 0; index < all.size(); ++index) {
        Run& run = all[index];
        const Profile& profile = run.profile();
        run.metric = ready.byColumn ? rawMetric(profile, firstEvent(profile)) : metricOf(profile, baseline, request);
        if (index == 0)
            ready.kind = kindOf(profile, run.metric);
        else if (kindOf(profile, run.metric) != ready.kind)
            refuseOtherKind(baseline, profile);
        if (std::ranges::all_of(run.metric.events(),
                                [&](EventId id) { return profile.events[id].samples.size() == 0; }))
            ready.diagnostics.add(noSamples, {profile.info.source, run.metric.name});
        run.scale = ready.byColumn ? 1 : scaleOf(run, all.front());
        run.scope = request.scope;
        run.modules = names[index];
        run.input = index;
        if (!profile.holdsTimings)
            fitFilters(run, names, ready.functions);
        ready.complete = allowForChance(run) || ready.complete;
        addRepeats(ready, run);
    }
    noteMismatches(ready, request);
    return ready;
}

} // namespace pclens
