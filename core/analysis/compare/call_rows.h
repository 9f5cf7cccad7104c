#pragma once

#include "core/analysis/compare/run_rows.h"

namespace pclens {

/// Fills in the rows, the roll-up, the total and the noise of `comparison`.
void compareCalls(ComparedRuns& runs, Comparison& comparison, Progress& progress);

/// What the calls of each name take in a run, and last their total. A row has the name that the last label gives it.
[[nodiscard]] TestedRows testSumsOfCalls(const ComparedRuns& runs, const ComparisonRequest& request,
                                         Progress& progress);

} // namespace pclens
