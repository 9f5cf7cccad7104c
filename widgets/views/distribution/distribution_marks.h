#pragma once

// Paints the data of a chart of distributions. None of it draws more than a few shapes for each pixel across.

#include "core/present/series/distribution_chart.h"

#include <QPen>
#include <QRectF>

class QPainter;

namespace pclens {

/// Where a viewport lies on the page.
struct PlotArea {
    QRectF box;
    const Viewport* viewport = nullptr;

    [[nodiscard]] double xOf(double value) const { return box.left() + viewport->x.at(value) * box.width(); }
    [[nodiscard]] double yOf(double value) const { return box.bottom() - viewport->y.at(value) * box.height(); }
    [[nodiscard]] double valueAt(double x) const { return viewport->x.valueAt((x - box.left()) / box.width()); }
    /// Whether several values in run order share a pixel, and so become a band.
    [[nodiscard]] bool isCrowded() const { return viewport->x.high - viewport->x.low > box.width(); }
};

/// The pen of a chart's series. Once the colours run out they come again, dashed.
[[nodiscard]] QPen seriesPen(size_t number);
/// Fills `box` with what stands for a series in a legend.
void paintSwatch(QPainter& painter, const QRectF& box, size_t number);

void paintLayer(QPainter& painter, const PlotArea& area, const Overlay& overlay, size_t layer,
                const DistributionStyle& style);

/// The small shape that stands for `marker`.
void paintGlyph(QPainter& painter, QPointF centre, Marker marker, const QColor& colour);

} // namespace pclens
