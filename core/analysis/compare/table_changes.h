#pragma once

#include "core/analysis/baseline.h"
#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// The joined table with a verdict for each row, from its cells for the runs. `metric` is the compared one among its
/// own.
[[nodiscard]] Table judged(JoinedTable joined, size_t metric, const ComparedRuns& runs,
                           const ComparisonRequest& request, Progress& progress);

} // namespace pclens
