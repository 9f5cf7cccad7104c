#pragma once

#include "core/model/profile.h"

namespace pclens::pmu {

/// Warns if the sampled events need more counters than the recording CPU has, so that they must have taken turns.
void warnOfCrowding(Profile& profile);

} // namespace pclens::pmu
