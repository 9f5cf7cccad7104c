#pragma once

#include "core/analysis/branch_flow.h"

namespace pclens {

/// What a listing says after an instruction: its loop's trips, its block's share, and how it branched. It has no
/// pattern if there is nothing to say.
[[nodiscard]] Message remarkOn(const Dataset& dataset, const InstructionFlow& flow);

} // namespace pclens
