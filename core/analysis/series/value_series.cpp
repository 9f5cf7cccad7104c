#include "core/analysis/series/value_series.h"

#include "core/analysis/chart.h"
#include "core/analysis/series/sample_sieve.h"
#include "core/analysis/series/timings.h"
#include "core/model/capabilities.h"
#include "core/model/hardware.h"
#include "core/query/run_query.h"
#include "core/query/stack_view.h"
#include "core/support/glob.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <map>
#include <numeric>

namespace pclens {
namespace {

constexpr size_t namesInAMessage = 8;
/// A file has no line for these, so its size does not bound the memory that their values take.
constexpr size_t mostSleeps = 50'000'000;

SeriesSummary emptySummary(const Series& series, Message per)
{
    const Metric& metric = series.metric;
    return {.name = metric.name,
            .unit = metric.unit,
            .fraction = metric.fraction,
            .overall = series.overall.value,
            .warningLevel = series.builtin.warningLevel,
            .higherIsBetter = metric.higherIsBetter,
            .ratioUnit = metric.fraction ? "" : series.builtin.unit,
            .metric = metric.name,
            .per = std::move(per)};
}

ValueSeries flattened(const SeriesSet& set, const Series& series, size_t skip)
{
    ValueSeries flat{.summary = emptySummary(series, set.per(series)), .grid = set.grid};
    SeriesSummary& summary = flat.summary;
    summary.gaps = series.rows.gapCount(skip);
    size_t sleeps = 0;
    for (const PointGrid::Sleep& sleep : series.rows.sleepsIn(skip))
        sleeps += sleep.rowCount;
    if (sleeps > mostSleeps)
        throw Error(PCLENS_TEXT("Threads sleep in more than %1 intervals in all. Filter by thread or time."),
                    {std::to_string(mostSleeps)});
    const auto add = [&](const PointGrid::Cell& cell, size_t count) {
        if (cell.point.value && cell.slice < skip) {
            flat.skipped += count;
        } else if (cell.point.value) {
            flat.values.insert(flat.values.end(), count, *cell.point.value);
            flat.sources.insert(flat.sources.end(), count, cell.slice);
            summary.doubtful += cell.point.doubtful ? count : 0;
        }
    };
    for (size_t slice = 0; slice < set.grid.count; ++slice) {
        for (const PointGrid::Cell& cell : series.rows.cellsIn(slice, slice + 1))
            add(cell, 1);
        for (const PointGrid::Sleep& sleep : series.rows.sleepsIn(slice, slice + 1))
            add(sleep, sleep.rowCount);
    }
    return flat;
}

/// Makes the overall values those of the slices after the first `skip`.
void skipInTotals(SeriesSet& set, const SeriesRequest& request, size_t skip, Progress& progress)
{
    if (skip >= set.grid.count) {
        for (Series& series : set.series)
            series.overall = {};
        return;
    }
    Scope rest = request.scope;
    rest.where = both(rest.where, set.grid.filter(skip, set.grid.count - 1));
    const Table totals = runQuery(set.dataset, {request.metrics, rest}, progress);
    for (size_t metric = 0; metric < set.series.size(); ++metric)
        set.series[metric].overall = figureOf(totals, totalRow, metric);
}

/// Whether each of the metric's samples is the latency of one access.
bool isLatency(const Profile& profile, const Metric& metric)
{
    return metric.formula.op == Operator::Set && metric.sums.front().size() == 1 &&
           metric.sums.front().front().event == computedEvent(profile, accessLatencyName);
}

ValueSeries valuesOfAccesses(const Dataset& dataset, const Query& query, size_t skip)
{
    const Metric& metric = query.metrics.front();
    const Source& source = metric.sums.front().front();
    const Event& event = dataset.profile->events[source.event];
    const StackView view(dataset, query.scope, event.hasSkid);
    SampleSieve sieve(view, query);
    std::vector<size_t> passed;
    for (size_t index = 0; index < event.samples.size(); ++index) {
        if (sieve.passes(query.scope.where, event.samples, index) && sieve.passes(source.filter, event.samples, index))
            passed.push_back(index);
    }
    std::ranges::stable_sort(passed, {}, [&](size_t index) { return event.samples.time[index]; });

    ValueSeries series{.summary = emptySummary({metric}, {PCLENS_TEXT("memory access")}),
                       .skipped = std::min(skip, passed.size())};
    for (const size_t index : std::span(passed).subspan(series.skipped))
        series.values.push_back(event.samples.weight[index]);
    series.summary.overall = std::accumulate(series.values.begin(), series.values.end(), 0.0);
    return series;
}

ValueSet valuesOfSlices(const Dataset& dataset, const SeriesRequest& request, size_t skip, Progress& progress,
                        ScanCache* cache)
{
    // Metrics that get as many slices share a query.
    std::map<uint32_t, std::vector<size_t>> groups;
    ValueSet values{std::vector<ValueSeries>(request.metrics.size())};
    for (size_t i = 0; i < request.metrics.size(); ++i) {
        const Metric& metric = request.metrics[i];
        if (request.by || request.slices > 0 || !isLatency(*dataset.profile, metric)) {
            groups[sliceTime(*dataset.profile, request.scope.where, {metric}, request.slices).count].push_back(i);
            continue;
        }
        values.series[i] = valuesOfAccesses(dataset, {{metric}, request.scope}, skip);
        values.series[i].metric = i;
    }
    for (const std::vector<size_t>& group : groups | std::views::values) {
        SeriesRequest some = request;
        some.metrics.clear();
        for (const size_t i : group)
            some.metrics.push_back(request.metrics[i]);
        SeriesSet set = seriesOf(dataset, some, progress, cache);
        if (skip > 0)
            skipInTotals(set, some, skip, progress);
        for (size_t i = 0; i < group.size(); ++i) {
            values.series[group[i]] = flattened(set, set.series[i], skip);
            values.series[group[i]].metric = group[i];
        }
        values.diagnostics = std::move(set.diagnostics);
    }
    if (groups.size() != 1)
        values.diagnostics = runQuery(dataset, {request.metrics, request.scope}, progress, cache).diagnostics;
    return values;
}

ValueSet valuesOfRows(const Dataset& dataset, const SeriesRequest& request, Progress& progress, ScanCache* cache)
{
    const Chart chart =
        makeChart(dataset, {ChartKind::Histogram, request.metrics, request.scope, *request.by}, progress, cache);
    const auto table = std::make_shared<const Table>(chart.table);
    ValueSet values{.diagnostics = table->diagnostics};
    for (size_t metric = 0; metric < request.metrics.size(); ++metric) {
        const Series whole{request.metrics[metric], chart.builtins[metric], figureOf(*table, totalRow, metric)};
        ValueSeries series{
            .summary = emptySummary(whole, {dimensionOf(*request.by).noun}), .table = table, .metric = metric};
        for (const RowId row : table->topRows()) {
            progress.throwIfCancelled();
            // Such a row is there only for another metric.
            if (table->samples(row, metric) == 0 && table->value(row, metric).value_or(0) == 0)
                continue;
            const Figure figure = figureOf(*table, row, metric);
            if (figure.value) {
                series.values.push_back(*figure.value);
                series.sources.push_back(row.index());
            }
            series.summary.gaps += figure.value ? 0 : 1;
            series.summary.doubtful += figure.isThin() ? 1 : 0;
        }
        values.series.push_back(std::move(series));
    }
    return values;
}

bool matches(const Glob& glob, const SeriesSummary& summary)
{
    return glob.matches(summary.name) || glob.matches(summary.metric) ||
           (!summary.subject.empty() && glob.matches(summary.subject));
}

std::string someNames(const ValueSet& set)
{
    std::vector<std::string> names;
    for (const ValueSeries& series : set.series | std::views::take(namesInAMessage))
        names.push_back(series.summary.name);
    return join(names, "; ") + (set.series.size() > names.size() ? "; …" : "");
}

} // namespace

std::string SeriesSummary::text(std::optional<double> value) const
{
    if (!value)
        return Figure().valueText();
    // A total is not one of the values, so their spread says nothing of its digits.
    const bool isAmong = statistics && statistics->min <= *value && *value <= statistics->max;
    return formatValue(*value, shownUnit(), digitsFor(*value, isAmong ? statistics->deviation : 0, 4));
}

ValueSet valueSetOf(const Dataset& dataset, const SeriesRequest& request, size_t skip, Progress& progress,
                    ScanCache* cache)
{
    if (!request.by && capabilitiesOf(*dataset.profile).singleValues)
        return timingsOf(dataset, {request.metrics, request.scope}, skip, progress);
    return request.by.value_or(Key::Slice) == Key::Slice ? valuesOfSlices(dataset, request, skip, progress, cache)
                                                         : valuesOfRows(dataset, request, progress, cache);
}

ValueSeries baselineValuesOf(const ValueSeries& series, SeriesRequest request, size_t skip, const Baseline& baseline,
                             Progress& progress)
{
    const std::string label = runsOf(baseline).front().label;
    ValueSeries pooled{series.summary};
    pooled.summary.name += " (" + label + ")";
    pooled.summary.overall.reset();
    pooled.summary.gaps = pooled.summary.doubtful = 0;
    request.sliceWidth = series.grid.count > 0 && !series.grid.followsIntervals ? series.grid.width : 0;
    const std::vector<BaselineQuery> runs = queriesFor(baseline, request.metrics.at(series.metric), request.scope);
    for (const BaselineQuery& run : runs) {
        request.metrics = {run.metric};
        request.scope = run.scope;
        for (const ValueSeries& own : valueSetOf(run.dataset, request, skip, progress).series) {
            // Values per anything else would only look alike.
            if (own.summary.subject != series.summary.subject || own.summary.per != series.summary.per)
                continue;
            std::ranges::transform(own.values, std::back_inserter(pooled.values),
                                   [&](double value) { return value * run.scale; });
            pooled.skipped = own.skipped;
            pooled.summary.gaps += own.summary.gaps;
            pooled.summary.doubtful += own.summary.doubtful;
            if (runs.size() == 1 && own.summary.overall)
                pooled.summary.overall = *own.summary.overall * run.scale;
        }
    }
    if (pooled.values.empty())
        throw Error(PCLENS_TEXT("The baseline %1 has no values of %2 per %t3."),
                    {label, series.summary.name, nested(series.summary.per)});
    return pooled;
}

void keepMatching(ValueSet& set, const std::vector<std::string>& globs)
{
    std::vector<Glob> patterns;
    for (const std::string& text : globs) {
        const Glob& glob = patterns.emplace_back(text, Glob::Case::Any);
        const auto isMatch = [&](const ValueSeries& series) { return matches(glob, series.summary); };
        if (!set.series.empty() && std::ranges::none_of(set.series, isMatch))
            throw Error(PCLENS_TEXT("No series matches %1; add * to match a part of a name. The series are: %2"),
                        {text, someNames(set)});
    }
    std::erase_if(set.series, [&](const ValueSeries& series) {
        return !patterns.empty() &&
               std::ranges::none_of(patterns, [&](const Glob& glob) { return matches(glob, series.summary); });
    });
}

std::vector<SeriesSummary> summariesOf(std::vector<ValueSeries> series, size_t bins)
{
    std::vector<SeriesSummary> summaries(series.size());
    parallelFor(series.size(), [&](size_t i) {
        summaries[i] = std::move(series[i].summary);
        summaries[i].statistics = statisticsOf(std::move(series[i].values), bins);
    });
    return summaries;
}

} // namespace pclens
