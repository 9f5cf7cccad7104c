#include "core/analysis/series/value_series.h"

#include "core/analysis/series/timings.h"
#include "core/query/run_query.h"
#include "core/support/glob.h"
#include "core/support/parallel.h"
#include "core/support/text.h"

namespace pclens {
namespace {

constexpr size_t namesInAMessage = 8;

ValueSeries flattened(const Series& series, size_t slices, size_t skip)
{
    const Metric& metric = series.metric;
    ValueSeries flat{{metric.name, metric.unit, metric.fraction, {}, series.overall.value}};
    SeriesSummary& summary = flat.summary;
    summary.warningLevel = series.builtin.warningLevel;
    summary.ratioUnit = metric.fraction ? "" : series.builtin.unit;
    summary.metric = metric.name;
    const std::span<const std::vector<Point>> rows = series.rows();
    for (size_t slice = 0; slice < slices; ++slice) {
        for (const std::vector<Point>& points : rows) {
            const Point& point = points[slice];
            if (slice < skip) {
                flat.skipped += point.value ? 1 : 0;
                continue;
            }
            if (point.value)
                flat.values.push_back(*point.value);
            summary.gaps += point.isGap ? 1 : 0;
            summary.doubtful += point.value && point.doubtful ? 1 : 0;
        }
    }
    return flat;
}

std::vector<ValueSeries> flattened(const SeriesSet& set, size_t skip)
{
    std::vector<ValueSeries> all;
    all.reserve(set.series.size());
    for (const Series& series : set.series)
        all.push_back(flattened(series, set.grid.count, skip));
    return all;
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

ValueSet valueSetOf(const Dataset& dataset, const SeriesRequest& request, size_t skip, Progress& progress)
{
    if (dataset.profile->holdsTimings)
        return timingsOf(dataset, {request.metrics, request.scope}, skip, progress);
    SeriesSet set = seriesOf(dataset, request, progress);
    if (skip > 0)
        skipInTotals(set, request, skip, progress);
    return {flattened(set, skip), set.diagnostics};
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

std::vector<SeriesSummary> summariesOf(const SeriesSet& set, size_t bins)
{
    return summariesOf(flattened(set, 0), bins);
}

} // namespace pclens
