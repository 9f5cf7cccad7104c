#pragma once

// What pclens knows of each CPU, from resources/cpus.json. None of it needs libpfm4.

#include "core/pmu/encoding.h"

#include <vector>

namespace pclens::pmu {

/// An event that a ratio set names, or that libpfm4 lacks or gets wrong.
struct TableEvent {
    std::string name;
    Encoding encoding{};
    std::string generic{};           ///< perf's generic name for it on this CPU, or "".
    std::vector<std::string> also{}; ///< What perf's own tables and the Graviton runbook call it.
    std::string description{};       ///< "" where libpfm4 has one.
};

/// Some x86 events run only on some of the general counters.
struct CounterLimit {
    std::vector<uint64_t> events{};
    std::vector<uint64_t> umasks{}; ///< Empty for any.
    uint64_t counters = 0;          ///< A bit for each.
};

/// A PMU outside the cores. The kernel numbers its instances: "arm_cmn_0".
struct OtherPmu {
    std::string name;
    std::string title{};
    unsigned counters = 0;
};

struct Cpu {
    std::string name;
    std::string family{}; ///< The CPU whose ratio sets it shares; mostly itself.
    std::string title{};
    std::string ids{};    ///< A glob over "GenuineIntel-6-55" (the model in hexadecimal) or "arm-41-d0c".
    std::string libpfm{}; ///< libpfm4's name for its core PMU.
    bool arm = false;
    bool assumed = false;               ///< Its counters and their limits are a guess.
    unsigned counters = 0;              ///< The general ones.
    std::vector<Encoding> fixed{};      ///< The event of each fixed counter.
    std::vector<CounterLimit> limits{}; ///< The first that matches holds.
    uint64_t cacheCounters = ~0ULL;     ///< Where perf's generic cache events can run.
    std::vector<OtherPmu> otherPmus{};
    std::vector<TableEvent> events{};

    /// By any of its names, in any letter case; or null.
    [[nodiscard]] const TableEvent* event(std::string_view eventName) const;
    [[nodiscard]] const TableEvent* event(const Encoding& encoding) const;
    /// The general counters that can count an event of the cores, a bit for each.
    [[nodiscard]] uint64_t countersFor(const Encoding& encoding) const;
    /// As perf takes it: "cpu/event=0xc4/", with `label` as its name unless that is "".
    [[nodiscard]] std::string perfEvent(const Encoding& encoding, std::string_view label = {}) const;
};

/// The first is "generic", which stands for any other.
[[nodiscard]] const std::vector<Cpu>& knownCpus();

/// By its own name or libpfm4's. Throws an Error that lists them.
[[nodiscard]] const Cpu& cpuNamed(std::string_view name);

/// By what perf records: "GenuineIntel,6,85,4", "GenuineIntel-6-55-4" or Arm's MIDR. Null if it is unknown.
[[nodiscard]] const Cpu* cpuWithId(std::string_view id);

} // namespace pclens::pmu
