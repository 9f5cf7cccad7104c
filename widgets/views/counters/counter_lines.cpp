// A counter sheet's charts of values over time.

#include "core/present/series/axis.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/views/counters/counter_sheet.h"

#include <QPainter>

#include <cmath>

namespace pclens {

/// A value holds for its whole slice, so one between two gaps still shows.
void CounterSheet::paintSteps(QPainter& painter, const Panel& panel, const std::vector<Point>& points,
                              const QColor& colour, double width) const
{
    std::array<QList<QLineF>, 3> lines; // firm, doubtful, and the risers between them
    for (size_t slice = 0; slice < points.size(); ++slice) {
        if (!points[slice].value)
            continue;
        const QRectF strip = stripOf(panel, slice, slice + 1);
        const double y = panel.yOf(*points[slice].value);
        lines[points[slice].doubtful ? 1 : 0] << QLineF(strip.left(), y, strip.right(), y);
        if (slice > 0 && points[slice - 1].value && !ofRuns_)
            lines[2] << QLineF(strip.left(), panel.yOf(*points[slice - 1].value), strip.left(), y);
    }
    const std::array pens{QPen(colour, width, Qt::SolidLine, Qt::FlatCap),
                          QPen(colour, width, Qt::DotLine, Qt::FlatCap), QPen(blended(colour, paper_, 0.5), 1)};
    for (size_t i = lines.size(); i-- > 0;) {
        painter.setPen(pens[i]);
        painter.drawLines(lines[i]);
    }
}

void CounterSheet::paintBands(QPainter& painter, const Panel& panel, const Series& series) const
{
    const auto rows = series.rows();
    for (size_t slice = 0; slice < series.combined.size(); ++slice) {
        QRectF strip = stripOf(panel, slice, slice + 1);
        const std::optional<double> highest = worstOf(rows, slice, slice + 1, false).value;
        if (series.combined[slice].isGap && !highest)
            painter.fillRect(strip, gap_);
        const bool spansPlaces = rows.size() > mostLines && highest;
        if (!spansPlaces && (!set_.places.empty() || !series.combined[slice].interval))
            continue;
        const Interval band = spansPlaces ? Interval{*worstOf(rows, slice, slice + 1, true).value, *highest}
                                          : *series.combined[slice].interval;
        strip.setTop(std::max(panel.yOf(band.high), panel.plot.top()));
        strip.setBottom(
            std::clamp(panel.yOf(band.low), strip.top() + 1, std::max(strip.top(), panel.plot.bottom()) + 1));
        painter.fillRect(strip, blended(seriesColour(0, paper_), paper_, rows.size() > 1 ? 0.7 : 0.85));
    }
}

void CounterSheet::paintLines(QPainter& painter, const Panel& panel, const Series& series) const
{
    paintBands(painter, panel, series);
    paintYAxis(painter, panel, series.overall.unit);
    paintXAxis(painter, panel, "");
    if (series.builtin.warningLevel && panel.y.at(*series.builtin.warningLevel) <= 1) {
        const double y = panel.yOf(*series.builtin.warningLevel);
        painter.setPen(QPen(warning_, 1, Qt::DashLine));
        painter.drawLine(QPointF(panel.plot.left(), y), QPointF(panel.plot.right(), y));
        const bool above = y - line_ > panel.plot.top() && series.combined.front().value < series.builtin.warningLevel;
        text(painter, {panel.plot.left() + 4, above ? y - line_ : y, panel.plot.width(), line_}, Qt::AlignLeft,
             tr("warning level %1").arg(number(tickText(*series.builtin.warningLevel, series.overall.unit))), warning_);
    }
    if (showsCombined(series))
        paintSteps(painter, panel, series.combined, seriesColour(0, paper_), 2.5);
    // The first is wider, so that it shows under an equal one.
    for (size_t place = 0; place < series.byPlace.size() && series.byPlace.size() <= mostLines; ++place)
        paintSteps(painter, panel, series.byPlace[place], seriesColour(place + 1, paper_), place == 0 ? 3.5 : 1.5);
}

} // namespace pclens
