#include "core/query/call_tree.h"

#include "core/support/hash.h"

#include <queue>
#include <utility>

namespace pclens {

class CallTree::Builder {
public:
    explicit Builder(IdVector<CallNodeId, Node>& nodes) : nodes_(nodes) {}

    CallNodeId add(StackId stack, const StackView& view)
    {
        if (view.isEdited()) {
            view.sites(stack, sites_);
            return descend({}, view);
        }
        // Unedited, a stack's node follows from its parent's, so each is looked at once rather than once per leaf.
        const auto& stacks = view.profile().stacks;
        callers_.resize(stacks.size());
        StackId known = stacks[stack].parent;
        for (; known && !callers_[known]; known = stacks[known].parent)
            unknown_.push_back(known);
        CallNodeId node = known ? callers_[known] : CallNodeId();
        for (; !unknown_.empty(); unknown_.pop_back())
            node = callers_[unknown_.back()] = enter(node, locationOf(stacks[unknown_.back()].pc), view);
        return enter(node, view.sampled(stack), view);
    }

private:
    CallNodeId enter(CallNodeId node, LocationId location, const StackView& view)
    {
        for (FrameId frame = view.frameAt(location); frame; frame = view.code().frames[frame].inlinedInto)
            sites_.push_back({location, frame});
        return descend(node, view);
    }

    CallNodeId descend(CallNodeId node, const StackView& view)
    {
        for (; !sites_.empty(); sites_.pop_back()) {
            const auto [child, isNew] = children_.try_emplace({node, view.functionOf(sites_.back())}, nodes_.size());
            if (isNew)
                nodes_.add({node, sites_.back()});
            node = child->second;
        }
        return node;
    }

    IdVector<CallNodeId, Node>& nodes_;
    FlatMap<std::tuple<CallNodeId, FunctionId>, CallNodeId> children_;
    IdVector<StackId, CallNodeId> callers_; ///< For the stacks met as callers.
    std::vector<StackId> unknown_;
    std::vector<Site> sites_;
};

CallTree::CallTree(std::span<const Leaves> leaves, const Progress& progress)
{
    Builder builder(nodes_);
    for (const auto& [view, sampled] : leaves) {
        IdVector<StackId, CallNodeId>& nodes = nodesOfStacks_.emplace_back(sampled.size());
        for (const StackId stack : sampled.ids()) {
            progress.throwIfCancelled();
            if (sampled[stack] && !view->leavesOut(stack))
                nodes[stack] = builder.add(stack, *view);
        }
    }
}

namespace {

class Inverter {
public:
    Inverter(const Table& leaves, const CallTree& tree)
        : leaves_(leaves), tree_(tree), table_(leaves.withoutRows()), nodes_(leaves.rows.size()), ends_(nodes_.size()),
          next_(ends_.size()), waiting_(1), children_(leaves.dataset.code->functions.size(), totalRow)
    {
        for (const RowId leaf : leaves.topRows()) {
            nodes_[leaf] = CallNodeId(leaves.rows[leaf].index);
            wait(totalRow, leaf);
        }
    }

    Table finish(ThreadCosts& costs, const Progress& progress) &&
    {
        std::priority_queue<std::pair<uint64_t, RowId>> heaviest;
        for (heaviest.emplace(0, totalRow); !heaviest.empty();) {
            progress.throwIfCancelled();
            const RowId row = heaviest.top().second;
            heaviest.pop();
            expand(row);
            for (const RowId child : table_.rows[row].children) {
                if (waiting_[child].first)
                    heaviest.emplace(samplesIn(child), child);
            }
        }
        for (auto& rowEntry : costs.rowEntries)
            rowEntry.first = ends_[rowEntry.first];
        return std::move(table_);
    }

private:
    /// The leaves whose paths go on beyond a row, linked through `next_`.
    struct List {
        RowId first{};
        RowId last{};
    };

    [[nodiscard]] uint64_t samplesIn(RowId row) const
    {
        uint64_t count = 0;
        for (const Sums& part : table_.parts(row, Cost::Self))
            count += part.count;
        return count;
    }

    void wait(RowId row, RowId leaf)
    {
        List& list = waiting_[row];
        (list.first ? next_[list.last] : list.first) = leaf;
        list.last = leaf;
    }

    void expand(RowId parent)
    {
        const RowId firstChild(table_.rows.size());
        const bool isFull = table_.rows.size() >= table_.query.mostBottomUpRows;
        for (RowId leaf = waiting_[parent].first; leaf;) {
            const CallTree::Node& node = tree_[nodes_[leaf]];
            RowId& child = children_[table_.dataset.code->frames[node.site.frame].function];
            if (isFull)
                child = table_.rows.contains(firstChild) ? firstChild
                                                         : table_.addRow({.parent = parent, .kind = RowKind::Deeper});
            else if (child < firstChild)
                child = table_.addRow({.parent = parent, .site = node.site});
            addParts(table_.parts(child, Cost::Self), leaves_.parts(leaf, Cost::Self));
            ends_[leaf] = child;
            nodes_[leaf] = node.parent;
            waiting_.resize(table_.rows.size());
            const RowId after = std::exchange(next_[leaf], {});
            if (node.parent && !isFull)
                wait(child, leaf);
            leaf = after;
        }
    }

    const Table& leaves_;
    const CallTree& tree_;
    Table table_;
    // By leaf: how far towards the root its path has been followed, and the deepest row that has its cost.
    IdVector<RowId, CallNodeId> nodes_;
    IdVector<RowId, RowId> ends_;
    IdVector<RowId, RowId> next_;
    IdVector<RowId, List> waiting_;
    IdVector<FunctionId, RowId> children_; ///< The latest row of each function. Older ones have other parents.
};

} // namespace

Table inverted(const Table& leaves, const CallTree& tree, ThreadCosts& costs, const Progress& progress)
{
    return Inverter(leaves, tree).finish(costs, progress);
}

} // namespace pclens
