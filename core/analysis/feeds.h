#pragma once

// Which of the window's views an input has something for.

#include "core/model/code_map.h"

namespace pclens {

[[nodiscard]] bool feedsTable(const Dataset& dataset);
[[nodiscard]] bool feedsCalls(const Dataset& dataset);
[[nodiscard]] bool feedsCode(const Dataset& dataset);
[[nodiscard]] bool feedsTimeline(const Dataset& dataset);
[[nodiscard]] bool feedsStates(const Dataset& dataset);
[[nodiscard]] bool feedsWaits(const Dataset& dataset);
[[nodiscard]] bool feedsBalance(const Dataset& dataset);

/// A note for each group of views that it cannot feed, with what to record for them.
[[nodiscard]] Diagnostics unfedViews(const Dataset& dataset);

} // namespace pclens
