#pragma once

#include "core/present/function_boxes.h"

namespace pclens {

/// Where a row of a call tree stands in a flame graph.
struct FlameBox {
    RowId row;
    uint32_t depth = 0; ///< 0 for the total.
    Interval x{};       ///< Within 0 to 1.
};

/// A module has its tone and a function its shade, so that neighbours stand apart and a function always looks the same.
[[nodiscard]] Ink moduleInk(const Dataset& dataset, Site site);

/// See sizeAndColour().
[[nodiscard]] Query flameQuery(const Profile& profile, const Metric& width, std::optional<Metric> colour,
                               const Scope& scope, bool inverted, const Pruning& pruning);

/// The rows that are needed to draw all of a flame graph so many pixels wide.
[[nodiscard]] TreeDetail flameDetail(int pixels);

/// A call tree whose rows are as wide as ownSizesOf() says, with their callees. To zoom to a frame is to show only its
/// stretch of x. Making one looks at every row; all else looks only at those that are in sight.
class FlameGraph {
public:
    explicit FlameGraph(std::shared_ptr<const Table> tree, std::string_view search = {});

    [[nodiscard]] const Table& table() const { return boxes_.table(); }
    /// The share of the functions that the search found, counting nested ones once.
    [[nodiscard]] std::optional<double> foundShare() const { return foundShare_; }

    /// Level by level from left to right, cut to `x`, less those narrower than the part `narrowest` of it. A folded row
    /// is one box until it fills `x`.
    [[nodiscard]] std::vector<FlameBox> boxesIn(Interval x, double narrowest) const;
    [[nodiscard]] Interval stretchOf(RowId row) const;
    /// The names from the root to the frame that `x` is zoomed to or lies in, a line each.
    [[nodiscard]] std::string pathTo(Interval x) const;
    /// The row of such a path, perhaps from another table, as far as it leads.
    [[nodiscard]] RowId rowAt(std::string_view path) const;

    /// Adds to `detail` the rows that are needed to draw `x` so many pixels wide. Returns whether it lacked any.
    bool askForRowsIn(Interval x, int pixels, TreeDetail& detail) const;

    /// Its items are the indices of rows.
    friend Plot flamePlot(const std::shared_ptr<const FlameGraph>& flame);

private:
    /// As boxesIn(), with those of RowKind::Unlisted.
    [[nodiscard]] std::vector<FlameBox> allBoxesIn(Interval x, double narrowest) const;

    FunctionBoxes boxes_;
    IdVector<RowId, double> widths_;
    std::optional<double> foundShare_;
};

[[nodiscard]] Plot flamePlot(const std::shared_ptr<const FlameGraph>& flame);
[[nodiscard]] Plot flamePlot(Table tree, std::string_view search = {});

/// From `row` down, each heaviest child for as long as it outweighs the cost that stays in its parent.
[[nodiscard]] std::vector<RowId> hotPath(const Table& table, RowId row, size_t metric);

} // namespace pclens
