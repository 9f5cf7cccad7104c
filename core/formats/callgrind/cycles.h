#pragma once

// The two things that must be known about cycles of calls. Neither recurses, since a chain may be very long.

#include "core/formats/callgrind/call_edges.h"

namespace pclens::callgrind {

/// The strongly connected components, with callers before their callees. Within one, most calls lead forwards too.
[[nodiscard]] std::vector<std::vector<NodeId>> componentsOf(const CallGraph& graph);

/// One function's calls to the others of its component.
struct InnerCalls {
    CallEdges edges{};
    std::vector<uint32_t> callees{}; ///< For each edge, an index into the component.
};

/// Takes away the room that only leads round in circles, so that all that is left leads out. It keeps the difference
/// between what enters and what leaves each function, and marks in `reduced` the functions into which less now leads.
void cancelCircles(std::span<InnerCalls> component, size_t event, std::vector<bool>& reduced);

} // namespace pclens::callgrind
