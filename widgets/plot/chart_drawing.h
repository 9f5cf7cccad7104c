#pragma once

#include "core/analysis/chart.h"

#include <QPalette>
#include <QStringList>

class QCPAxis;
class QCustomPlot;

namespace pclens {

/// The axes of one metric's part of a chart.
struct ChartAxes {
    QCPAxis* key; ///< Seconds, the bar's number from 0, or a histogram's values.
    QCPAxis* value;
};

/// Replaces all that `plot` shows by `chart`, under its title and `subtitles`. `width` is how wide it will be drawn.
std::vector<ChartAxes> drawChart(QCustomPlot& plot, const Chart& chart, const QStringList& subtitles,
                                 const QPalette& palette, int width);

} // namespace pclens
