#pragma once

#include "core/analysis/compare/compared_runs.h"
#include "core/stats/shared_change.h"

namespace pclens {

/// What one sampled run a side shows of its noise. It comes from the self cost of all functions, whatever the rows and
/// the filters are, so that every view has the same.
struct SingleRuns {
    SharedChange shared;
    std::array<uint64_t, 2> samples{}; ///< All of the baseline and of the last label.
    /// The functions that stand out make most of the total's change, which is then as real as they are.
    bool explainsTotal = false;
};

/// Nothing if the baseline or the last label has repeats, or the metric is not sampled.
[[nodiscard]] std::optional<SingleRuns> singleRunsOf(const ComparedRuns& runs, Progress& progress);

} // namespace pclens
