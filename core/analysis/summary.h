#pragma once

// Figures for one part of a profile, as the overview and the selection panel show them.

#include "core/query/figure.h"
#include "core/query/run_query.h"

namespace pclens {

/// Each metric's figure for the samples of `scope` that pass `subset`. Shares and total() are of the whole scope.
[[nodiscard]] std::vector<Figure> figuresOf(const Dataset& dataset, const std::vector<Metric>& metrics,
                                            const Scope& scope, const PcFilter& subset, Progress& progress,
                                            ScanCache* cache = nullptr);

/// How the cost of some samples divides over mixKinds().
struct Mix {
    std::string metric{};
    std::vector<Figure> kinds{}; ///< Each with its share of the subset.
    Diagnostics diagnostics{};
};

[[nodiscard]] Mix mixOf(const Dataset& dataset, const Metric& additive, const Scope& scope, const PcFilter& subset,
                        Progress& progress, ScanCache* cache = nullptr);

/// `metric` if it adds up. For a ratio, the event that best stands for size: its last, which is usually the divisor.
[[nodiscard]] Metric additiveFor(const Profile& profile, const Metric& metric);

} // namespace pclens
