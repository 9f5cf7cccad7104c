#pragma once

#include "core/compare/runs.h"

namespace pclens {

/// Whether the runs are timings that the request leaves as single measurements, rather than turning them into a
/// formula's value or a sum for each run.
[[nodiscard]] bool comparesCalls(const Runs& runs, const ComparisonRequest& request);

/// Fills in the rows, the roll-up, the total and the noise of `comparison`.
void compareCalls(Runs& runs, Comparison& comparison, Progress& progress);

} // namespace pclens
