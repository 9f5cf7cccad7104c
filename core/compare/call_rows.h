#pragma once

#include "core/compare/runs.h"

namespace pclens {

/// The events of timings that measure something: all that have values, but for columns that number the rows.
[[nodiscard]] std::vector<EventId> measuredEvents(const Profile& profile);

/// Whether the runs are timings that the request leaves as single measurements, rather than turning them into a sum
/// for each run. A formula has a value for each call if its columns pair up.
[[nodiscard]] bool comparesCalls(const Runs& runs, const ComparisonRequest& request, Progress& progress);

/// Fills in the rows, the roll-up, the total and the noise of `comparison`.
void compareCalls(Runs& runs, Comparison& comparison, Progress& progress);

} // namespace pclens
