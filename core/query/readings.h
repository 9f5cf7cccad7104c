#pragma once

// A counter file's readings cannot simply be added up as samples are. One that was not counted is unknown, not 0, so
// the readings that a formula would pair with it must be left out too.

#include "core/query/table.h"
#include "core/support/progress.h"

namespace pclens {

/// Where and when a counter file has readings. Threads come and go, so most pairs of an interval and a thread may have
/// none.
struct ReadingIndex {
    explicit ReadingIndex(const Profile& counterFile);

    const Profile& profile;
    std::vector<Place> places{}; ///< Every CPU or thread that the file lists, in order.
    /// For each interval, the range of `places` that its file lists. Merged files are laid end to end, and the CPUs of
    /// one are not missing from the intervals of another.
    std::vector<std::pair<uint32_t, uint32_t>> ranges{};
    /// For each interval, those of `places` that are threads and have a reading of any event, in order.
    std::vector<std::vector<uint32_t>> awake{};
    /// Whether the other threads counted 0. With -a, perf prints no line for those. Without it, it prints them all,
    /// and one that lacks readings got no counter. So they slept if every line that was not counted is of another
    /// place.
    bool othersSlept = false;
};

/// A metric's sums over each of some pools of readings.
struct Pools {
    size_t width = 0;             ///< The number of the metric's sums.
    std::vector<Sums> sums{};     ///< Pool after pool.
    std::vector<float> running{}; ///< The least share of the time for which any reading of the pool was counted.
    std::vector<bool> listed{};   ///< Whether the pool should have had readings, so that without a value it is a gap.
    /// For each place, one that has a pool wherever that place should have had readings. See Pooling::poolOf.
    std::vector<uint32_t> standIns{};

    [[nodiscard]] std::span<const Sums> at(size_t pool) const { return std::span(sums).subspan(pool * width, width); }
};

struct Pooling {
    static constexpr size_t leftOut = SIZE_MAX;

    size_t count = 1; ///< The least number of pools.
    /// Takes indices into Profile::intervals and ReadingIndex::places, in order. Of the threads that are idle in an
    /// interval, it is asked only about a stand-in for each kind that the metric and the filters tell apart.
    std::function<size_t(size_t interval, size_t place)> poolOf = [](size_t, size_t) { return 0; };
    /// Each pool is one interval, so a count that lacks a CPU is a gap there rather than a dip.
    bool perInterval = false;
    /// The pools keep threads apart, so where sleeping can change a pool, a thread stands in only for those of its own.
    bool byThread = false;
    /// Pools only the stand-ins, as if they never ran.
    bool allAsleep = false;
    /// Leaves out the lengths of the intervals.
    bool timeless = false;
};

/// Adds up the readings that pass `where`, wherever all of the metric's events were counted. Measure::ofPools()
/// turns the sums into values.
[[nodiscard]] Pools poolReadings(const ReadingIndex& index, const PcFilter& where, const Metric& metric,
                                 const Pooling& pooling, Progress& progress);

/// Whether the metric has a value per CPU. One that sets a whole socket's event, which the file lists under a single
/// CPU, against those of all its CPUs has not; nor has the length of the intervals.
[[nodiscard]] bool dividesByPlace(const ReadingIndex& index, const Metric& metric);

} // namespace pclens
