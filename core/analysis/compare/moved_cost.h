#pragma once

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// Inlining and renaming take cost from one function to another, which would look like a gain and a regression. This
/// gives such rows the verdict Moved, and a remark that names the other function. `judged` are the changes of `rows`,
/// which are in the joined `table`.
void markMovedCost(std::span<ComparedRow> judged, std::span<const RowId> rows, const Table& table,
                   const ComparedRuns& runs);

} // namespace pclens
