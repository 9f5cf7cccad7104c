#pragma once

#include "core/model/code_map.h"
#include "core/support/progress.h"

namespace pclens::isa {

/// Fills in Location::classes, Location::previous and the loops from the bytes in `code.routines`, and appends a
/// location for each previous instruction. Sessions store bytes rather than classes, so this runs for them too.
void classifyLocations(const Profile& profile, CodeMap& code, Progress& progress, bool withLoops = true);

} // namespace pclens::isa
