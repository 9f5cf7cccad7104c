#pragma once

#include "core/model/profile.h"

#include <map>

namespace pclens::perf {

/// Why a stack lacks its outer callers, or may.
enum class Cut : uint8_t {
    None,
    DumpTooSmall,
    NoBinary,
    NoRules,
    Unreadable,
    Unsupported,
    ChainLimit,
    WaitLimit,
    // Processors keep 8, 16 or 32 calls, and only the longest stacks show which.
    Branches8,
    Branches16,
    Branches32,
};

/// What is known of the stacks that lack their outer callers.
struct CutStacks {
    /// The number of samples, by the module in which they ended or the limit that they reached, or else by "".
    std::map<Cut, std::map<std::string, uint64_t>> counts{};
    uint64_t mostBranches = 0;
    uint64_t dumpSize = 0;

    void add(const CutStacks& others);
    /// `cuts` has a bit for each Cut of each stack, and may end early. `profile` must have all its events.
    void report(const IdVector<StackId, uint16_t>& cuts, Profile& profile) const;
};

[[nodiscard]] constexpr uint16_t bitOf(Cut cut)
{
    return static_cast<uint16_t>(1U << static_cast<unsigned>(cut));
}

/// The Cut of an LBR stack with this many calls, if no stack has more.
[[nodiscard]] Cut cutOfBranches(uint64_t count);

} // namespace pclens::perf
