// Numerators against denominators.

#include "core/present/charts/chart_parts.h"
#include "core/present/series/series_report.h"
#include "core/query/short_name.h"

namespace pclens {
namespace {

constexpr size_t mostNamedDots = 12;

/// The numerator that the baseline's ratio would give a dot, if the ratio has changed.
std::optional<double> startOfTail(const Scatter& scatter, const Scatter::Dot& dot)
{
    if (!dot.change || !dot.change->before || !dot.change->isFinding())
        return std::nullopt;
    return *dot.change->before / scatter.factor * dot.denominator;
}

/// From 0, or the least value, to the greatest. Functions differ by orders of magnitude, and intervals do not.
Scale scaleOf(const Scatter& scatter, const Scatter::Side& side, double Scatter::Dot::* member)
{
    Interval reach;
    double leastPositive = unbounded.high;
    for (const Scatter::Dot& dot : scatter.dots) {
        const std::optional<double> tail =
            member == &Scatter::Dot::numerator ? startOfTail(scatter, dot) : std::nullopt;
        for (const double value : {dot.*member, tail.value_or(dot.*member)}) {
            reach = {std::min(reach.low, value), std::max(reach.high, value)};
            leastPositive = value > 0 ? std::min(leastPositive, value) : leastPositive;
        }
    }
    Scale scale{.title = verbatim(side.name),
                .unit = side.unit,
                .range = Interval{1.08 * reach.low, reach.high > 0 ? 1.08 * reach.high : 1}};
    if (scatter.functions && reach.low == 0 && reach.high > 0) {
        scale.kind = Scale::Kind::Logarithmic;
        scale.range = {leastPositive / 3, 3 * reach.high};
    }
    return scale;
}

/// The CPUs' rates add up to the overall one, which as a line would pass above all their dots.
double overallSlope(const Scatter& scatter)
{
    if (scatter.functions)
        return scatter.ratio.overall.value.value_or(0) / scatter.factor;
    double numerator = 0;
    double denominator = 0;
    for (const Scatter::Dot& dot : scatter.dots) {
        numerator += dot.numerator;
        denominator += dot.denominator;
    }
    return denominator > 0 ? numerator / denominator : 0;
}

void addTails(Panel& panel, const Scatter& scatter)
{
    std::vector<Mark> marks = baselineLegend(*scatter.changes, Mark::Shape::Line);
    marks[1].shape = marks[2].shape = Mark::Shape::Points;
    for (const Scatter::Dot& dot : scatter.dots) {
        const std::optional<double> before = startOfTail(scatter, dot);
        if (!before)
            continue;
        const double least = panel.y.range->low; // A logarithmic axis has no 0.
        for (const double y : {std::max(*before, least), std::max(dot.numerator, least), double{NAN}})
            marks.front().data.push_back({at(dot.denominator), at(y)});
    }
    // The CPUs' rates add up, so the baseline's line is the overall one, turned by the ratio of the change.
    if (const double ratio = scatter.change.value_or(Change()).ratio.value_or(0);
        ratio > 0 && panel.x.kind == panel.y.kind) {
        for (const double x : {panel.x.range->low, panel.x.range->high})
            marks.front().data.push_back({at(x), at(overallSlope(scatter) / ratio * x)});
    }
    marks.resize(scatter.functions ? marks.size() : 1);
    std::ranges::move(marks, std::back_inserter(panel.marks));
}

Ink inkOfDot(const Scatter& scatter, const Scatter::Dot& dot)
{
    // With a baseline, colours are for changes.
    Ink ink = scatter.changes && scatter.functions
                  ? inkFor(dot.change).value_or(Ink{Ink::Kind::Dim})
                  : Ink{scatter.ratio.warnsOf(dot.ratio.value) ? Ink::Kind::Warning : Ink::Kind::Series};
    ink.faint = dot.ratio.doubtful;
    return ink;
}

/// `first` numbers its first dot among those of all panels.
Panel panelOf(const Scatter& scatter, size_t first)
{
    Panel panel{.title = headingOf(scatter.ratio, scatter.change),
                .x = scaleOf(scatter, scatter.denominator, &Scatter::Dot::denominator),
                .y = scaleOf(scatter, scatter.numerator, &Scatter::Dot::numerator),
                .zoomsY = true};
    for (const auto& [slope, ink] :
         {std::pair(overallSlope(scatter), Ink::Kind::Dim),
          std::pair(scatter.ratio.builtin.warningLevel.value_or(0) / scatter.factor, Ink::Kind::Warning)}) {
        const auto pointAt = [rise = slope](double x) { return Datum{at(x), at(rise * x)}; };
        if (slope > 0 && panel.x.kind == panel.y.kind)
            panel.marks.push_back(
                {.ink = {ink}, .dashed = true, .data = {pointAt(panel.x.range->low), pointAt(panel.x.range->high)}});
    }
    if (scatter.changes)
        addTails(panel, scatter);
    Mark dots{Mark::Shape::Points};
    for (const Scatter::Dot& dot : scatter.dots) {
        const bool isNamed = (scatter.functions ? dots.data.size() : scatter.dots.size() - 1) < mostNamedDots;
        dots.data.push_back({.x = at(dot.denominator),
                             .y = at(dot.numerator),
                             .item = itemFor(first + dots.data.size(), 0),
                             .ink = inkOfDot(scatter, dot),
                             .label = isNamed ? shortName(Key::Function, dot.name, 24) : ""});
    }
    panel.marks.push_back(std::move(dots));
    return panel;
}

std::vector<Message> describeDot(const Scatter& scatter, const Scatter::Dot& dot)
{
    const auto sideOf = [](const Scatter::Side& side, double value) {
        return Message{PCLENS_TEXT("%1: %L2"), {side.name, formatValue(value, side.unit)}};
    };
    std::vector lines{verbatim(dot.name), describe(verbatim(scatter.ratio.metric.name), scatter.ratio, dot.ratio),
                      sideOf(scatter.numerator, dot.numerator), sideOf(scatter.denominator, dot.denominator)};
    if (dot.change)
        lines.push_back(describe(*dot.change));
    return lines;
}

} // namespace

ChartPlot scatterPlot(const Dataset& dataset, const ChartRequest& request, Progress& progress)
{
    const auto scatters = std::make_shared<const std::vector<Scatter>>(
        scattersOf(dataset, {request.metrics, request.scope, request.perPlace}, progress, request.baseline.get()));
    if (scatters->empty())
        throw Error(PCLENS_TEXT(
            "None of the chosen metrics is a quotient. Choose one under Metrics, or define one such as a / b."));
    ChartPlot result{{.title = {PCLENS_TEXT("Numerators against denominators")}}};
    const auto dots = std::make_shared<std::vector<std::pair<const Scatter*, const Scatter::Dot*>>>();
    for (const Scatter& scatter : *scatters) {
        result.plot.panels.push_back(panelOf(scatter, dots->size()));
        for (const Scatter::Dot& dot : scatter.dots)
            dots->emplace_back(&scatter, &dot);
    }
    arrangePanels(result.plot, 1, 13);
    const bool counted = !scatters->front().functions;
    std::vector<Message> notes{
        {counted ? PCLENS_TEXT("A dot for each interval or run, and CPU.") : PCLENS_TEXT("A dot for each function.")},
        {PCLENS_TEXT("Grey line: the overall ratio. Red line: the warning level. Hollow: %t1."),
         {nested(doubtOf(counted))}}};
    if (!counted)
        notes.push_back({PCLENS_TEXT("A dot on an axis is 0.")});
    if (!counted && scatters->front().changes)
        notes.push_back({PCLENS_TEXT("A dot's tail starts at its ratio in the baseline.")});
    result.plot.notes = inSequence(notes);
    result.plot.describe = [scatters, dots](PlotItem item) {
        return describeDot(*dots->at(item).first, *dots->at(item).second);
    };
    setTargets(result, counted ? 0 : dots->size(), 1, [scatters, dots](size_t index) {
        return ChartTarget{dots->at(index).first->functions, dots->at(index).second->row};
    });
    result.csv = [scatters](std::span<const Interval>) { return csvScatters(*scatters); };
    return result;
}

} // namespace pclens
