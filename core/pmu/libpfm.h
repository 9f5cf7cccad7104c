#pragma once

// Everything that asks libpfm4. The library starts on first use, which takes a while, and serves one thread at a time.

#include "core/pmu/cpus.h"
#include "core/support/message.h"

namespace pclens::pmu {

/// An event, or one unit mask of an event.
struct NativeEvent {
    std::string name; ///< In lower case, as perf writes it: "l1d.replacement".
    std::string description{};
    /// None for an event that needs a unit mask, and outside the cores unless this kernel has the PMU.
    std::optional<Encoding> encoding{};
    std::string code{}; ///< The register's value, like "0x151".
    bool isAlias = false;
};

struct NativePmu {
    std::string name;
    std::string title{};
    bool isCore = false;
    std::vector<NativeEvent> events{}; ///< Each event is followed by its unit masks.
};

/// Until libpfm4 has started, the environment holds a variable for it, which would mislead a recorded program's PAPI.
void startLibpfm();

/// The cores' PMU first, if libpfm4 has it; then one of each kind outside the cores.
[[nodiscard]] std::vector<NativePmu> libpfmPmus(const Cpu& cpu);

/// Encodes "EVENT", "EVENT.MASK" or "EVENT:MASK:MASK:c=1" for the cores.
[[nodiscard]] std::optional<Encoding> libpfmEncoding(const Cpu& cpu, const std::string& name);

/// The name of a code of the cores, or "".
[[nodiscard]] std::string libpfmName(const Cpu& cpu, const Encoding& encoding);

/// What `name` counts on this CPU or else the latest that has it; an empty pattern if none has.
[[nodiscard]] Message libpfmDescription(const std::string& name);

} // namespace pclens::pmu
