#include "core/analysis/compare/comparison.h"

#include "core/analysis/compare/call_rows.h"
#include "core/analysis/compare/caveats.h"
#include "core/analysis/compare/operations.h"
#include "core/analysis/compare/table_rows.h"
#include "core/analysis/compare/what_changed.h"
#include "core/analysis/compare/work_done.h"
#include "core/model/namesakes.h"
#include "core/query/caveats.h"
#include "core/query/short_name.h"

#include <algorithm>
#include <numeric>

namespace pclens {

std::string ComparedRow::title() const
{
    return withPlace(name, place);
}

std::string ComparedRow::shortTitle(Key key, size_t room) const
{
    return withPlace(shortName(key, name, room), place);
}

std::vector<const ComparedRow*> Comparison::judgedRows() const
{
    std::vector<const ComparedRow*> all;
    if (total)
        all.push_back(&*total);
    for (const std::vector<ComparedRow>* list : {&rows, &usage}) {
        for (const ComparedRow& row : *list)
            all.push_back(&row);
    }
    return all;
}

bool Comparison::hasRegression() const
{
    return std::ranges::count(judgedRows(), Verdict::Slower, &ComparedRow::verdict) > 0;
}

bool Comparison::hasRepeats() const
{
    return std::ranges::any_of(sources, [](const std::vector<std::string>& files) { return files.size() > 1; });
}

bool Comparison::isSizeable(const ComparedRow& row) const
{
    constexpr double leastShare = 0.02;
    const double whole = total && !ofCalls ? std::abs(total->before.value_or(0)) : 0;
    return work != WorkDone::Unknown && std::abs(row.change.value_or(0)) >= leastShare * whole;
}

bool Comparison::isOfSingleRuns() const
{
    return sources.front().size() == 1 && sources.back().size() == 1;
}

std::vector<size_t> largestChanges(const std::vector<ComparedRow>& rows, size_t count)
{
    std::vector<size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t i) {
        const bool isNoise = !rows[i].beyondNoise && (rows[i].evidence || rows[i].impact == 0);
        return std::tuple(isNoise, -rows[i].impact, -std::abs(rows[i].before.value_or(0)), i);
    });
    order.resize(std::min(count, order.size()));
    return order;
}

std::vector<size_t> rowsThatMatter(const std::vector<ComparedRow>& rows, size_t count)
{
    count = std::min(count, rows.size());
    std::vector<size_t> order = largestChanges(rows, rows.size());
    auto others = std::span(order).subspan(count / 2);
    std::ranges::stable_partition(others, [&](size_t i) { return rows[i].isFinding(); });
    order.resize(count);
    std::ranges::sort(order);
    return order;
}

Comparison compareRuns(const std::vector<LabelledRun>& runs, const ComparisonRequest& request, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Comparing"));
    ComparedRuns ready = prepareRuns(std::make_shared<Runs>(runs), request);
    Comparison comparison{request, ready.byColumn ? "" : ready.all.front().metric.name, ready.labels};
    comparison.sources.resize(ready.labels.size());
    for (const ComparedRun& run : ready.all) {
        comparison.sources[run.label].push_back(run.profile().info.source);
    }
    addCaveatsOfRuns(comparison.caveats, ready);
    comparison.ofCalls = comparesCalls(ready, request, progress);
    if (comparison.ofCalls) {
        for (const ComparedRun& run : ready.all)
            addCaveats(comparison.caveats, caveatsOf(run.dataset, {{run.metric}, run.scope}), ready.labels[run.label]);
        compareCalls(ready, comparison, progress);
    } else {
        compareTables(ready, comparison, progress);
    }
    comparison.usage = compareUsage(ready);
    comparison.work = ready.all.front().metric.additive ? ready.work : WorkDone::Equal;
    explainChanges(ready, comparison, progress);

    ready.diagnostics.add(caveatsOf(comparison, ready));
    std::vector<Caveat> ofRuns = std::exchange(comparison.caveats, {});
    addCaveats(comparison.caveats, ready.diagnostics, "");
    std::ranges::move(ofRuns, std::back_inserter(comparison.caveats));
    orderCaveats(comparison.caveats);
    return comparison;
}

} // namespace pclens
