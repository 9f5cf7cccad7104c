#pragma once

#include "core/metrics/metric.h"

namespace pclens {

/// Slices of time, in nanoseconds from the first sample.
struct TimeGrid {
    uint64_t start = 0;
    uint64_t width = 1;
    uint32_t count = 0;
    /// The slices stand in for a counter file's intervals, and pairReadings() replaces them by those.
    bool followsIntervals = false;
    /// Where each slice starts and the last ends, if they are not equal; `width` is then their mean. Only readings can
    /// be sorted into such slices.
    std::vector<uint64_t> edges{};

    [[nodiscard]] uint64_t startOf(size_t slice) const { return edges.empty() ? start + slice * width : edges[slice]; }
    [[nodiscard]] std::optional<size_t> sliceAt(uint64_t time) const;
    /// The filter that passes the slices from `first` to `last`.
    [[nodiscard]] PcFilter filter(size_t first, size_t last) const;
    bool operator==(const TimeGrid&) const = default;
};

/// Slices the part of the run that `where` can pass. With `count` 0, there are as many slices as leave the scarcest
/// event of `metrics` about 30 samples in each, from 10 to 200. A profile without times gets none, and a
/// counter file one for each interval.
[[nodiscard]] TimeGrid sliceTime(const Profile& profile, const PcFilter& where, const std::vector<Metric>& metrics,
                                 uint32_t count = 0);

/// The intervals of a counter file that start in the part of it that `where` can pass.
[[nodiscard]] TimeGrid intervalGrid(const Profile& profile, const PcFilter& where);

} // namespace pclens
