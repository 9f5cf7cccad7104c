#pragma once

#include "core/model/profile.h"

#include <optional>

namespace pclens {

/// A metric from resources/metrics.json or from a ratio set, fitted to one profile.
struct Builtin {
    std::string name;
    std::string group;
    std::string description;
    /// The first of its formulas whose events are all there; if there is none, the first.
    std::string expression;
    bool available = false;
    bool fraction = false;
    bool higherIsBetter = false;
    std::string unit{}; ///< "MPKI", "MiB/s"; "%" for a fraction; "" for a cost, which has its event's.
    /// A value on the worse side of it deserves a look. For a fraction it is a fraction too.
    std::optional<double> warningLevel{};
};

/// Each name comes once. Those of ratio sets are listed only if they are available.
[[nodiscard]] std::vector<Builtin> builtinsFor(const Profile& profile);

/// The ratios of the ratio sets that suit a profile.
struct FittedRatios {
    std::vector<Builtin> own; ///< From the user's sets.
    std::vector<Builtin> builtin;
};

/// The ratios whose events `profile` has, by name or by code, with formulas in the profile's own names. Where the CPU
/// is not recorded and a name would mean several things, each gets its CPU as a suffix.
[[nodiscard]] FittedRatios fitRatios(const Profile& profile);

} // namespace pclens
