#pragma once

#include "core/stats/interval.h"
#include "core/stats/sums.h"

namespace pclens {

/// The standard deviations on each side of a 95% interval.
inline constexpr double normalQuantile = 1.959963984540054;

/// The sum of some samples' periods, with its interval.
///
/// For a fixed period that is the exact Poisson interval. Varying periods count as the number of equal samples that
/// has the same sum and variance. The upper end allows for one more sample of at least `typicalPeriod`, as in Fay and
/// Feuer's gamma interval.
[[nodiscard]] Estimate estimate(const Sums& sums, double typicalPeriod);

} // namespace pclens
