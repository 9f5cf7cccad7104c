#pragma once

// Where a chart's marks lie on its axes, and how far the axes reach.

#include "core/analysis/chart.h"
#include "core/query/figure.h"

namespace pclens {

/// Where a bin or a row lies on the key axis.
[[nodiscard]] std::pair<double, double> extentOf(const Chart& chart, size_t panel, size_t index);

/// From 0, and far enough for every value and for the intervals that are not much wider than that.
[[nodiscard]] Interval rangeFor(std::span<const Figure> figures, const Metric& metric);

} // namespace pclens
