#pragma once

// Whether members differ by more than sampling explains. Each function gives a p-value, and errs on the high side.

#include "core/stats/interval.h"
#include "core/stats/sums.h"

#include <vector>

namespace pclens {

/// For sums of samples. `sums` has those of the `members` that have any samples. `coarsest` is the longest
/// period that is usual for any member, which a member without samples cannot show.
[[nodiscard]] double chanceOfUnevenSums(std::span<const Sums> sums, size_t members, double coarsest);

/// For other formulas: that one of so many members lies as far above their mean as `highest`, given its interval.
[[nodiscard]] double chanceOfOutlier(const Estimate& highest, double mean, size_t members);

/// The largest of `chances` that counts as a finding if 5% of the findings may be false, after Benjamini and Hochberg;
/// or less than 0.
[[nodiscard]] double findingThreshold(std::vector<double> chances);

} // namespace pclens
