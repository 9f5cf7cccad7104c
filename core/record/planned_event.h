#pragma once

// From the words of a formula to events that perf can be asked for.

#include "core/metrics/ratio_sets.h"
#include "core/pmu/machine.h"

namespace pclens {

inline constexpr std::string_view corePmu = "cpu";
inline constexpr std::string_view softwarePmu = "software";

struct PlannedEvent {
    std::string name;        ///< As it was given.
    std::string perfEvent{}; ///< As perf takes it. A native name becomes its code, labelled with the name.
    std::string identity{};  ///< Equal for two spellings of one event.
    std::string pmu{corePmu};
    const pmu::GenericEvent* generic = nullptr;
    std::optional<pmu::Encoding> encoding{};

    /// See pmu::isSlotFraction().
    [[nodiscard]] bool isSlotFraction() const { return encoding && pmu::isSlotFraction(*encoding); }
};

/// The events in the formula of `ratio`, in order and perhaps repeated. A word that is no event may name one of
/// `others`. Without a CPU, any other word passes as an event of the cores. Throws an Error that names the ratio.
[[nodiscard]] std::vector<PlannedEvent> eventsOf(const Ratio& ratio, const std::vector<Ratio>& others,
                                                 const pmu::Cpu* cpu);

/// A ratio that only counts the event `name`.
[[nodiscard]] Ratio countOf(const std::string& name);

} // namespace pclens
