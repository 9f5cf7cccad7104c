#pragma once

// What pclens knows of each CPU, from resources/cpus.json. None of it needs libpfm4.

#include "core/pmu/encoding.h"

#include <map>
#include <vector>

namespace pclens::pmu {

/// An event that a ratio set names, or that libpfm4 lacks or gets wrong.
struct TableEvent {
    std::string name;
    Encoding encoding{};
    std::string generic{};           ///< perf's generic name for it on this CPU, or "".
    std::vector<std::string> also{}; ///< What perf's own tables and the Graviton runbook call it.
    std::string description{};       ///< "" where libpfm4 has one.
    std::string alias{};             ///< The kernel's name for it, by which perf knows how to treat it; or "".
};

/// An event of the cores, as far as the kernel's choice of a counter depends on it.
struct CoreEvent {
    std::optional<Encoding> encoding{};
    std::string cacheName{}; ///< If it is one of perf's generic cache events, whose codes only the kernel has.
    unsigned precision = 0;  ///< The number of its modifiers p.
};

/// Masks of counters have a bit for each: the general ones from 0, and four fixed ones from here. Bits from 40 are
/// for events that take no counter.
inline constexpr unsigned firstFixed = 32;
inline constexpr uint64_t generalCounters = (1ULL << firstFixed) - 1;

/// What an event takes of the PMU.
struct CounterNeeds {
    std::optional<uint64_t> counters{}; ///< One of these.
    uint64_t registers = 0;             ///< And one of these registers for its further settings, a bit for each.
    bool paired = false;                ///< It takes a second general counter.
    bool halving = false;               ///< While it runs, only half of the general counters are used.
};

/// A rule of the x86 drivers for some events.
struct CounterLimit {
    std::vector<uint64_t> events{}; ///< Empty for any.
    std::vector<uint64_t> umasks{}; ///< Empty for any.
    std::string cacheNames{};       ///< A glob over the generic cache events that have such codes.
    unsigned precision = 0;         ///< It holds from this precision on, and then rules out other fixed counters.
    CounterNeeds needs{};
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
    std::vector<CounterLimit> limits{}; ///< The first that matches and names counters chooses them.
    std::vector<OtherPmu> otherPmus{};
    std::vector<TableEvent> events{};
    /// Of a hybrid CPU: the PMU of each kind of core, and the CPU that has the same cores. The rest is what all share.
    std::map<std::string, std::string, std::less<>> kinds{};

    /// The CPU like those of its cores that have this PMU; or null.
    [[nodiscard]] const Cpu* kind(std::string_view pmu) const;
    /// By any of its names, in any letter case; or null.
    [[nodiscard]] const TableEvent* event(std::string_view eventName) const;
    [[nodiscard]] const TableEvent* event(const Encoding& encoding) const;
    /// Its `counters` are set, and may include general ones that this CPU lacks.
    [[nodiscard]] CounterNeeds needsOf(const CoreEvent& event) const;
    /// As perf takes it: "cpu/event=0xc4/", with `label` as its name unless that is "".
    [[nodiscard]] std::string perfEvent(const Encoding& encoding, std::string_view label = {}) const;
};

/// Whether it is one of the fractions of its slots that an Intel core keeps. They are only read, in a group that the
/// event slots leads.
[[nodiscard]] bool isSlotFraction(const Encoding& encoding);

/// Starts the last line of a counter file that pclens recorded. The CPU's name follows.
inline constexpr std::string_view cpuComment = "# counted on ";

/// The first is "generic", which stands for any other.
[[nodiscard]] const std::vector<Cpu>& knownCpus();

/// By its own name or libpfm4's. Throws an Error that lists them.
[[nodiscard]] const Cpu& cpuNamed(std::string_view name);

/// By what perf records: "GenuineIntel,6,85,4", "GenuineIntel-6-55-4" or Arm's MIDR; or by its name. Null if it is
/// unknown.
[[nodiscard]] const Cpu* cpuWithId(std::string_view id);

} // namespace pclens::pmu
