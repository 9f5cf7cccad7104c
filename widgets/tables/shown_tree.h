#pragma once

#include "core/query/arrangement.h"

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

} // namespace pclens
