#pragma once

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// Where functions have changed, this says how: it fills in the findings and the lines of `comparison`, and adds to a
/// row's `changed` how its hottest loop differs. It looks at the first run of the baseline and of the last label.
void explainChanges(const ComparedRuns& runs, Comparison& comparison, Progress& progress);

} // namespace pclens
