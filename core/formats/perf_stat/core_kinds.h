#pragma once

// A hybrid CPU has a PMU for each kind of core, and perf lists an event once for each. A task's counter runs only while
// the task is on its kind, and perf scales the count up as if it had been multiplexed.

#include "core/formats/perf_stat/listing.h"

namespace pclens::perf_stat {

/// Leaves each kind of core with its own part of a task's counts, so that the kinds add up. Drops the readings of an
/// event from a kind that lacks it.
void apportionCoreKinds(Listing& listing);

} // namespace pclens::perf_stat
