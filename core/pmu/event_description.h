#pragma once

#include "core/model/profile.h"
#include "core/support/message.h"

namespace pclens::pmu {

/// What `event` counts, in a sentence; an empty pattern if nobody knows.
[[nodiscard]] Message describe(const Event& event);

} // namespace pclens::pmu
