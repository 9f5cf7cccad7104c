#pragma once

#include "core/query/thread_costs.h"
#include "core/support/progress.h"

namespace pclens {

using CallNodeId = Id<struct CallNodeTag>;

/// The paths of functions that sampled stacks take. It holds no cost, so every filter and formula can share it: a query
/// only adds each stack's sums to its node.
class CallTree {
public:
    /// The stacks that have samples, of events that one view shows.
    struct Leaves {
        const StackView* view = nullptr;
        IdVector<StackId, bool> sampled{};
    };

    /// A parent has a smaller id. The outermost functions have none.
    struct Node {
        CallNodeId parent{};
        Site site{}; ///< One of the function's, on this path.
    };
    using Nodes = IdVector<CallNodeId, Node>;

    /// The nodes that a TreeDetail asks for. One without a site stands for the rest of its parent's children.
    struct Part {
        Nodes nodes{};
        std::vector<CallNodeId> standIns{}; ///< For each node of the whole tree, the one that takes its cost.
    };

    /// The views may differ only in skid.
    CallTree(std::span<const Leaves> leaves, const Progress& progress);

    /// `view` is an index into the constructor's `leaves`. None for a stack that has no samples, or that edits leave
    /// out.
    [[nodiscard]] CallNodeId nodeOf(size_t view, StackId stack) const { return nodesOfStacks_[view][stack]; }
    [[nodiscard]] const Nodes& nodes() const { return nodes_; }

    /// `weights` has one for the self cost of each node, and none below 0.
    [[nodiscard]] Part part(const Dataset& dataset, const TreeDetail& detail, std::vector<double> weights) const;

private:
    class Builder;

    Nodes nodes_;
    std::vector<IdVector<StackId, CallNodeId>> nodesOfStacks_;
};

/// The nodes of a call tree that have self cost.
struct TreeLeaves {
    std::vector<CallNodeId> nodes{};
    std::vector<Sums> sums{}; ///< As in Table::self.
};

/// Adds the rows of a bottom-up tree to `table`, which has only its total. It follows Query::detail. The rows in
/// `costs` go from the indices of leaves to the new ones.
void addBottomUpRows(Table& table, const TreeLeaves& leaves, const CallTree& tree, ThreadCosts* costs,
                     const Progress& progress);

} // namespace pclens
