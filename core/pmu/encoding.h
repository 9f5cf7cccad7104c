#pragma once

// Events that are written as numbers, in any of perf's spellings.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pclens::pmu {

/// What a PMU is programmed with. Two spellings of one event have equal encodings.
struct Encoding {
    std::string pmu{};   ///< "" for the cores' own.
    uint64_t config = 0; ///< On the cores' PMU it includes event, umask, cmask, edge, inv and any.
    std::string terms{}; ///< Every other term that is not 0, sorted: "eventid=0xd,type=0x5".

    bool operator==(const Encoding&) const = default;
};

/// Whether `name` is what a kernel calls the PMU of its cores.
[[nodiscard]] bool isCorePmu(std::string_view name);

/// Reads "rc4", "event=0xc4" or "pmu/event=0xc4,umask=1/", with any modifiers. A code without a PMU has Arm's layout
/// if `arm` is set, else that of x86. Returns nothing for an event that is given by name.
[[nodiscard]] std::optional<Encoding> parseEncoding(std::string_view text, bool arm);

/// What goes between perf's slashes: "event=0xc4,umask=0x1".
[[nodiscard]] std::string termsOf(const Encoding& encoding, bool arm);

/// The letters that end "cycles:up" or "cpu/event=1/up".
[[nodiscard]] std::string_view modifiersOf(std::string_view text);

/// The whole of `text` as a number. In base 10 it may also be hexadecimal, after "0x".
[[nodiscard]] std::optional<uint64_t> parseInteger(std::string_view text, int base = 10);

} // namespace pclens::pmu
