#pragma once

#include "core/analysis/series/value_series.h"

namespace pclens {

/// The series of a profile that holds timings: one for each thing measured, in first-seen order, and each metric that
/// has values for it. A formula takes the k-th value of each of its events. See valueSetOf() for `skip`.
[[nodiscard]] ValueSet timingsOf(const Dataset& dataset, const Query& query, size_t skip, Progress& progress);

} // namespace pclens
