#include "core/query/call_tree.h"

#include "core/model/name_match.h"
#include "core/query/tree_detail.h"
#include "core/support/huge_pages.h"

#include <queue>
#include <unordered_set>
#include <utility>

namespace pclens {

class CallTree::Builder {
public:
    explicit Builder(Nodes& nodes) : nodes_(nodes) {}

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
            const FunctionId function = view.functionOf(sites_.back());
            const CallNodeId next(nodes_.size());
            if (node && !firstChildren_[node].first)
                firstChildren_[node] = {next, function};
            const CallNodeId child = node && firstChildren_[node].second == function
                                         ? firstChildren_[node].first
                                         : children_.try_emplace({node, function}, next).first->second;
            if (child == next) {
                nodes_.add({node, sites_.back()});
                firstChildren_.add({});
            }
            node = child;
        }
        return node;
    }

    Nodes& nodes_;
    /// Most nodes have no other, and so need no search in `children_`.
    IdVector<CallNodeId, std::pair<CallNodeId, FunctionId>> firstChildren_;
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

/// What a TreeDetail asks for below one row.
struct Demand {
    uint64_t path = pathOfTotal;
    double least = std::numeric_limits<double>::infinity(); ///< The weight from which a row is listed.
    bool isOpen = false;

    /// Takes in what `detail` says of the row itself.
    [[nodiscard]] Demand under(const TreeDetail& detail, double weight) const
    {
        const auto entry = detail.open.find(path);
        return entry == detail.open.end() ? Demand{path, least}
                                          : Demand{path, std::min(least, entry->second * weight), true};
    }

    [[nodiscard]] Demand ofChild(const TreeDetail& detail, FunctionId function, double weight) const
    {
        return Demand{pathBelow(path, function), least}.under(detail, weight);
    }
};

/// Sums in another order may differ by this much of their size.
constexpr double tieTolerance = 1e-9;

/// The indices of the nodes above the heaviest ones of some functions.
std::unordered_set<uint32_t> nodesAboveHeaviest(const CallTree::Nodes& nodes, const std::vector<double>& weights,
                                                const CodeMap& code, const IdVector<FunctionId, bool>& functions)
{
    std::vector<CallNodeId> candidates;
    double heaviest = std::numeric_limits<double>::min();
    const auto ties = [&](CallNodeId node) { return weights[node.index()] >= heaviest * (1 - tieTolerance); };
    for (const CallNodeId node : nodes.ids()) {
        if (ties(node) && functions[code.frames[nodes[node].site.frame].function]) {
            heaviest = std::max(heaviest, weights[node.index()]);
            candidates.push_back(node);
        }
    }
    std::unordered_set<uint32_t> above;
    for (const CallNodeId node : candidates | std::views::filter(ties)) {
        for (CallNodeId next = nodes[node].parent; next && above.insert(next.index()).second;)
            next = nodes[next].parent;
    }
    return above;
}

class Inverter {
public:
    Inverter(const Table& leaves, const CallTree& tree)
        : leaves_(leaves), tree_(tree), table_(leaves.withoutRows()), nodes_(leaves.rows.size()), ends_(nodes_.size()),
          next_(ends_.size()), waiting_(1), children_(leaves.dataset.code->functions.size(), totalRow),
          detail_(table_.query.detail), metric_(table_.leadingMetric())
    {
        if (detail_.sought)
            sought_ = functionsNamedBy(leaves.dataset, *detail_.sought);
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
            if (!detail_.isWhole() && !isWanted(row))
                end(row, RowKind::Unlisted);
            else if (table_.rows.size() >= table_.query.mostBottomUpRows)
                end(row, RowKind::Deeper);
            else
                expand(row);
            waiting_.resize(table_.rows.size());
            for (const RowId child : table_.rows[row].children) {
                noteIfSought(child);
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

    [[nodiscard]] FunctionId functionAt(Site site) const { return table_.dataset.code->frames[site.frame].function; }

    void noteIfSought(RowId row)
    {
        if (const Site site = table_.rows[row].site; !sought_.empty() && site.frame && sought_[functionAt(site)])
            heaviestSought_ = std::max(heaviestSought_, table_.weight(row, metric_));
    }

    /// Whether its children are.
    bool isWanted(RowId row)
    {
        const double weight = table_.weight(row, metric_);
        const Row& own = table_.rows[row];
        demands_.resize(table_.rows.size());
        const Demand& demand = demands_[row] = own.parent
                                                   ? demands_[own.parent].ofChild(detail_, functionAt(own.site), weight)
                                                   : Demand().under(detail_, weight);
        return demand.isOpen || weight >= demand.least || table_.rows.size() < detail_.wholeUpTo ||
               (!sought_.empty() && weight >= heaviestSought_ * (1 - tieTolerance));
    }

    void charge(RowId row, RowId leaf)
    {
        addParts(table_.parts(row, Cost::Self), leaves_.parts(leaf, Cost::Self));
        ends_[leaf] = row;
    }

    /// Gives `parent` one child for all the paths that go on.
    void end(RowId parent, RowKind kind)
    {
        const RowId rest = waiting_[parent].first ? table_.addRow({.parent = parent, .kind = kind}) : RowId();
        for (RowId leaf = waiting_[parent].first; leaf; leaf = next_[leaf])
            charge(rest, leaf);
    }

    void expand(RowId parent)
    {
        const RowId firstChild(table_.rows.size());
        for (RowId leaf = waiting_[parent].first; leaf;) {
            const CallTree::Node& node = tree_.nodes()[nodes_[leaf]];
            RowId& child = children_[functionAt(node.site)];
            if (child < firstChild) {
                child = table_.addRow({.parent = parent, .site = node.site});
                waiting_.resize(table_.rows.size());
            }
            charge(child, leaf);
            nodes_[leaf] = node.parent;
            const RowId after = std::exchange(next_[leaf], {});
            if (node.parent)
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
    const TreeDetail& detail_;
    size_t metric_;
    IdVector<RowId, Demand> demands_;
    IdVector<FunctionId, bool> sought_;
    double heaviestSought_ = 0;
};

} // namespace

CallTree::Part CallTree::part(const Dataset& dataset, const TreeDetail& detail, std::vector<double> weights) const
{
    double total = 0;
    for (size_t index = nodes_.size(); index-- > 0;) {
        const CallNodeId parent = nodes_[CallNodeId(index)].parent;
        (parent ? weights[parent.index()] : total) += weights[index];
    }
    const CodeMap& code = *dataset.code;
    std::unordered_set<uint32_t> aboveSought;
    if (detail.sought)
        aboveSought = nodesAboveHeaviest(nodes_, weights, code, functionsNamedBy(dataset, *detail.sought));

    struct Listed {
        Demand demand{};
        CallNodeId rest{}; ///< Takes the children that are not listed.
    };
    Listed top{Demand().under(detail, total)};
    IdVector<CallNodeId, Listed> listed;
    Part part{.standIns = largeVector<CallNodeId>(nodes_.size())};
    for (const CallNodeId node : nodes_.ids()) {
        const CallNodeId parent = nodes_[node].parent ? part.standIns[nodes_[node].parent.index()] : CallNodeId();
        Listed& above = parent ? listed[parent] : top;
        CallNodeId& standIn = part.standIns[node.index()] = parent;
        if (parent && above.rest == parent)
            continue;
        const double weight = weights[node.index()];
        const bool isHeavy = weight > 0 && weight >= above.demand.least;
        if (isHeavy || above.demand.isOpen) {
            const Site site = nodes_[node].site;
            Demand demand = above.demand.ofChild(detail, code.frames[site.frame].function, weight);
            demand.isOpen = demand.isOpen || (isHeavy && detail.listsSiblings) || aboveSought.contains(node.index());
            standIn = part.nodes.add({parent, site});
            listed.add({demand});
        } else if (above.rest) {
            standIn = above.rest;
        } else {
            standIn = above.rest = part.nodes.add({parent});
            listed.add({.rest = standIn});
        }
    }
    return part;
}

Table inverted(const Table& leaves, const CallTree& tree, ThreadCosts& costs, const Progress& progress)
{
    return Inverter(leaves, tree).finish(costs, progress);
}

} // namespace pclens
