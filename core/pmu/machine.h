#pragma once

// What the CPU and the kernel under pclens offer.

#include "core/pmu/cpus.h"

namespace pclens::pmu {

/// One of perf's own events, which have the same name on every CPU.
struct GenericEvent {
    enum class Kind : uint8_t { Hardware = 0, Software = 1, Cache = 3 }; ///< The kernel's types.

    std::string name;
    Kind kind = Kind::Hardware;
    uint64_t config = 0;
};

[[nodiscard]] const std::vector<GenericEvent>& genericEvents();
/// By its name or perf's alias for it, in any letter case; or null.
[[nodiscard]] const GenericEvent* genericEvent(std::string_view name);

/// "generic" if the tables lack it.
[[nodiscard]] const Cpu& thisCpu();
[[nodiscard]] bool nmiWatchdogIsOn();
[[nodiscard]] std::optional<int> perfEventParanoid();

/// The kernel's name for a type of event, or "".
[[nodiscard]] std::string pmuOfType(uint32_t type);
/// The kernel's PMU of this name, or else its first instance ("arm_cmn_0"); or "".
[[nodiscard]] std::string kernelPmu(const std::string& name);

enum class Availability : uint8_t { Unchecked, Opens, Unsupported, Forbidden };
enum class Reach : uint8_t { UserMode, KernelMode, WholeSystem };

/// Asks the kernel to open an event, disabled, and closes it again.
[[nodiscard]] Availability tryToOpen(const GenericEvent& event, Reach reach = Reach::UserMode);
[[nodiscard]] Availability tryToOpen(const Encoding& encoding);

} // namespace pclens::pmu
