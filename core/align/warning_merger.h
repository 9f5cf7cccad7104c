#pragma once

#include "core/model/diagnostics.h"

#include <span>

namespace pclens {

/// The diagnostics of several files as those of their sum. `shares` has each file's part of the merged cost.
[[nodiscard]] Diagnostics mergeWarnings(std::vector<Diagnostics> files, std::span<const double> shares);

} // namespace pclens
