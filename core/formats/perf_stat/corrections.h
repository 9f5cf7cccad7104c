#pragma once

// Where what perf prints is not the count that it stands for.

#include "core/formats/perf_stat/listing.h"

namespace pclens::perf_stat {

/// Gives 0 to the readings of a task that slept, which perf prints as not counted.
void zeroSleepers(Listing& listing);

/// Adds the readings of 0 that perf leaves out for a thread that has others. It does nothing if they are over `most`.
void addOmittedZeros(Listing& listing, size_t most);

/// Takes the counts of each cgroup out of the one that it lies in, which includes them.
void separateCgroups(Listing& listing);

} // namespace pclens::perf_stat
