#pragma once

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// Fills in the rows, the total and the noise of `comparison`, from a table of sums for each run.
void compareTables(const ComparedRuns& runs, Comparison& comparison, Progress& progress);

} // namespace pclens
