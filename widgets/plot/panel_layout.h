#pragma once

#include "core/present/plot.h"

#include <QPolygonF>
#include <QRectF>

namespace pclens {

/// The stretch of a scale that is in sight, laid along pixels.
struct PixelScale {
    const Scale* scale = nullptr;
    Interval whole{}; ///< What there is to see.
    Interval range{};
    double from = 0; ///< The pixel of the range's low end.
    double to = 1;

    /// What is far outside is brought closer, so that it is safe to draw to.
    [[nodiscard]] double pixelOf(double value) const;
    [[nodiscard]] double valueAt(double pixel) const;
    /// The range between two pixels, moved and cut to lie within the whole. Nothing if that is all of it.
    [[nodiscard]] std::optional<Interval> between(double one, double other) const;
};

/// Where an item is drawn.
struct ItemPlace {
    PlotItem item = noItem;
    QRectF place{};
    Mark::Shape shape = Mark::Shape::Boxes;
    bool isName = false; ///< Of a category, beside the axis.
    QPolygonF path{};    ///< Of an arrow.
};

/// A panel at one size and zoom: where its data are, and what is where.
struct PanelLayout {
    const Panel* panel = nullptr;
    QRectF area{};   ///< Within the axes.
    double left = 0; ///< Where the names of categories start.
    PixelScale x{};
    PixelScale y{};
    std::vector<Mark> detail{};
    std::vector<ItemPlace> legend{}; ///< The entries of marks that are one item each.

    /// The panel's own and the detail.
    [[nodiscard]] std::vector<const Mark*> marks() const;
    /// Whether values run along x.
    [[nodiscard]] bool isSideways() const { return panel->y.kind == Scale::Kind::Categories; }
    /// Whether y only sorts things into rows.
    [[nodiscard]] bool hasRows() const { return isSideways() || panel->y.kind == Scale::Kind::Hidden; }
    /// Not normalised, so an arrow runs from the top left to the bottom right. Nothing for a datum without a value.
    [[nodiscard]] std::optional<QRectF> placeOf(const Mark& mark, const Datum& datum) const;
    /// The points of an arrow, from its tail to its tip.
    [[nodiscard]] QPolygonF pathOf(const Datum& datum) const;
    /// Widens one of the ranges until a unit is as long in both. Without a zoom it is at most `line` pixels long.
    void keepProportion(std::optional<Interval> xZoom, std::optional<Interval> yZoom, double line);
    /// In the order of drawing, also those that are out of sight.
    [[nodiscard]] std::vector<ItemPlace> items() const;
    [[nodiscard]] PlotItem itemAt(QPointF point) const;
    /// The next item in a direction, like (1, 0) for right.
    [[nodiscard]] PlotItem neighbourOf(const ItemPlace& start, QPoint direction) const;
};

} // namespace pclens
