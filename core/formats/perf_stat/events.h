#pragma once

// What an event's name, its run times and perf's command line say about it.

#include "core/model/profile.h"

namespace pclens::perf_stat {

/// An event without readings. `name` and `unit` are as perf printed them.
[[nodiscard]] Event eventNamed(const std::string& name, const std::string& unit);

/// Finds which events were counted together: from their names, from the braces on `commandLine`, or else from
/// `runTimes`, which are equal within a group.
void assignGroups(IdVector<EventId, Event>& events, const IdVector<EventId, double>& runTimes,
                  std::string_view commandLine);

} // namespace pclens::perf_stat
