#pragma once

#include "core/metrics/builtins.h"

namespace pclens {

struct FittedRatios {
    std::vector<Builtin> own; ///< From the user's sets.
    std::vector<Builtin> builtin;
};

/// The ratios whose events `profile` has, by name or by code, with formulas in the profile's own names. Where the CPU
/// is not recorded and a name would mean several things, each gets its CPU as a suffix.
[[nodiscard]] FittedRatios fitRatios(const Profile& profile);

} // namespace pclens
