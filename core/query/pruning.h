#pragma once

#include "core/query/thread_costs.h"
#include "core/support/progress.h"

namespace pclens {

/// Folds insignificant rows into one under each parent, within the budgets of the table's query.
///
/// Rows are tried smallest first, those that `rules` names before the others. A row goes, with all below it, if no
/// thread has then lost more than the budget of any additive metric; one that does not fit is skipped. `rules` is empty
/// or has an entry for each function.
[[nodiscard]] Table pruned(const Table& table, const ThreadCosts& costs, const IdVector<FunctionId, PruneRule>& rules,
                           Progress& progress);

} // namespace pclens
