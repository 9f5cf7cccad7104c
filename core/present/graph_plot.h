#pragma once

#include "core/analysis/call_graph.h"
#include "core/present/plot.h"

namespace pclens {

/// Lays a call graph out with laidOut(), and throws as that does. The items are the indices of its table's rows, and
/// functions whose names contain `search` stand out.
[[nodiscard]] Plot graphPlot(const std::shared_ptr<const CallGraph>& graph, std::string_view search,
                             Progress& progress);

} // namespace pclens
