#include "widgets/plot/chart_ranges.h"

namespace pclens {

std::pair<double, double> extentOf(const Chart& chart, size_t panel, size_t index)
{
    if (chart.kind == ChartKind::Histogram)
        return {chart.distributions[panel].histogram.lowerEdge(index),
                chart.distributions[panel].histogram.lowerEdge(index + 1)};
    if (chart.table.query.keys.front() != Key::Slice)
        return {static_cast<double>(index) - 0.5, static_cast<double>(index) + 0.5};
    const TimeGrid& grid = chart.table.query.grid;
    return {static_cast<double>(grid.startOf(index)) / 1e9, static_cast<double>(grid.startOf(index + 1)) / 1e9};
}

Interval rangeFor(std::span<const Figure> figures, const Metric& metric)
{
    Interval values{0, 0};
    Interval ends{0, 0};
    for (const Figure& figure : figures) {
        values = {std::min(values.low, figure.value.value_or(0)), std::max(values.high, figure.value.value_or(0))};
        if (figure.interval && figure.interval->isBounded())
            ends = {std::min(ends.low, figure.interval->low), std::max(ends.high, figure.interval->high)};
    }
    if (values.low == values.high)
        return {0, ends.high > 0 ? ends.high : 1};
    const double reach = metric.fraction && values.high <= 1 ? std::min(1.5 * values.high, 1.0) : 1.5 * values.high;
    return {1.06 * std::clamp(ends.low, 1.5 * values.low, values.low),
            1.06 * std::clamp(ends.high, values.high, reach)};
}

} // namespace pclens
