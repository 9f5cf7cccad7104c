#pragma once

// A flame graph of how the cost of each call path changed, on absolute values.

#include "core/analysis/compare/comparison.h"

namespace pclens {

struct DifferenceBox {
    ComparedRow row{}; ///< The path's inclusive cost, under the name of its last function.
    uint32_t depth = 0;
    double left = 0; ///< From 0 to 1.
    /// Each path is as wide as the larger of its own costs before and after, plus its callees. So what was removed
    /// shows as well as what was added.
    double width = 1;
};

struct FlameDifference {
    std::string metric{};               ///< For a ratio it is the event that stands for its size.
    std::vector<DifferenceBox> boxes{}; ///< Level after level from the total, without those too narrow to see.
    uint32_t levelsLeftOut = 0;
    /// The functions that are left out somewhere, the costliest first. See spliceWrappers().
    std::vector<std::string> wrappers{};
};

/// Throws Error as compareRuns() does, and if the runs have no call stacks.
[[nodiscard]] FlameDifference flameDifferenceOf(const std::vector<LabelledRun>& runs, const ComparisonRequest& request,
                                                Progress& progress);

} // namespace pclens
