#pragma once

// Graphviz's dot places the nodes of a graph. It runs as a separate program, since its licence does not mix with ours,
// and it is told only numbers, so that no text of a profile is ever parsed as a graph.

#include "core/present/plot.h"
#include "core/support/progress.h"

namespace pclens {

/// Boxes and the arrows between them. Lengths are in lines of text, from the top left.
struct GraphLayout {
    struct Box {
        PlotPoint size{};
        PlotPoint centre{};
    };
    struct Arrow {
        size_t from = 0;
        size_t to = 0;
        int weight = 1; ///< The heavier, the shorter and straighter.
        /// Cubic Bézier curves from box to box: the start, and then three points for each.
        std::vector<PlotPoint> curve{};
        PlotPoint label{}; ///< The centre of the room for a figure.
    };

    std::vector<Box> boxes{};
    std::vector<Arrow> arrows{};
    PlotPoint size{};
};

/// Places `graph`, of which the boxes' sizes and the arrows' ends and weights are given. Throws Error if dot is missing
/// or fails.
[[nodiscard]] GraphLayout laidOut(GraphLayout graph, Progress& progress);

} // namespace pclens
