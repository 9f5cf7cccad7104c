#pragma once

#include "core/query/sample_scan.h"
#include "core/query/thread_costs.h"

namespace pclens {

/// Folds insignificant rows into one under each parent, within the budgets of the table's query.
///
/// Rows are tried smallest first, those that `rules` names before the others. A row goes, with all below it, if no
/// thread has then lost more than the budget of any additive metric; one that does not fit is skipped. `rules` is empty
/// or has an entry for each function.
[[nodiscard]] Table pruned(const Table& table, const ThreadCosts& costs, const IdVector<FunctionId, PruneRule>& rules,
                           Progress& progress);

/// The rule that chooses each function, or PruneRule::Small; empty if the query has no rule on. A rule chooses nothing
/// where the profile cannot tell whether it applies.
[[nodiscard]] IdVector<FunctionId, PruneRule> rulesFor(const Dataset& dataset, const Query& query, Progress& progress,
                                                       ScanCache& cache);

/// Whether the profile has the events that `rule` goes by.
[[nodiscard]] bool canApply(const Profile& profile, PruneRule rule);

} // namespace pclens
