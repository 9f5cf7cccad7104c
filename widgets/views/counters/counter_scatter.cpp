// A counter sheet's plots of numerators against denominators.

#include "core/query/short_name.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/views/counters/counter_sheet.h"

#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

constexpr size_t mostNamedDots = 12;

} // namespace

void CounterSheet::paintScatter(QPainter& painter, const Panel& panel, const Scatter& scatter) const
{
    const QRectF& plot = panel.plot;
    paintYAxis(painter, panel, scatter.numerator.unit);
    paintXAxis(painter, panel, scatter.denominator.unit);
    text(painter, panel.heading.translated(0, 1.2 * line_), Qt::AlignLeft,
         QStringLiteral("↑ ") + shown(scatter.numerator.name), ink_);
    text(painter, {plot.left(), plot.bottom() + line_ + 3, plot.width(), line_}, Qt::AlignRight,
         shown(scatter.denominator.name) + QStringLiteral(" →"), ink_);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [ratio, colour] :
         {std::pair(scatter.ratio.overall.value, dim_), std::pair(scatter.ratio.builtin.warningLevel, warning_)}) {
        const double slope = ratio.value_or(0) / scatter.factor;
        const double from = std::max(panel.x.low, panel.y.low / slope);
        const double to = std::min(panel.x.high, panel.y.high / slope);
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        if (slope > 0 && from < to && panel.x.logarithmic == panel.y.logarithmic)
            painter.drawLine(QPointF(panel.xOf(from), panel.yOf(slope * from)),
                             QPointF(panel.xOf(to), panel.yOf(slope * to)));
    }
    // Dots that would cover each other are drawn once.
    const auto width = static_cast<size_t>(plot.width()) + 2;
    std::vector<bool> taken(width * (static_cast<size_t>(plot.height()) + 2));
    std::vector<QRectF> labels;
    for (const Scatter::Dot& dot : scatter.dots) {
        const QPointF centre(panel.xOf(dot.denominator), panel.yOf(dot.numerator));
        const QPoint cell = ((centre - plot.topLeft()) / 2).toPoint();
        const size_t index = static_cast<size_t>(cell.y()) * width + static_cast<size_t>(cell.x());
        if (index >= taken.size() || taken[index])
            continue;
        taken[index] = true;
        const QColor colour = scatter.ratio.warnsOf(dot.ratio.value) ? warning_ : seriesColour(0, paper_);
        painter.setPen(QPen(colour, 1.2));
        painter.setBrush(dot.ratio.doubtful ? QBrush() : QBrush(colour));
        painter.drawEllipse(centre, 3.2, 3.2);
        if (labels.size() == mostNamedDots || (!scatter.functions && scatter.dots.size() > mostNamedDots))
            continue;
        const QString name = shown(shortName(Key::Function, dot.name, 24));
        QRectF label(centre + QPointF(7, -line_ / 2), QSizeF(metrics_.horizontalAdvance(name), line_));
        if (label.right() > plot.right())
            label.moveRight(centre.x() - 7);
        const auto isUnder = [&](const Scatter::Dot& other) {
            return label.adjusted(-3, 0, 3, 0).contains(panel.xOf(other.denominator), panel.yOf(other.numerator));
        };
        if (std::ranges::none_of(labels, [&](const QRectF& other) { return other.intersects(label); }) &&
            std::ranges::none_of(scatter.dots | std::views::take(200), isUnder))
            text(painter, labels.emplace_back(label), Qt::AlignLeft, name, ink_);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace pclens
