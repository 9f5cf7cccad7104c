#pragma once

#include "core/metrics/metric.h"

namespace pclens {

/// Slices the part of the run that `where` can pass. With `count` 0, there are as many slices as leave the scarcest
/// event of `metrics` about 30 samples in each, from 10 to 200. A profile without times gets none, and a
/// counter file one for each interval.
[[nodiscard]] TimeGrid sliceTime(const Profile& profile, const PcFilter& where, const std::vector<Metric>& metrics,
                                 uint32_t count = 0);

/// The intervals of a counter file that start in the part of it that `where` can pass.
[[nodiscard]] TimeGrid intervalGrid(const Profile& profile, const PcFilter& where);

} // namespace pclens
