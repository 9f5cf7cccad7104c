#pragma once

#include "core/formats/hpctoolkit/context_tree.h"

namespace pclens::hpctoolkit {

/// Adds a thread and its samples for each profile in `file`, a profile.db, that is not a summary of others.
/// `events` is the result of addEvents().
void addProfiles(const InputFile& file, const Region& meta, ContextTree& tree, const std::vector<EventId>& events,
                 Profile& profile, Progress& progress);

} // namespace pclens::hpctoolkit
