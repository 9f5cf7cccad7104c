#include "core/present/charts/chart_plot.h"

#include "core/present/charts/chart_parts.h"
#include "core/present/sheet_writers.h"
#include "core/present/subtitles.h"
#include "core/query/sample_scan.h"
#include "core/support/text.h"

namespace pclens {
namespace {

constexpr size_t mostColumns = 3;

} // namespace

ChartPlot chartPlot(const Dataset& dataset, const ChartRequest& request, Progress& progress, ScanCache* cache)
{
    ScanCache once;
    cache = cache != nullptr ? cache : &once;
    const bool hasBars =
        request.kind == ChartKind::Mix || (request.kind == ChartKind::Ratio && request.by != Key::Slice);
    const auto ofMetrics = hasBars ? barPlot : timePlot;
    const auto make = request.kind == ChartKind::TopDown ? topDownPlot : ofMetrics;
    ChartPlot chart = request.kind == ChartKind::Scatter ? scatterPlot(dataset, request, progress)
                                                         : make(dataset, request, progress, cache);
    if (!chart.table)
        chart.table = std::make_shared<const Table>(
            runQuery(dataset, {request.metrics, request.scope}, request.baseline.get(), 0, progress, cache));
    chart.plot.subtitles = usualSubtitles(dataset, request.scope, chart.table->diagnostics);
    return chart;
}

void setTargets(ChartPlot& chart, size_t targets, size_t variants, const std::function<ChartTarget(size_t)>& targetOf)
{
    chart.targetsOf = [=](PlotItem item) {
        const size_t target = partsOf(item).first;
        return target < targets ? std::vector{targetOf(target)} : std::vector<ChartTarget>();
    };
    chart.itemsOf = [=](const TargetTest& isWanted) {
        std::vector<PlotItem> items;
        for (size_t target = 0; target < targets; ++target) {
            const size_t count = isWanted(targetOf(target)) ? variants : 0;
            for (size_t variant = 0; variant < count; ++variant)
                items.push_back(itemFor(target, variant));
        }
        return items;
    };
}

std::vector<Message> inSequence(const std::vector<Message>& sentences)
{
    std::vector<Message> paragraph;
    for (const Message& sentence : sentences)
        paragraph = {paragraph.empty() ? sentence : Message{"%t1 %t2", {nested(paragraph.front()), nested(sentence)}}};
    return paragraph;
}

std::string namesOf(const std::vector<Metric>& metrics)
{
    std::vector<std::string> names;
    std::ranges::transform(metrics, std::back_inserter(names), &Metric::name);
    return join(names, ", ");
}

Message headingOf(const Series& series, const std::optional<Change>& change)
{
    if (change)
        return {"%t1 · %t2", {nested(headingOf(series)), nested(textOf(*change, SheetColumn::Type::Verdict))}};
    const Metric& metric = series.metric;
    const bool nameSaysIt = metric.fraction || lowerCase(metric.name).ends_with(lowerCase(series.builtin.unit));
    return {metric.additive ? PCLENS_TEXT("%1 · %2total %L3") : PCLENS_TEXT("%1 · %2overall %L3"),
            {nameSaysIt ? metric.name : metric.name + " (" + series.builtin.unit + ")",
             series.warnsOf(series.overall.value) ? "⚠ " : "", series.overall.valueText()}};
}

Message describe(const Message& name, const Series& series, const Point& point)
{
    if (!point.value)
        return {PCLENS_TEXT("%t1: no value"), {nested(name)}};
    const Figure figure{.value = point.value, .interval = point.interval, .unit = series.overall.unit};
    std::vector<Message> parts{{PCLENS_TEXT("%t1: %L2"), {nested(name), figure.valueText()}}};
    if (point.interval && point.interval->isBounded())
        parts.push_back({PCLENS_TEXT("95% interval: %L1"), {figure.intervalText()}});
    if (point.running < 1)
        parts.push_back({PCLENS_TEXT("counted for %L1 of the time"), {formatShare(point.running)}});
    else if (point.doubtful)
        parts.push_back({PCLENS_TEXT("few samples")});
    if (series.warnsOf(point.value))
        parts.push_back(
            {PCLENS_TEXT("past the warning level of %L1"), {formatValue(*series.builtin.warningLevel, figure.unit)}});
    return dotted(std::move(parts));
}

Message describe(const Change& change)
{
    return {PCLENS_TEXT("Baseline: %L1 · change %t2 · %t3"),
            {Figure{.value = change.before, .unit = change.unit}.valueText(),
             nested(textOf(change, SheetColumn::Type::Change)), nested(textOf(change, SheetColumn::Type::Verdict))}};
}

std::optional<Ink> inkFor(const std::optional<Change>& change)
{
    if (!change || !change->isFinding())
        return std::nullopt;
    return Ink{Ink::Kind::Diverging, change->isWorse() ? 1.0 : -1.0};
}

std::vector<Mark> baselineLegend(const Changes& changes, Mark::Shape shape)
{
    return {{shape, {Ink::Kind::Dim, 0, true}, {PCLENS_TEXT("baseline %1"), {changes.baseline}}},
            {shape, {Ink::Kind::Diverging, 1}, {PCLENS_TEXT("worse")}},
            {shape, {Ink::Kind::Diverging, -1}, {PCLENS_TEXT("better")}}};
}

void addLevels(Panel& panel, const Series& series, double greatest)
{
    const bool sideways = panel.y.kind == Scale::Kind::Categories;
    const auto add = [&](double value, Ink::Kind ink, const char* pattern) {
        const Message label{pattern, {formatValue(value, series.overall.unit)}};
        Mark& rule = panel.marks.emplace_back(
            Mark{.shape = Mark::Shape::Rules,
                 .ink = {ink},
                 .dashed = true,
                 .data = {sideways ? Datum{at(value), unbounded} : Datum{unbounded, at(value)}}});
        // Beside an upright rule it would cover a bar.
        if (sideways)
            rule.name = label;
        else
            rule.label = [label](const Datum&, size_t) { return std::vector{label}; };
    };
    if (const std::optional<double> level = series.builtin.warningLevel; level && *level <= 3 * greatest)
        add(*level, Ink::Kind::Warning, PCLENS_TEXT("warning level %L1"));
    if (series.overall.value && !series.metric.additive)
        add(*series.overall.value, Ink::Kind::Dim, PCLENS_TEXT("overall"));
}

void arrangePanels(Plot& plot, size_t inAColumn, size_t lines)
{
    const size_t columns = std::clamp<size_t>((plot.panels.size() + inAColumn - 1) / inAColumn, 1, mostColumns);
    plot.columns = static_cast<int>(columns);
    plot.leastLines = static_cast<int>((plot.panels.size() + columns - 1) / columns * lines);
}

} // namespace pclens
