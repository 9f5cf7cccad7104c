#pragma once

// A ratio is only true if its events were counted together. A plan has the fewest groups in which they all are.

#include "core/record/planned_event.h"
#include "core/support/progress.h"

#include <chrono>

namespace pclens {

struct PlanRequest {
    std::vector<Ratio> ratios;
    /// Without one, names are not checked and every event takes one of `counters`.
    const pmu::Cpu* cpu = nullptr;
    /// The most events in a group, and the number of general counters that are free. 0 takes them from the CPU.
    unsigned counters = 0;
    bool watchdog = false;      ///< The NMI watchdog keeps a counter of cycles to itself.
    std::vector<Ratio> known{}; ///< Formulas may name these too.
    std::chrono::milliseconds timeLimit{2000};
};

struct PlannedGroup {
    std::string pmu;
    std::vector<PlannedEvent> events{};
    std::vector<std::string> ratios{}; ///< Each ratio is in the first group that has its events.
    double share = 1;                  ///< Of the time: the groups of a PMU take turns.
};

struct Plan {
    const pmu::Cpu* cpu = nullptr;
    std::vector<PlannedGroup> groups{};
    bool optimal = true; ///< It is proven that no fewer groups would do.
    Diagnostics diagnostics{};
    std::vector<PlannedGroup> sampledGroups{}; ///< Take the place of `groups` for sampling, if there are any.

    [[nodiscard]] const std::vector<PlannedGroup>& groupsFor(bool sampling) const
    {
        return sampling && !sampledGroups.empty() ? sampledGroups : groups;
    }
};

/// Throws an Error that names the ratio which has an unknown event or cannot fit.
[[nodiscard]] Plan makePlan(const PlanRequest& request, const Progress& progress);

/// `sets` with only the ratios that hold for `cpu`, and without those that are then empty.
[[nodiscard]] std::vector<RatioSet> setsFor(std::vector<RatioSet> sets, const pmu::Cpu& cpu);

/// What to plan if nothing is chosen, out of setsFor(): the built-in sets for the CPU itself, or else the generic one.
[[nodiscard]] std::vector<Ratio> defaultRatios(const std::vector<RatioSet>& sets);

/// Whether to plan for the watchdog: as it is on this machine, and to be safe on any other.
[[nodiscard]] bool expectWatchdog(const pmu::Cpu& cpu);

} // namespace pclens
