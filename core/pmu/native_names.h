#pragma once

#include "core/model/profile.h"

namespace pclens::pmu {

/// Gives each raw code its native name on the CPU that recorded it, as its genericName and in a note.
/// libpfm4 starts only for a code that the CPU tables lack.
void addNativeNames(Profile& profile);

} // namespace pclens::pmu
