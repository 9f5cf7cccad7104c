#pragma once

// The geometry and the heat of a flame graph. Its table is a call tree whose first metric is the width; a second
// metric, if there is one, is the colour.

#include "core/query/table.h"

namespace pclens {

struct FlameBox {
    RowId row;
    uint32_t depth = 0; ///< 0 for the total.
    double left = 0;    ///< From 0 to 1.
    double width = 1;
};

/// A ratio has no width: the event that stands for its size is then the width, and the ratio the colour.
[[nodiscard]] Query flameQuery(const Profile& profile, const Metric& width, std::optional<Metric> colour,
                               const Scope& scope, bool inverted, const Pruning& pruning);

/// Whether widths can be negative. A box then spans the gains and the losses in it, and its value is what they leave.
[[nodiscard]] bool isDifference(const Table& table);

/// The boxes with `zoomed` and all above it at full width, less those narrower than `narrowest`. A folded row is one
/// box until it is zoomed into.
[[nodiscard]] std::vector<FlameBox> layOutFlame(const Table& table, RowId zoomed, double narrowest);

/// How the colour metric of `row` compares with that of the total: -1 at half or less, 0 when equal and 1 at twice or
/// more. An additive metric is taken per unit of width. Nothing if there is no value, or too few samples to tell.
[[nodiscard]] std::optional<double> heatOf(const Table& table, RowId row);

struct FlameMatches {
    IdVector<RowId, bool> rows;
    double share = 0; ///< Of the width, counting nested matches once.
};

/// The rows whose names contain `text`, in any letter case.
[[nodiscard]] FlameMatches searchFlame(const Table& table, std::string_view text);

/// From `row` down, each heaviest child for as long as it outweighs the cost that stays in its parent.
[[nodiscard]] std::vector<RowId> hotPath(const Table& table, RowId row, size_t metric);

} // namespace pclens
