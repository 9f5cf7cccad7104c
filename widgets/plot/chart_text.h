#pragma once

// The words on and around a chart.

#include "core/analysis/chart.h"

#include <QStringList>

namespace pclens {

/// A place on a chart: a bin of a histogram, or else one of Chart::rows.
struct ChartSpot {
    size_t panel = 0;
    size_t index = 0;
    std::optional<size_t> kind{}; ///< In a mix, which piece of the bar.
};

/// Each metric has a panel of its own, except in a mix.
[[nodiscard]] size_t panelCount(const Chart& chart);

[[nodiscard]] QString chartTitle(const Chart& chart);
/// What the marks mean, and what was left out.
[[nodiscard]] QString chartNote(const Chart& chart);
/// The metric's name with its unit.
[[nodiscard]] QString axisTitle(const Metric& metric);
[[nodiscard]] QString barLabel(const Table& table, RowId row);
/// Rich text.
[[nodiscard]] QString spotTip(const Chart& chart, const ChartSpot& spot);

/// The chart's numbers.
[[nodiscard]] std::string chartCsv(const Chart& chart);

} // namespace pclens
