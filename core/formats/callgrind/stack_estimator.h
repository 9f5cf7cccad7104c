#pragma once

// Callgrind records what each call cost, not on which stack. This makes up stacks that agree with every recorded
// figure.
//
// Cost flows from callers to callees. It reaches a function on several stacks, and leaves through the function's own
// places and its calls, all of known size. Only which stack's cost takes which way is unknown. Large flows are divided
// in proportion; small ones are kept together, which bounds the number of stacks.

#include "core/formats/callgrind/call_graph.h"
#include "core/model/dataset_builder.h"
#include "core/support/progress.h"

namespace pclens::callgrind {

/// Adds the graphs' costs to the events of `builder`, and says in diagnostics what is estimated.
void addSamples(std::vector<CallGraph> graphs, DatasetBuilder& builder, Progress& progress);

} // namespace pclens::callgrind
