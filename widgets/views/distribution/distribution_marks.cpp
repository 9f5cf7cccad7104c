#include "widgets/views/distribution/distribution_marks.h"

#include "widgets/common/colours.h"

#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

using Kind = DistributionStyle::Kind;

/// A bin with one value must show beside one with a million.
constexpr double leastBarHeight = 2;

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

/// Bins that share a pixel become one bar, as tall as the tallest.
QList<QRectF> barsOf(const PlotArea& area, const Overlay& overlay, size_t layer)
{
    const Bins& bins = area.viewport->bins;
    const std::vector<size_t>& counts = area.viewport->counts[layer];
    const auto edgeOf = [&](size_t bin) {
        return std::round(std::clamp(area.xOf(bins.lowerEdge(bin)), area.box.left(), area.box.right()));
    };
    QList<QRectF> bars;
    double left = edgeOf(0);
    size_t tallest = 0;
    for (size_t bin = 0; bin < bins.count; ++bin) {
        tallest = std::max(tallest, counts[bin]);
        const double right = edgeOf(bin + 1);
        if (right == left && (bin + 1 < bins.count || left + 1 > area.box.right()))
            continue;
        const double top = area.yOf(overlay.heightOf(overlay.layers[layer], tallest));
        const double height = tallest > 0 ? std::max(area.box.bottom() - top, leastBarHeight) : 0;
        bars << QRectF(left, area.box.bottom() - height, std::max(1.0, right - left), height);
        left = right;
        tallest = 0;
    }
    return bars;
}

void paintBars(QPainter& painter, const PlotArea& area, const Overlay& overlay, size_t layer)
{
    QPen pen = seriesPen(overlay.layers[layer].number);
    const bool alone = overlay.layers.size() == 1;
    const QList<QRectF> bars = barsOf(area, overlay, layer);
    QList<QLineF> outline;
    double before = area.box.bottom();
    for (const QRectF& bar : bars) {
        if (bar.height() > 0) {
            painter.fillRect(bar.adjusted(0, 0, alone && bar.width() > 4 ? -1 : 0, 0),
                             faded(pen.color(), alone ? 200 : 70));
            outline << QLineF(bar.topLeft(), bar.topRight());
        }
        if (before != bar.top())
            outline << QLineF(bar.left(), before, bar.left(), bar.top());
        before = bar.top();
    }
    if (alone || bars.isEmpty())
        return;
    outline << QLineF(bars.back().topRight(), bars.back().bottomRight());
    pen.setWidthF(1);
    painter.setPen(pen);
    painter.drawLines(outline);
}

void paintCumulative(QPainter& painter, const PlotArea& area, const Layer& layer, bool ofTail)
{
    QPolygonF curve;
    for (int pixel = 0; pixel <= area.box.width(); ++pixel) {
        const double x = area.box.left() + pixel;
        const double value = area.valueAt(x);
        const double share = ofTail ? layer.values->shareFrom(value) : layer.values->shareUpTo(value);
        const double y = std::min(area.yOf(share), area.box.bottom());
        if (curve.isEmpty())
            curve << QPointF(x, y);
        else if (y != curve.back().y() || pixel + 1 > area.box.width())
            curve << QPointF(x, curve.back().y()) << QPointF(x, y);
        if (ofTail && share == 0)
            break; // a logarithmic axis has no place for it
    }
    painter.setPen(seriesPen(layer.number));
    painter.drawPolyline(curve);
}

/// Each pixel across gets a line from its least value to its greatest, and a point at their mean.
void paintBand(QPainter& painter, const PlotArea& area, const Layer& layer)
{
    QPen pen = seriesPen(layer.number);
    const bool logarithmic = area.viewport->y.logarithmic;
    QPolygonF means;
    for (int pixel = 0; pixel < area.box.width(); ++pixel) {
        const double x = area.box.left() + pixel;
        const Extent extent = layer.extentBetween(area.valueAt(x), area.valueAt(x + 1));
        if (extent.count == 0 || (logarithmic && extent.max <= 0))
            continue;
        const double top = area.yOf(extent.max);
        const double bottom = area.yOf(logarithmic ? extent.leastPositive : extent.min);
        painter.fillRect(QRectF(x, top - 1, 1, bottom - top + 2), faded(pen.color(), 110));
        means << QPointF(x + 0.5, std::min(area.yOf(extent.mean), area.box.bottom()));
    }
    pen.setWidthF(1);
    painter.setPen(pen);
    painter.drawPolyline(means);
}

void paintDots(QPainter& painter, const PlotArea& area, const Layer& layer)
{
    const Axis& x = area.viewport->x;
    QPolygonF dots;
    for (size_t i = layer.indexAt(x.low); i < layer.indexAt(x.high); ++i) {
        if (const double value = layer.values->inRunOrder()[i]; value > 0 || !area.viewport->y.logarithmic)
            dots << QPointF(area.xOf(static_cast<double>(layer.ordinalOf(i))), area.yOf(value));
    }
    const QPen pen = seriesPen(layer.number);
    painter.setPen(QPen(faded(pen.color(), 90), 1, pen.style()));
    painter.drawPolyline(dots);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    const double radius = std::clamp(area.box.width() / (x.high - x.low) / 2, 1.5, 3.0);
    for (const QPointF dot : dots)
        painter.drawEllipse(dot, radius, radius);
}

} // namespace

QPen seriesPen(size_t number)
{
    return {seriesColour(number), 2, number < mostLayers / 2 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap};
}

void paintSwatch(QPainter& painter, const QRectF& box, size_t number)
{
    const QPen pen = seriesPen(number);
    painter.fillRect(box, faded(pen.color(), pen.style() == Qt::SolidLine ? 255 : 70));
    painter.setPen(QPen(pen.color(), 1, pen.style()));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

void paintLayer(QPainter& painter, const PlotArea& area, const Overlay& overlay, size_t layer,
                const DistributionStyle& style)
{
    const Layer& source = overlay.layers[layer];
    if (source.count() == 0)
        return;
    painter.save();
    if (style.kind == Kind::Bars) {
        paintBars(painter, area, overlay, layer);
    } else if (style.kind == Kind::Cumulative) {
        paintCumulative(painter, area, source, style.logCounts);
    } else if (area.isCrowded()) {
        paintBand(painter, area, source);
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        paintDots(painter, area, source);
    }
    painter.restore();
}

void paintGlyph(QPainter& painter, QPointF centre, Marker marker, const QColor& colour)
{
    painter.save();
    painter.translate(centre);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    switch (marker) {
    case Marker::Mean: painter.drawPolygon(QPolygonF({{-5, -4}, {5, -4}, {0, 5}})); break;
    case Marker::Median: painter.drawPolygon(QPolygonF({{-5, 0}, {0, -5}, {5, 0}, {0, 5}})); break;
    case Marker::Mode: painter.drawRect(QRectF(-3.5, -3.5, 7, 7)); break;
    case Marker::First:
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 3.5, 3.5);
        break;
    case Marker::ExpectedCount:
        painter.drawRect(QRectF(-7, -0.5, 6, 1));
        painter.drawRect(QRectF(1, -0.5, 6, 1));
        break;
    }
    painter.restore();
}

} // namespace pclens
