#include "core/present/charts/series_choice.h"

#include "core/present/series/series_report.h"
#include "core/present/subtitles.h"
#include "core/support/text.h"

namespace pclens {
namespace {

/// Events may share a name, so a second one is numbered.
std::string keyOf(const ValueSet& set, size_t index)
{
    const SeriesSummary& summary = set.series[index].summary;
    const auto namesakes = std::ranges::count_if(set.series | std::views::take(index), [&](const ValueSeries& other) {
        return other.summary.subject == summary.subject && other.summary.metric == summary.metric;
    });
    return printable(summary.subject) + '\t' + printable(summary.metric) + '\t' + std::to_string(namesakes);
}

std::vector<size_t> chosenIn(const ValueSet& set, const SeriesChoice& choice)
{
    std::vector<size_t> chosen;
    for (size_t i = 0; choice.drawsAll && i < set.series.size(); ++i)
        chosen.push_back(i);
    for (const std::string_view key : split(choice.keys, '\n')) {
        for (size_t i = 0; !choice.drawsAll && i < set.series.size(); ++i) {
            if (key.starts_with(printable(set.series[i].summary.subject) + '\t') && keyOf(set, i) == key)
                chosen.push_back(i);
        }
    }
    chosen.resize(std::min(chosen.size(), mostSeries));
    if (!chosen.empty())
        return chosen;
    const auto best = std::ranges::max_element(set.series, {}, [&](const ValueSeries& series) {
        return std::pair(series.values.size() > 1, series.metric == choice.usual);
    });
    return {static_cast<size_t>(best - set.series.begin())};
}

void checkHasValues(const ValueSet& set, const Scope& scope)
{
    if (std::ranges::any_of(set.series, [](const ValueSeries& series) { return !series.values.empty(); }))
        return;
    if (std::ranges::any_of(set.series, [](const ValueSeries& series) { return series.skipped > 0; }))
        throw Error(PCLENS_TEXT("Every value is skipped. Skip fewer."));
    throw Error(scope.where.passesAll() && scope.edits.empty()
                    ? PCLENS_TEXT("No metric has a value. The Summary says why.")
                    : PCLENS_TEXT("No value passes the filters. Remove one above, or undo."));
}

std::shared_ptr<const IndexedValues> indexed(const std::shared_ptr<const ValueSeries>& series,
                                             const ChosenSeries* before)
{
    for (const DrawnSeries& known : before != nullptr ? std::span(before->drawn) : std::span<const DrawnSeries>()) {
        if (&known.values->series() == series.get())
            return known.values;
    }
    return std::make_shared<const IndexedValues>(series);
}

} // namespace

ChosenSeries chooseSeries(const Dataset& dataset, const SeriesChoice& choice, const ChosenSeries* before,
                          Progress& progress, ScanCache* cache)
{
    ChosenSeries result{before != nullptr ? before->set
                                          : std::make_shared<const ValueSet>(
                                                valueSetOf(dataset, choice.request, choice.skip, progress, cache))};
    checkHasValues(*result.set, choice.request.scope);
    result.chosen = chosenIn(*result.set, choice);
    std::vector<Message> failures;
    for (const size_t index : result.chosen) {
        progress.throwIfCancelled();
        const ValueSeries& series = result.set->series[index];
        result.drawn.push_back({indexed({result.set, &series}, before)});
        if (!choice.baseline || series.values.empty())
            continue;
        try {
            result.drawn.push_back({indexed(std::make_shared<const ValueSeries>(baselineValuesOf(
                                                series, choice.request, choice.skip, *choice.baseline, progress)),
                                            nullptr),
                                    true});
        } catch (const Error& error) {
            failures = {{PCLENS_TEXT("The baseline is not drawn. %t1"), {nested(error.message())}}};
        }
    }
    result.chart = distributionPlot(result.drawn, choice.style);
    result.chart.plot.subtitles = usualSubtitles(dataset, choice.request.scope, result.set->diagnostics);
    std::ranges::move(failures, std::back_inserter(result.chart.plot.notes));
    return result;
}

std::string keysOf(const ValueSet& set, std::span<const size_t> indices)
{
    std::vector<std::string> keys;
    for (const size_t index : indices | std::views::take(mostSeries))
        keys.push_back(keyOf(set, index));
    return join(keys, "\n");
}

bool namesMetric(const std::string& keys, const Metric& metric)
{
    return keys.find('\t' + printable(metric.name) + '\t') != std::string::npos;
}

Sheet statisticsSheet(const std::vector<SeriesSummary>& summaries)
{
    // Those up to the geomean are on the scale of the warning level.
    constexpr std::array keys{"overall", "median", "mean",  "min",           "max",           "p10",
                              "p90",     "p95",    "p99",   "p99.9",         "first",         "max_without_first",
                              "geomean", "std",    "range", "warning_level", "gaps",          "doubtful",
                              "bins",    "width",  "mode",  "mode_count",    "expected_count"};
    constexpr size_t firstLevel = 3;
    constexpr size_t levels = 13;
    const Sheet all = sheetOf(summaries);
    const auto placeOf = [&](std::string_view key) {
        return static_cast<size_t>(std::ranges::find(all.columns, key, &SheetColumn::key) - all.columns.begin());
    };
    std::vector<size_t> sources{0, 0, placeOf("count")};
    std::ranges::transform(keys, std::back_inserter(sources), placeOf);
    Sheet sheet{.rows = all.rows};
    for (const size_t source : sources)
        sheet.columns.push_back(all.columns.at(source));
    sheet.columns[0].explanation = {PCLENS_TEXT("A metric, or what was measured")};
    sheet.columns[1] = {.title = {PCLENS_TEXT("A value per")},
                        .explanation = {PCLENS_TEXT("What each value of the series is of")},
                        .key = "per"};
    sheet.cell = [all, sources, summaries](size_t row, size_t column) {
        const SeriesSummary& summary = summaries[row];
        SheetCell cell = column == 1 ? summary.per : all.cell(row, sources[column]);
        auto* number = std::get_if<SheetNumber>(&cell);
        if (number != nullptr && summary.warningLevel && column >= firstLevel && column < firstLevel + levels &&
            (summary.higherIsBetter ? number->value < *summary.warningLevel : number->value > *summary.warningLevel))
            number->text.insert(0, "⚠ ");
        return cell;
    };
    return sheet;
}

} // namespace pclens
