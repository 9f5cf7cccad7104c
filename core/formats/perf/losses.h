#pragma once

// The cost that a recording lacks.

#include "core/formats/perf/profile_ids.h"

namespace pclens::perf {

/// Adds the losses, with their diagnostic.
void addLosses(const Survey& survey, ProfileIds& ids, Profile& profile);

/// Says for how much the kernel paused events. Those are no longer complete. `events` follow the attrs.
void reportThrottling(const Survey& survey, std::vector<Event>& events, Diagnostics& diagnostics);

/// The share of all samples that is `missing` beside those `kept`.
[[nodiscard]] inline double missingShare(double missing, double kept)
{
    return missing > 0 ? missing / (missing + kept) : 0;
}

} // namespace pclens::perf
