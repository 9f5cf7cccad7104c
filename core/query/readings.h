#pragma once

// A counter file's readings cannot simply be added up as samples are. One that was not counted is unknown, not 0, so
// the readings that a formula would pair with it must be left out too.

#include "core/query/table.h"
#include "core/support/progress.h"

namespace pclens {

/// Every CPU or thread that a counter file lists, in order.
[[nodiscard]] std::vector<Place> placesOf(const Profile& profile);

/// A metric's sums over each of some pools of readings.
struct Pools {
    size_t width = 0;             ///< The number of the metric's sums.
    std::vector<Sums> sums{};     ///< Pool after pool.
    std::vector<float> running{}; ///< The least share of the time for which any reading of the pool was counted.
    std::vector<bool> listed{};   ///< Whether the pool should have had readings, so that without a value it is a gap.

    [[nodiscard]] std::span<const Sums> at(size_t pool) const { return std::span(sums).subspan(pool * width, width); }
};

struct Pooling {
    size_t count = 1;
    /// Takes indices into Profile::intervals and placesOf(); `count` or more leaves the readings out.
    std::function<size_t(size_t interval, size_t place)> poolOf = [](size_t, size_t) { return 0; };
    /// Each pool is one interval, so a count that lacks a CPU is a gap there rather than a dip.
    bool perInterval = false;
};

/// Adds up the readings that pass `where`, wherever all of the metric's events were counted. Measure::ofPools()
/// turns the sums into values.
[[nodiscard]] Pools poolReadings(const Profile& profile, const PcFilter& where, const Metric& metric,
                                 const Pooling& pooling, Progress& progress);

/// Whether the metric has a value per CPU. One that sets a whole socket's event, which the file lists under a single
/// CPU, against those of all its CPUs has not; nor has the length of the intervals.
[[nodiscard]] bool dividesByPlace(const Profile& profile, const Metric& metric);

} // namespace pclens
