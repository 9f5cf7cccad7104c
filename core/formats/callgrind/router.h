#pragma once

#include "core/formats/callgrind/flows.h"
#include "core/formats/callgrind/warnings.h"
#include "core/support/progress.h"

#include <functional>

namespace pclens::callgrind {

/// Leads cost from callers to callees, and says by which paths each function's own cost reaches it.
/// `own` has that cost for each node. The graph's positions are merged, and its calls are positive and lead to other
/// functions. It reads nothing of Node::self but the positions. `fileName` is for an Error. `deliver` runs
/// beside the routing, on any thread, and gets one batch at a time in order.
void route(const CallGraph& graph, const CostRows& own, const Scales& scales, const std::string& fileName,
           Warnings& warnings, Progress& progress, const std::function<void(FlowBatch)>& deliver);

} // namespace pclens::callgrind
