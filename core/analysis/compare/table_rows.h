#pragma once

#include "core/analysis/compare/runs.h"

namespace pclens {

/// Fills in the rows, the total and the noise of `comparison`, from a table of sums for each run.
void compareTables(const Runs& runs, Comparison& comparison, Progress& progress);

} // namespace pclens
