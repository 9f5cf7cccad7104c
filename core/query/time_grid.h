#pragma once

#include "core/metrics/metric.h"

namespace pclens {

/// Equal slices of time, in nanoseconds from the first sample.
struct TimeGrid {
    uint64_t start = 0;
    uint64_t width = 1;
    uint32_t count = 0;

    [[nodiscard]] uint64_t startOf(size_t slice) const { return start + slice * width; }
    /// The filter that passes the slices from `first` to `last`.
    [[nodiscard]] PcFilter filter(size_t first, size_t last) const;
    bool operator==(const TimeGrid&) const = default;
};

/// Slices the part of the run that `where` can pass. With `count` 0, there are as many slices as leave the scarcest
/// event of `metrics` about 30 samples in each, from 10 to 200. A profile without times gets none.
[[nodiscard]] TimeGrid sliceTime(const Profile& profile, const PcFilter& where, const std::vector<Metric>& metrics,
                                 uint32_t count = 0);

} // namespace pclens
