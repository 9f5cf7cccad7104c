#include "widgets/plot/legend.h"

#include <QPainter>

namespace pclens {
namespace {

double sideOf(const QFontMetricsF& metrics)
{
    return 0.75 * metrics.height();
}

/// The line of each entry, and where on it the entry starts.
std::vector<std::pair<int, double>> startsOf(const Legend& legend, const QFontMetricsF& metrics, double width)
{
    std::vector<std::pair<int, double>> starts;
    int line = 0;
    double x = 0;
    for (const auto& [colour, text] : legend) {
        if (x > 0 && !text.isEmpty() && x + 1.4 * sideOf(metrics) + metrics.horizontalAdvance(text) > width) {
            ++line;
            x = 0;
        }
        starts.emplace_back(line, x);
        x += metrics.horizontalAdvance(text) + 3 * sideOf(metrics);
    }
    return starts;
}

} // namespace

int linesOf(const Legend& legend, const QFontMetricsF& metrics, double width)
{
    return legend.empty() ? 0 : startsOf(legend, metrics, width).back().first + 1;
}

void paintLegend(QPainter& painter, const QRectF& place, const Legend& legend, const QPalette& palette)
{
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double side = sideOf(metrics);
    const std::vector<std::pair<int, double>> starts = startsOf(legend, metrics, place.width());
    painter.setPen(palette.color(QPalette::Text));
    for (size_t i = 0; const auto& [colour, text] : legend) {
        const auto [line, x] = starts[i++];
        const QPointF at = place.topLeft() + QPointF(x, (line + 0.5) * place.height() / (starts.back().first + 1));
        if (colour.isValid())
            painter.fillRect(QRectF(at.x(), at.y() - side / 2, side, side), colour);
        painter.drawText(at + QPointF(colour.isValid() ? 1.4 * side : 0, (metrics.ascent() - metrics.descent()) / 2),
                         text);
    }
}

} // namespace pclens
