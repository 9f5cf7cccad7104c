#pragma once

#include "core/present/arrangement.h"

#include <QSet>

namespace pclens {

/// QTreeView recurses once for each level, and walks up all of them for each row.
inline constexpr uint32_t deepestNesting = 200;

/// An arrangement that is safe to show however deep it is: a row at deepestNesting lists all that is below it, in the
/// order of the tree.
struct ShownTree : Arrangement {
    IdVector<RowId, RowId> parents{};
    IdVector<RowId, uint32_t> levels{}; ///< In the table. The top rows have 1.
};

[[nodiscard]] ShownTree shownTreeOf(const Table& table, Arrangement arrangement);

/// A hash of the names from the top down to a row, by which it is found again in the next table. The total has 0.
using RowPath = size_t;

[[nodiscard]] RowPath extendedPath(RowPath parent, const Table& table, RowId row);
/// The rows with children that are reached through `paths` alone, parents first. It names all their siblings.
[[nodiscard]] std::vector<RowId> rowsAlong(const QSet<RowPath>& paths, const Table& table, const ShownTree& tree);

} // namespace pclens
