#pragma once

// Bringing together work that was done on one session in two places. `base` is what both started from.

#include "core/session/session.h"

namespace pclens {

/// Whether they are two readings of one recording.
[[nodiscard]] bool holdsSameSamples(const Profile& first, const Profile& second);

/// The metrics, filters, notes and runs of `theirs` that are neither in `ours` nor as they were in `base`.
[[nodiscard]] Session workMissingFrom(const Session& ours, const Session& base, const Session& theirs);

/// Adds that work to `ours`, and the settings that only they changed. Nothing is removed: where both changed a metric,
/// theirs gets a numbered name, and where both changed a note, the texts are joined.
void addMissingWork(Workspace& ours, const Workspace& base, const Workspace& theirs);
void addMissingWork(Session& ours, const Session& base, const Session& theirs);

} // namespace pclens
