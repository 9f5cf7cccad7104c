#pragma once

#include "core/query/sample_scan.h"
#include "core/query/table.h"

namespace pclens {

/// The rule that chooses each function, or PruneRule::Small; empty if the query has no rule on. A rule chooses nothing
/// where the profile cannot tell whether it applies.
[[nodiscard]] IdVector<FunctionId, PruneRule> rulesFor(const Dataset& dataset, const Query& query, Progress& progress,
                                                       ScanCache& cache);

/// Whether the profile has the events that `rule` goes by.
[[nodiscard]] bool canApply(const Profile& profile, PruneRule rule);

} // namespace pclens
