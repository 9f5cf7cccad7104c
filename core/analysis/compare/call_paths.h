#pragma once

// The call trees of all the runs as one tree.

#include "core/analysis/compare/runs.h"
#include "core/query/table.h"

namespace pclens {

/// A call path in any of the runs. Each pair of figures is of the baseline and of the last label.
struct CallPath {
    std::vector<std::pair<size_t, RowId>> rows{}; ///< Each a run and a row of its tree. None lies under another.
    std::map<size_t, size_t> children{};          ///< From a number for the function to the path.
    std::array<double, 2> self{};                 ///< Per run.
    std::array<double, 2> inclusive{};
    std::array<uint64_t, 2> samples{};
};

/// The first is the root.
using CallPaths = std::vector<CallPath>;

/// `trees` has a table of the shape TopDown for each run.
[[nodiscard]] CallPaths callPathsOf(const Runs& runs, const std::vector<Table>& trees, Progress& progress);

/// A tail call or other inlining takes a frame off the stacks of one build, and all that it calls would then be two
/// paths: one added and one removed. This takes out each frame that spends most of its cost in calls that the other
/// label makes without it. Its caller gets its callees and its self cost, so no other path's cost changes.
///
/// It looks at `levels` levels, and returns the paths that it took out, the costliest first. If the runs are `sampled`,
/// a few samples prove nothing.
[[nodiscard]] std::vector<size_t> spliceWrappers(CallPaths& paths, bool sampled, uint32_t levels, Progress& progress);

} // namespace pclens
