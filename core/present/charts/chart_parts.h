#pragma once

// What the makers of charts share.

#include "core/analysis/series/series.h"
#include "core/present/charts/chart_plot.h"

namespace pclens {

[[nodiscard]] ChartPlot timePlot(const Dataset& dataset, const ChartRequest& request, Progress& progress,
                                 ScanCache* cache);
[[nodiscard]] ChartPlot barPlot(const Dataset& dataset, const ChartRequest& request, Progress& progress,
                                ScanCache* cache);
[[nodiscard]] ChartPlot topDownPlot(const Dataset& dataset, const ChartRequest& request, Progress& progress,
                                    ScanCache* cache);
[[nodiscard]] ChartPlot scatterPlot(const Dataset& dataset, const ChartRequest& request, Progress& progress);

/// A target's item, where several marks stand for it: one in each panel, or for each piece of its bar.
[[nodiscard]] constexpr PlotItem itemFor(size_t target, size_t variant)
{
    return variant << 32U | target;
}
/// The target and the variant.
[[nodiscard]] constexpr std::pair<size_t, size_t> partsOf(PlotItem item)
{
    return {item & UINT32_MAX, item >> 32U};
}
/// For a chart whose items are those of itemFor().
void setTargets(ChartPlot& chart, size_t targets, size_t variants, const std::function<ChartTarget(size_t)>& targetOf);

/// One paragraph.
[[nodiscard]] std::vector<Message> inSequence(const std::vector<Message>& sentences);
/// The metrics' names.
[[nodiscard]] std::string namesOf(const std::vector<Metric>& metrics);
/// The metric's name and unit, its overall value, and any verdict on that.
[[nodiscard]] Message headingOf(const Series& series, const std::optional<Change>& change = {});
/// A line of a tooltip, with all that bears on the value.
[[nodiscard]] Message describe(const Message& name, const Series& series, const Point& point);
/// Why a Point is doubtful, in a counter file or else in a profile.
[[nodiscard]] Message doubtOf(bool counted);
/// The baseline's value, the change and the verdict.
[[nodiscard]] Message describe(const Change& change);
/// The colour of a change that noise does not explain.
[[nodiscard]] std::optional<Ink> inkFor(const std::optional<Change>& change);
/// Entries for a legend that say what the marks of a baseline mean.
[[nodiscard]] std::vector<Mark> baselineLegend(const Changes& changes, Mark::Shape shape);
/// Rules at the overall ratio, and at the warning level unless that is so far beyond `greatest` that it would flatten
/// the values.
void addLevels(Panel& panel, const Series& series, double greatest);
/// Sets panels side by side, about `inAColumn` under each other, each `lines` high or more.
void arrangePanels(Plot& plot, size_t inAColumn, size_t lines);

} // namespace pclens
