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
    Inverter(Table& table, const TreeLeaves& leaves, const CallTree& tree, ThreadCosts* costs)
        : leaves_(leaves), tree_(tree), table_(table), costs_(costs), ends_(costs != nullptr ? leaves.nodes.size() : 0),
          waiting_(1), children_(table.dataset.code->functions.size(), totalRow), detail_(table_.query.detail),
          metric_(table_.leadingMetric())
    {
        if (detail_.sought)
            sought_ = functionsNamedBy(table.dataset, *detail_.sought);
        waiting_[totalRow].reserve(leaves.nodes.size());
        for (uint32_t leaf = 0; leaf < leaves.nodes.size(); ++leaf)
            waiting_[totalRow].push_back({leaf, leaves.nodes[leaf]});
    }

    void finish(const Progress& progress) &&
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
                if (!waiting_[child].empty())
                    heaviest.emplace(samplesIn(child), child);
            }
        }
        if (costs_ == nullptr)
            return;
        for (auto& rowEntry : costs_->rowEntries)
            rowEntry.first = ends_[rowEntry.first.index()];
    }

private:
    /// A leaf, and how far towards the root its path has been followed.
    struct Path {
        uint32_t leaf = 0;
        CallNodeId next{};
    };

    [[nodiscard]] uint64_t samplesIn(RowId row) const
    {
        uint64_t count = 0;
        for (const Sums& part : table_.parts(row, Cost::Self))
            count += part.count;
        return count;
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

    /// Takes the paths that go on beyond `parent`, and charges each to the row that `rowOf` gives it.
    template <class RowOf>
    void chargeAll(RowId parent, RowOf rowOf)
    {
        constexpr size_t lookAhead = 12;
        const size_t width = table_.offsets.back();
        const std::vector<Path> paths = std::exchange(waiting_[parent], {});
        for (size_t index = 0; index < paths.size(); ++index) {
            const Path& ahead = paths[std::min(index + lookAhead, paths.size() - 1)];
            __builtin_prefetch(&tree_.nodes()[ahead.next]);
            __builtin_prefetch(&leaves_.sums[ahead.leaf * width]);
            const RowId row = rowOf(paths[index]);
            addParts(table_.parts(row, Cost::Self), std::span(leaves_.sums).subspan(paths[index].leaf * width, width));
            if (costs_ != nullptr)
                ends_[paths[index].leaf] = row;
        }
    }

    /// Gives `parent` one child for all the paths that go on.
    void end(RowId parent, RowKind kind)
    {
        const RowId rest = waiting_[parent].empty() ? RowId() : table_.addRow({.parent = parent, .kind = kind});
        chargeAll(parent, [rest](Path /*path*/) { return rest; });
    }

    void expand(RowId parent)
    {
        const RowId firstChild(table_.rows.size());
        chargeAll(parent, [&](Path path) {
            const CallTree::Node& node = tree_.nodes()[path.next];
            RowId& child = children_[functionAt(node.site)];
            if (child < firstChild) {
                child = table_.addRow({.parent = parent, .site = node.site});
                waiting_.resize(table_.rows.size());
            }
            if (node.parent)
                waiting_[child].push_back({path.leaf, node.parent});
            return child;
        });
    }

    const TreeLeaves& leaves_;
    const CallTree& tree_;
    Table& table_;
    ThreadCosts* costs_;
    std::vector<RowId> ends_; ///< For `costs_`: the deepest row that has each leaf's cost.
    IdVector<RowId, std::vector<Path>> waiting_;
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

void addBottomUpRows(Table& table, const TreeLeaves& leaves, const CallTree& tree, ThreadCosts* costs,
                     const Progress& progress)
{
    Inverter(table, leaves, tree, costs).finish(progress);
}

} // namespace pclens
