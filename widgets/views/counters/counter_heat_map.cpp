// A counter sheet's heat maps of CPUs over time.

#include "core/present/series/axis.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/views/counters/counter_sheet.h"

#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

/// Viridis, which reads in order in grey and with any common colour blindness.
QColor heatColour(double part)
{
    constexpr std::array<QRgb, 5> stops{0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};
    const double position = std::clamp(part, 0.0, 0.9999) * (stops.size() - 1);
    const auto below = static_cast<size_t>(position);
    return blended(stops[below], stops[below + 1], position - std::floor(position));
}

} // namespace

void CounterSheet::paintHeatMap(QPainter& painter, const Panel& panel, const Series& series) const
{
    const auto rows = series.rows();
    const double height = panel.plot.height() / static_cast<double>(rows.size());
    const auto rowStride = static_cast<size_t>(std::ceil(2 / height));
    const auto stride = static_cast<size_t>(std::ceil(3 * set_.grid.count / panel.plot.width()));
    const auto topOf = [&](size_t row) { return panel.plot.top() + height * static_cast<double>(row); };
    for (size_t row = 0; row < rows.size(); row += rowStride) {
        const auto some = rows.subspan(row, std::min(rowStride, rows.size() - row));
        for (size_t slice = 0; slice < set_.grid.count; slice += stride) {
            const size_t end = std::min<size_t>(slice + stride, set_.grid.count);
            const Point point = worstOf(some, slice, end, series.metric.higherIsBetter);
            QRectF cell = stripOf(panel, slice, end);
            cell.setTop(topOf(row));
            cell.setBottom(topOf(row + some.size()));
            const QColor colour = point.value ? heatColour(panel.y.at(*point.value)) : gap_;
            if (point.value || point.isGap)
                painter.fillRect(cell, colour);
            if (point.value && point.doubtful)
                painter.fillRect(cell.adjusted(0, cell.height() - std::min(4.0, cell.height() / 3), 0, 0),
                                 blended(colour, Qt::white, 0.65));
        }
    }
    for (size_t row = 0; row < rows.size(); row += static_cast<size_t>(std::ceil(line_ / height)))
        text(painter,
             {panel.heading.left(), topOf(row) + (height - line_) / 2, panel.plot.left() - panel.heading.left() - 5,
              line_},
             Qt::AlignRight, series.isCombined() ? tr("all") : shown(set_.places[row]), dim_);
    paintXAxis(painter, panel, "");
    paintColourBar(painter, panel, series);
}

void CounterSheet::paintColourBar(QPainter& painter, const Panel& panel, const Series& series) const
{
    const QRectF bar(panel.plot.right() + 8, panel.plot.top(), 8, panel.plot.height());
    QLinearGradient colours(bar.bottomLeft(), bar.topLeft());
    for (const double stop : {0.0, 0.25, 0.5, 0.75, 1.0})
        colours.setColorAt(stop, heatColour(stop));
    painter.fillRect(bar, colours);
    for (const double tick : panel.y.ticks(bar.height() / (1.6 * line_)))
        text(painter, {bar.right() + 5, panel.yOf(tick) - line_ / 2, 200, line_}, Qt::AlignLeft,
             number(tickText(tick, series.overall.unit)), dim_);
    if (series.builtin.warningLevel && panel.y.at(*series.builtin.warningLevel) <= 1)
        painter.fillRect(QRectF(bar.left() - 4, panel.yOf(*series.builtin.warningLevel) - 1, bar.width() + 8, 2),
                         warning_);
}

} // namespace pclens
