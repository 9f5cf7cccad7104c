#pragma once

#include "core/analysis/compare/runs.h"

namespace pclens {

/// Fills in the rows, the roll-up, the total and the noise of `comparison`.
void compareCalls(Runs& runs, Comparison& comparison, Progress& progress);

} // namespace pclens
