#pragma once

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// A tail call or other inlining takes a frame off the stacks of one build, and all that it calls would then be two
/// paths: one added and one removed. This takes out of a call tree each frame that spends most of its cost in calls
/// that the other label makes without it. Its caller gets its callees and its self cost, so no other path's cost
/// changes. A note names those frames, the costliest first.
void spliceWrappers(JoinedTable& tree, const ComparedRuns& runs, Progress& progress);

} // namespace pclens
