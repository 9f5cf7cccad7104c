#pragma once

// Naming the rows of a call tree in a TreeDetail, so that they are found again under other filters.

#include "core/query/table.h"
#include "core/support/hash.h"

namespace pclens {

inline constexpr uint64_t pathOfTotal = 0;

/// A hash of the functions from the top. If two paths have the same, more is listed than was asked for.
[[nodiscard]] inline uint64_t pathBelow(uint64_t path, FunctionId function)
{
    return MixingHash()(std::tuple(path + 1, function));
}

/// `row` is a plain one, in a tree without a baseline.
[[nodiscard]] uint64_t pathTo(const Table& tree, RowId row);

/// Whether some of the row's children are summed in one of RowKind::Unlisted.
[[nodiscard]] bool hasUnlisted(const Table& tree, RowId row);

/// Asks for the children of `row`, and below it for the rows with `share` of its weight. Returns whether that is news.
bool openRow(TreeDetail& detail, const Table& tree, RowId row, double share);

/// The row of `other` with the path of `row`, or with as much of it as `other` has. Both are of one code map.
[[nodiscard]] RowId counterpartOf(const Table& tree, RowId row, const Table& other);

} // namespace pclens
