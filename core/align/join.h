#pragma once

// The tables that one query gave on several runs, as one table with cells for each run.

#include "core/align/line_matcher.h"
#include "core/query/table.h"

namespace pclens {

/// A query's result on one of Runs::all.
struct RunTable {
    size_t run = 0;
    Table table;
};

struct JoinedTable {
    /// It has every row of every run, and their cells in Table::runs.
    Table table;
    /// For each of those and each row, the run's own row, or none. Where threads share a name, it is the first.
    std::vector<IdVector<RowId, RowId>> origins{};
    /// Rows that stand for the same thing have the same number, wherever they are in a tree.
    IdVector<RowId, uint32_t> ids{};
    /// False where the runs' cells say nothing of the row: it gathers others, is one of several threads of one name, is
    /// of a key that the runs were not asked for, or lies where a tree was cut off.
    IdVector<RowId, bool> matched{};
};

/// Adds `tables`, which have one metric and are not pruned, to `shown`. Its rows keep their ids and their cells, and
/// those that it lacks follow without cost. It may have no rows but the total.
[[nodiscard]] JoinedTable joinTables(const Runs& runs, RunTable shown, std::span<const RunTable> tables,
                                     const LineMatcher& lines, Progress& progress);

/// One like `table` without rows, but with empty cells for `rows` of them.
[[nodiscard]] Table emptyCells(const Table& table, size_t rows);

} // namespace pclens
