#pragma once

#include "core/model/profile.h"
#include "core/pmu/encoding.h"

#include <string>
#include <string_view>
#include <vector>

namespace pclens::pmu {

/// An event's name without its PMU prefix, terms and modifiers: "cycles" for "cpu_core/cycles,period=9/u".
[[nodiscard]] std::string baseEventName(std::string_view name);

/// The PMU that an event's name gives, if it is that of one kind of core: "cpu_atom" for "cpu_atom/cycles/". Else "".
[[nodiscard]] std::string_view coreKindOf(std::string_view name);

/// Every name that selects `event`: its full name, its base name, its generic name and perf's aliases for those.
[[nodiscard]] std::vector<std::string> namesOf(const Event& event);

/// The code that `event` was programmed with, if it is no generic event and its attributes or its name tell.
[[nodiscard]] std::optional<Encoding> rawEncodingOf(const Event& event, bool arm);

} // namespace pclens::pmu
