#pragma once

// Packs sets of events into the fewest groups that a PMU can count at once: bin packing in which items overlap.

#include "core/support/progress.h"

#include <bitset>
#include <chrono>
#include <cstdint>
#include <vector>

namespace pclens::pmu {

inline constexpr size_t maxPackedEvents = 512;

/// Indices into PackingProblem::counters.
using EventSet = std::vector<size_t>;

struct PackingProblem {
    /// For each event, a bit for each counter that can count it. There are at most maxPackedEvents.
    std::vector<uint64_t> counters;
    size_t maxEvents = 64;         ///< In one group.
    std::vector<EventSet> needs{}; ///< Each must lie within one group, and must fit().
    /// Those that only stand for a further counter or register of a real event, and do not count towards maxEvents.
    std::bitset<maxPackedEvents> placeholders{};

    /// Whether each of `events`, which are distinct, can have a counter of its own.
    [[nodiscard]] bool fits(const EventSet& events) const;
};

struct Packing {
    std::vector<EventSet> groups;
    bool proven = true; ///< No packing has fewer groups.
};

/// Starts from a greedy packing and searches for smaller ones, until there is none or the time is up.
[[nodiscard]] Packing pack(const PackingProblem& problem, std::chrono::milliseconds limit, const Progress& progress);

} // namespace pclens::pmu
