#include "core/analysis/compare/operations.h"

#include "core/align/line_up.h"
#include "core/analysis/compare/verdicts.h"
#include "core/analysis/series/sample_sieve.h"
#include "core/analysis/series/timings.h"
#include "core/stats/repeats.h"
#include "core/support/text.h"

#include <array>
#include <cmath>

namespace pclens {
namespace {

bool isOneEvent(const Metric& metric)
{
    return metric.additive && metric.sums.size() == 1 && metric.sums.front().size() == 1;
}

Entry entryOf(const ComparedRun& run, const Function& function, const Metric& metric)
{
    const Profile& profile = run.profile();
    if (function.name == onlySubject)
        return {run.label, metric.name, "", measuredEvents(profile).size() == 1 ? function.name : ""};
    const std::string& module = profile.modules[function.module].name;
    return {run.label, function.name, module == unknownName ? "" : module, function.identity};
}

ValueSet formulaValues(const ComparedRun& run, Progress& progress)
{
    return timingsOf(run.dataset, {{run.metric}, run.scope}, 0, progress);
}

/// Takes the values that a histogram shows for the run's formula.
void collectFormula(const ComparedRuns& runs, size_t index, std::vector<Entry>& entries, std::vector<Calls>& all,
                    Progress& progress)
{
    const ComparedRun& run = runs.all[index];
    std::map<std::string, const Function*> subjects;
    for (const Function& function : run.dataset.code->functions) {
        subjects.try_emplace(function.name, &function);
        subjects.try_emplace(function.name + " (" + run.profile().modules[function.module].name + ")", &function);
    }
    ValueSet set = formulaValues(run, progress);
    for (ValueSeries& series : set.series) {
        if (series.values.empty())
            continue;
        const std::string& subject = series.summary.subject;
        entries.push_back(entryOf(run, *subjects.at(subject.empty() ? std::string(onlySubject) : subject), run.metric));
        entries.back().calls = series.values.size();
        const double step = stepOf(series.values);
        all.push_back({index, series.summary.shownUnit(), run.metric.name, std::move(series.values), step,
                       run.metric.higherIsBetter});
    }
}

void collect(const ComparedRuns& runs, size_t index, const Metric& metric, std::vector<Entry>& entries,
             std::vector<Calls>& all)
{
    const ComparedRun& run = runs.all[index];
    const Profile& profile = run.profile();
    const Source& source = metric.sums.front().front();
    const Event& event = profile.events[source.event];
    const std::vector<double> one{source.coefficient};
    const double factor = evaluate(metric.formula, {one, one});

    const PcFilter filter = both(run.scope.where, source.filter);
    const StackView view(run.dataset, run.scope, false);
    SampleSieve sieve(view, {{}, {filter}});

    const size_t first = all.size();
    FlatMap<FunctionId, size_t> places;
    for (size_t i = 0; i < event.samples.size(); ++i) {
        if (!sieve.passes(filter, event.samples, i))
            continue;
        const FunctionId id = view.functionOf(view.leaf(event.samples.stack[i]));
        const auto [place, isNew] = places.try_emplace(id, all.size());
        if (isNew) {
            entries.push_back(entryOf(run, run.dataset.code->functions[id], metric));
            all.push_back({index, metric.unit, metric.name, {}, 0, metric.higherIsBetter});
        }
        all[place->second].values.push_back(event.samples.weight[i]);
    }
    // One log is rounded alike throughout, though a row's few values may look coarser.
    double step = 1;
    for (size_t i = first; i < all.size(); ++i)
        step = std::min(step, stepOf(all[i].values));
    for (size_t i = first; i < all.size(); ++i) {
        entries[i].calls = all[i].values.size();
        all[i].step = step * std::abs(factor);
        for (double& value : all[i].values)
            value *= factor;
    }
}

} // namespace

std::vector<EventId> measuredEvents(const Profile& profile)
{
    constexpr std::array<std::string_view, 12> numberings{"run", "iteration",  "iter",  "index", "idx", "id",
                                                          "rep", "repetition", "trial", "round", "no",  "#"};
    // Data frames write their index under an empty heading.
    const bool hasHeadings =
        std::ranges::any_of(profile.events, [](const Event& event) { return !event.name.starts_with("column "); });
    std::vector<EventId> all;
    std::vector<EventId> measured;
    for (const EventId id : profile.events.ids()) {
        const Event& event = profile.events[id];
        if (event.samples.size() == 0)
            continue;
        all.push_back(id);
        bool numbers =
            std::ranges::count(numberings, lowerCase(event.name)) > 0 || (hasHeadings && event.name == "column 1");
        for (size_t i = 0; numbers && i < event.samples.size(); ++i)
            numbers = event.samples.weight[i] == std::floor(event.samples.weight[i]);
        if (!numbers)
            measured.push_back(id);
    }
    return measured.empty() ? all : measured;
}

bool comparesCalls(const ComparedRuns& runs, const ComparisonRequest& request, Progress& progress)
{
    const auto hasCalls = [&](const ComparedRun& run) {
        return isOneEvent(run.metric) || ((run.metric.additive || request.by == Key::Function) &&
                                          !formulaValues(run, progress).diagnostics.find("unpaired-values"));
    };
    return capabilitiesOf(runs.all.front().profile()).singleValues &&
           (runs.byColumn || request.by == Key::Function || request.by == Key::Module) &&
           std::ranges::all_of(runs.all, hasCalls);
}

std::vector<Operation> operationsOf(const ComparedRuns& runs, const ComparisonRequest& request, std::vector<Calls>& all,
                                    Progress& progress)
{
    std::vector<Entry> entries;
    for (size_t index = 0; index < runs.all.size(); ++index) {
        const ComparedRun& run = runs.all[index];
        if (runs.byColumn) {
            for (const EventId event : measuredEvents(run.profile()))
                collect(runs, index, rawMetric(run.profile(), event), entries, all);
        } else if (isOneEvent(run.metric)) {
            collect(runs, index, run.metric, entries, all);
        } else {
            collectFormula(runs, index, entries, all, progress);
        }
    }
    const std::vector<size_t> rows = lineUp(entries);
    std::vector<Operation> operations;
    for (size_t i = 0; i < entries.size(); ++i) {
        const Entry& entry = entries[i];
        Calls& calls = all[i];
        if (rows[i] == operations.size())
            operations.push_back({{{.unit = calls.unit},
                                   entry.name,
                                   entry.module,
                                   std::vector<std::optional<LabelTally>>(runs.labels.size())},
                                  std::vector<const Calls*>(runs.all.size())});
        ComparedRow& row = operations[rows[i]].row;
        row.higherIsBetter = row.higherIsBetter || calls.higherIsBetter || isHigherBetter(calls.column, request);
        const double scale = scaleTo(row.unit, calls.unit, calls.column, runs.all[calls.run]);
        calls.step *= scale;
        for (double& value : calls.values)
            value *= scale;

        const Calls*& place = operations[rows[i]].runs[calls.run];
        if (place != nullptr)
            throw Error(PCLENS_TEXT("%1 has two series called %2. Give them different names."),
                        {runs.all[calls.run].profile().info.source, entry.name});
        place = &calls;
        LabelTally& tally = row.tallies[entry.group] ? *row.tallies[entry.group] : row.tallies[entry.group].emplace();
        tally.values.insert(tally.values.end(), calls.values.begin(), calls.values.end());
        tally.name = entry.name == row.name ? "" : entry.name;
    }
    return operations;
}

} // namespace pclens
