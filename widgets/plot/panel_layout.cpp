#include "widgets/plot/panel_layout.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace pclens {
namespace {

/// How far, in pixels, the pointer may miss.
constexpr double reach = 12;
constexpr double tooFar = 1e12;

/// Negative where the two stretches overlap.
double gapBetween(double low, double high, double otherLow, double otherHigh)
{
    return std::max(low - otherHigh, otherLow - high);
}

double distanceToPath(QPointF point, const QPolygonF& path)
{
    double least = tooFar;
    for (qsizetype i = 1; i < path.size(); ++i) {
        const QPointF step = path[i] - path[i - 1];
        const double part =
            QPointF::dotProduct(point - path[i - 1], step) / std::max(QPointF::dotProduct(step, step), 1e-9);
        least = std::min(least, QLineF(point, path[i - 1] + std::clamp(part, 0.0, 1.0) * step).length());
    }
    return least;
}

/// Bars and lines answer for their whole column or row, though only after whatever is nearer.
double distanceTo(const ItemPlace& spot, QPointF point, const PanelLayout& layout)
{
    const QRectF box = spot.place.normalized();
    const double dx = std::max(0.0, gapBetween(box.left(), box.right(), point.x(), point.x()));
    const double dy = std::max(0.0, gapBetween(box.top(), box.bottom(), point.y(), point.y()));
    const double distance =
        spot.shape == Mark::Shape::Arrows ? distanceToPath(point, spot.path) + 3 : std::hypot(dx, dy);
    if (spot.shape == Mark::Shape::Boxes) {
        const bool inLine = layout.isSideways() ? dy == 0 : !layout.hasRows() && dx < 1;
        return distance < 1 || inLine ? distance + (distance < 1 ? 3 : reach) : tooFar;
    }
    if ((spot.shape == Mark::Shape::Line || spot.shape == Mark::Shape::Steps) && !layout.panel->zoomsY)
        return dx < reach ? 4 * reach * dx + dy : tooFar;
    return distance < reach ? distance : tooFar;
}

} // namespace

double PixelScale::pixelOf(double value) const
{
    return std::clamp(from + partOf(*scale, range, value) * (to - from), -1e6, 1e6);
}

double PixelScale::valueAt(double pixel) const
{
    return pclens::valueAt(*scale, range, (pixel - from) / (to - from));
}

std::optional<Interval> PixelScale::between(double one, double other) const
{
    const double first = partOf(*scale, whole, valueAt(one));
    const double second = partOf(*scale, whole, valueAt(other));
    const double size = std::abs(second - first);
    if (size > 0.999)
        return std::nullopt;
    const double low = std::clamp(std::min(first, second), 0.0, 1 - size);
    const Interval result{pclens::valueAt(*scale, whole, low), pclens::valueAt(*scale, whole, low + size)};
    // Any closer, and a double could not tell pixels apart.
    return size > 1e-12 && result.high - result.low > 1e-11 * std::abs(result.high) ? result : range;
}

std::vector<const Mark*> PanelLayout::marks() const
{
    std::vector<const Mark*> all;
    for (const std::vector<Mark>* list : {&panel->marks, &detail}) {
        for (const Mark& mark : *list)
            all.push_back(&mark);
    }
    return all;
}

std::optional<QRectF> PanelLayout::placeOf(const Mark& mark, const Datum& datum) const
{
    QRectF place(QPointF(x.pixelOf(datum.x.low), y.pixelOf(datum.y.low)),
                 QPointF(x.pixelOf(datum.x.high), y.pixelOf(datum.y.high)));
    if (mark.shape == Mark::Shape::Rules && datum.x.isBounded())
        place = {place.left(), area.top(), 0, area.height()};
    else if (mark.shape == Mark::Shape::Rules)
        place = {area.left(), place.top(), area.width(), 0};
    return std::isnan(place.width() + place.height() + place.x() + place.y()) ? std::nullopt : std::optional(place);
}

QPolygonF PanelLayout::pathOf(const Datum& datum) const
{
    QPolygonF path{{x.pixelOf(datum.x.low), y.pixelOf(datum.y.low)}};
    for (const PlotPoint& point : datum.via)
        path << QPointF(x.pixelOf(point.x), y.pixelOf(point.y));
    return path << QPointF(x.pixelOf(datum.x.high), y.pixelOf(datum.y.high));
}

void PanelLayout::keepProportion(std::optional<Interval> xZoom, std::optional<Interval> yZoom, double line)
{
    x.range = xZoom.value_or(x.whole);
    y.range = yZoom.value_or(y.whole);
    const double unit = std::min({area.width() / (x.range.high - x.range.low),
                                  area.height() / (y.range.high - y.range.low), yZoom ? 8 * line : line});
    for (PixelScale* along : {&x, &y}) {
        const double middle = (along->range.low + along->range.high) / 2;
        const double half = std::abs(along->to - along->from) / unit / 2;
        along->range = {middle - half, middle + half};
    }
}

std::vector<ItemPlace> PanelLayout::items() const
{
    std::vector<ItemPlace> all;
    for (double row = 0; const PlotItem item : panel->y.items) {
        const QRectF place(QPointF(left, y.pixelOf(row - 0.5)), QPointF(area.left(), y.pixelOf(row + 0.5)));
        if (item != noItem)
            all.push_back({.item = item, .place = place.normalized(), .isName = true});
        ++row;
    }
    for (const Mark* mark : marks()) {
        for (const Datum& datum : mark->data) {
            const std::optional<QRectF> place = datum.item == noItem ? std::nullopt : placeOf(*mark, datum);
            if (place)
                all.push_back({datum.item, place->normalized(), mark->shape});
            if (place && mark->shape == Mark::Shape::Arrows)
                all.back().path = pathOf(datum);
        }
    }
    return all;
}

PlotItem PanelLayout::itemAt(QPointF point) const
{
    for (const ItemPlace& entry : legend) {
        if (entry.place.contains(point))
            return entry.item;
    }
    const bool onNames = isSideways() && point.x() >= left && point.x() < area.left();
    if (!area.contains(onNames ? area.left() : point.x(), point.y()))
        return noItem;
    PlotItem nearest = noItem;
    double least = tooFar / 2;
    for (const ItemPlace& spot : items()) {
        const double distance =
            panel->y.items.empty() || spot.isName == onNames ? distanceTo(spot, point, *this) : tooFar;
        // Of those under the pointer, the last is on top.
        if (distance <= least) {
            least = distance;
            nearest = spot.item;
        }
    }
    return nearest;
}

PlotItem PanelLayout::neighbourOf(const ItemPlace& start, QPoint direction) const
{
    const QRectF from = start.place.normalized();
    const bool sideways = direction.x() != 0;
    const bool keepsInLine = !panel->zoomsY && (sideways ? hasRows() : !isSideways());
    PlotItem nearest = noItem;
    std::pair least(tooFar, 0.0);
    for (const ItemPlace& spot : items()) {
        const QRectF to = spot.place.normalized();
        const double ahead = QPointF::dotProduct(to.center() - from.center(), direction);
        const double aside = sideways ? gapBetween(from.top(), from.bottom(), to.top(), to.bottom())
                                      : gapBetween(from.left(), from.right(), to.left(), to.right());
        const bool inLine = aside < -1e-6 || (!sideways && to.center().x() == from.center().x());
        // A curved arrow is reached by its label.
        if (spot.item == start.item || spot.path.size() > 2 || ahead < 1e-6 || (keepsInLine && !inLine))
            continue;
        // Of those that are as near, the widest comes first, such as a frame's costliest callee.
        const std::pair rank(std::round(64 * ahead) / 64 + std::max(aside, 0.0) * (panel->zoomsY ? 2 : 1e-4),
                             -to.width());
        if (rank < least) {
            least = rank;
            nearest = spot.item;
        }
    }
    return nearest;
}

} // namespace pclens
