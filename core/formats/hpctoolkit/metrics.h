#pragma once

#include "core/formats/hpctoolkit/db_file.h"
#include "core/model/profile.h"

namespace pclens::hpctoolkit {

/// Adds an event for each metric that has inclusive values. The result says, for each of the 65,536 numbers that a
/// thread's value can carry, whose inclusive value it is; most are none.
[[nodiscard]] std::vector<EventId> addEvents(const Region& meta, Profile& profile);

/// To be called once the events have their values. Drops those that have none, and counts samples where it can.
void finishEvents(Profile& profile);

} // namespace pclens::hpctoolkit
