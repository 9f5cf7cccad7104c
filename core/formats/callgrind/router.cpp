#include "core/formats/callgrind/router.h"

#include "core/formats/callgrind/cycles.h"
#include "core/support/hash.h"
#include "core/support/parallel.h"

#include <set>
#include <utility>

namespace pclens::callgrind {
namespace {

/// The share of the total from which a flow is divided over calls in proportion.
constexpr double largeForCalls = 3e-3;
/// How often cost may go round a component before the calls that lead in circles are given up.
constexpr int maxRounds = 16;
/// How far up a stack a callee is looked for.
constexpr uint32_t maxLookBack = 256;

using Split = CallEdges::Split;

/// For each of the sorted `calls`, the first that is made from its position.
std::vector<uint32_t> sitesOf(const std::vector<Position>& calls)
{
    const auto placeOf = [&](size_t call) { return std::tie(calls[call].address, calls[call].file, calls[call].line); };
    std::vector<uint32_t> sites(calls.size());
    for (uint32_t call = 1; call < calls.size(); ++call)
        sites[call] = placeOf(call) == placeOf(call - 1) ? sites[call - 1] : call;
    return sites;
}

class Router {
public:
    Router(const CallGraph& graph, const CostRows& own, const Scales& scales, const std::string& fileName,
           Warnings& warnings, Progress& progress)
        : graph_(graph), own_(own), scales_(scales), fileName_(fileName), warnings_(warnings), progress_(progress),
          width_(own.width())
    {
        claimed_.reset(graph.nodes.size());
        for (const Node& node : graph.nodes) {
            for (const CostList::Charge& charge : node.calls.charges)
                claimed_[node.calls.positions[charge.position].callee.index()][charge.event] += charge.cost;
        }
        // A larger graph is allowed more division.
        const size_t size = graph.positionCount();
        flowBudget_ = std::min<size_t>(50 * size, 200'000) + size;
        flowLimit_ = std::min<size_t>(10'000 * size, 4'000'000) + 16 * size;
    }

    /// Routes a few thousand more flows. Returns false if there were none left.
    bool next(FlowBatch& batch)
    {
        constexpr size_t batchSize = 4096;
        if (nextComponent_ == components_.size())
            return false;
        const std::ptrdiff_t deliveredPaths = std::ssize(paths_);
        for (undelivered_ = 0; undelivered_ < batchSize && nextComponent_ < components_.size(); ++nextComponent_) {
            progress_.advance(static_cast<double>(nextComponent_) / static_cast<double>(components_.size()));
            flowThrough(components_[nextComponent_]);
        }
        batch_.paths.assign(paths_.begin() + deliveredPaths, paths_.end());
        batch = std::exchange(batch_, {});
        return true;
    }

private:
    static constexpr uint32_t outside = std::numeric_limits<uint32_t>::max();

    struct Call {
        uint32_t site = 0;
        NodeId callee{};
    };

    /// A function of the component that is being worked on.
    struct Member {
        NodeId node{};
        std::vector<uint32_t> innerSites{};
        /// The first edge is its own cost, the last what callers claim beyond its cost, and between are `calls`.
        CallEdges exits{};
        std::vector<Call> calls{};
        Flows own;
        bool interns = false; ///< Whether it can make one path twice.
        /// Those that end in its calls, by parent and site. A table for each function stays in the cache.
        FlatMap<uint64_t, PathId> paths{};
    };

    Split splitFor(std::span<const Cost> amount, const CallEdges& edges)
    {
        constexpr size_t looksPerFlow = 100;
        looks_ += edges.room().size();
        if (flowCount_ >= flowBudget_ || looks_ >= looksPerFlow * flowBudget_)
            return Split::Pack;
        return scales_.shareOf(amount) >= largeForCalls ? Split::Spread : Split::Keep;
    }

    void addMember(NodeId id, bool isInCycle)
    {
        const Node& node = graph_.nodes[id];
        Member& member = members_.emplace_back(Member{.node = id, .own = Flows(width_)});
        InnerCalls& inner = inner_.emplace_back();
        CostRows innerRoom(width_);
        CostRows exitRoom(width_);
        exitRoom.reserve(node.calls.positions.size() + 2);
        exitRoom.add(own_[id.index()]);
        std::array<Cost, maxEvents> sums{};
        const std::span leaving = std::span(sums).first(width_);
        addTo(leaving, exitRoom[0]);
        node.calls.tabulate(table_);
        const std::vector<uint32_t> sites = sitesOf(node.calls.positions);
        member.interns = isInCycle || hasRepeats_[id] || std::ranges::adjacent_find(sites) != sites.end();
        member.calls.reserve(sites.size());
        const auto order = scales_.bySize(table_);
        for (const auto& entry : std::views::reverse(order)) {
            const std::span<const Cost> costs = table_[entry.second];
            if (isZero(costs))
                continue;
            addTo(leaving, costs);
            const Position& call = node.calls.positions[entry.second];
            if (memberIndices_[call.callee] == outside) {
                exitRoom.add(costs);
                member.calls.push_back({sites[entry.second], call.callee});
            } else {
                innerRoom.add(costs);
                inner.callees.push_back(memberIndices_[call.callee]);
                member.innerSites.push_back(sites[entry.second]);
            }
        }
        balance(id, leaving, exitRoom.add());
        member.exits = CallEdges(std::move(exitRoom), scales_.rarestFirst());
        if (isInCycle || innerRoom.size() > 0) // A call of negative cost closes a cycle but has no room.
            inner.edges = CallEdges(std::move(innerRoom), scales_.rarestFirst());
    }

    /// Cost that no call accounts for starts a stack, as a thread or a signal handler does. What calls claim beyond the
    /// function's cost is `missing`, and goes nowhere.
    void balance(NodeId id, std::span<Cost> leaving, std::span<Cost> missing)
    {
        for (size_t event = 0; event < width_; ++event) {
            const Cost difference = leaving[event] - claimed_[id.index()][event];
            leaving[event] = std::max<Cost>(difference, 0);
            missing[event] = std::max<Cost>(-difference, 0);
            if (difference < 0)
                warnings_.overclaimed(graph_.nodes[id].function, EventId(event), -difference,
                                      scales_.shareOf(event, -difference));
        }
        if (!isZero(leaving))
            pending_.add(id, {}, leaving);
    }

    void flowThrough(const std::vector<NodeId>& component)
    {
        for (uint32_t index = 0; index < component.size(); ++index)
            memberIndices_[component[index]] = index;
        members_.clear();
        inner_.clear();
        for (const NodeId id : component)
            addMember(id, component.size() > 1);
        if (component.size() == 1) {
            Member& member = members_.front();
            pending_.take(member.node, flows_);
            member.own.costs.reserve(flows_.sources.size());
            member.own.sources.reserve(flows_.sources.size());
            if (member.interns && !member.calls.empty())
                member.paths.reserve(2 * flows_.sources.size());
            leave(member, flows_);
        } else {
            circulate();
        }
        for (Member& member : members_) {
            undelivered_ += member.own.sources.size() + graph_.nodes[member.node].self.positions.size();
            batch_.items.push_back(
                {member.node, std::move(member.own), component.size() > 1 || hasRepeats_[member.node]});
            memberIndices_[member.node] = outside;
        }
    }

    PathId extend(PathId callers, Member& caller, Call call)
    {
        const PathId path(paths_.size());
        if (caller.interns) {
            const auto [entry, isNew] = caller.paths.try_emplace(uint64_t{callers.index()} << 32U | call.site, path);
            if (!isNew) {
                hasRepeats_[call.callee] = true;
                return entry->second;
            }
        }
        paths_.push_back({callers, caller.node, call.site});
        return path;
    }

    void call(Member& caller, Call call, Flows::Source source, std::span<const Cost> amount)
    {
        if (++flowCount_ > flowLimit_)
            throw Error(PCLENS_TEXT("%1: the calls form too many long paths to be turned into stacks"), {fileName_});
        const PathId path = extend(source.callers, caller, call);
        const bool isInner = memberIndices_[call.callee] != outside;
        if (isInner)
            waiting_.insert(memberIndices_[call.callee]);
        pending_.add(call.callee, {path, isInner ? source.depth + 1 : 0}, amount);
    }

    /// Hands `flows` to the function's own cost and to its calls out of the component. The small ones go first and
    /// mostly end here, and the largest takes whatever is left.
    void leave(Member& member, Flows& flows)
    {
        for (const auto& [share, row] : scales_.bySize(flows.costs)) {
            member.exits.take(flows.costs[row], splitFor(flows.costs[row], member.exits), {}, shares_);
            for (size_t i = 0; i < shares_.edges.size(); ++i) {
                if (const uint32_t edge = shares_.edges[i]; edge == 0)
                    member.own.add(flows.sources[row], shares_.costs[i]);
                else if (edge <= member.calls.size())
                    call(member, member.calls[edge - 1], flows.sources[row], shares_.costs[i]);
            }
        }
    }

    /// Moves cost among the functions of a cycle until all of it has left.
    void circulate()
    {
        isEstimated_.assign(members_.size(), false);
        for (uint32_t index = 0; index < members_.size(); ++index) {
            if (pending_.waitAt(members_[index].node))
                waiting_.insert(index);
        }
        for (int round = 0; !waiting_.empty(); ++round) {
            for (size_t event = 0; round == maxRounds && event < width_; ++event)
                cancelCircles(inner_, event, isEstimated_);
            for (auto next = waiting_.begin(); next != waiting_.end(); next = waiting_.erase(next)) {
                progress_.throwIfCancelled();
                visit(*next);
            }
        }
        for (const InnerCalls& calls : inner_) {
            for (size_t edge = 0; edge < calls.callees.size(); ++edge) {
                if (!isZero(calls.edges.room()[edge]))
                    isEstimated_[calls.callees[edge]] = true;
            }
        }
        for (uint32_t index = 0; index < members_.size(); ++index) {
            const NodeId node = members_[index].node;
            if (isEstimated_[index])
                warnings_.inCycle(graph_.nodes[node].function, scales_.shareOf(claimed_[node.index()]));
        }
    }

    /// A function's inclusive cost equals that of the calls to it if each call is filled, and by stacks that do not
    /// hold the function yet. So such calls are served first, then the ways out, and a repeat is the last resort.
    void visit(uint32_t index)
    {
        Flows& flows = flows_;
        pending_.take(members_[index].node, flows);
        flows.merge();
        const InnerCalls& inner = inner_[index];
        const auto calleeOf = [&](uint32_t edge) { return members_[inner.callees[edge]].node; };
        const CallEdges::Filter isFresh = [&](uint32_t edge) { return seenAt_[calleeOf(edge)] != clock_; };
        const CallEdges::Filter mayRepeat = [&](uint32_t edge) { return graph_.nodes[calleeOf(edge)].reentered; };
        const auto order = scales_.bySize(flows.costs);

        // Each flow gives the calls its fair part. What one may not give falls to those after it, and then to all.
        std::vector<Cost> arrived(width_);
        for (size_t row = 0; row < flows.costs.size(); ++row)
            addTo(arrived, flows.costs[row]);
        std::vector<Cost> part(width_);
        for (const auto& [share, row] : std::views::reverse(order)) {
            const std::span<Cost> amount = flows.costs[row];
            for (size_t event = 0; event < width_; ++event) {
                const Cost room = inner.edges.totalRoom()[event];
                part[event] = room >= arrived[event]
                                  ? amount[event]
                                  : std::min(amount[event], portion(amount[event], room, arrived[event]));
                arrived[event] -= amount[event];
                amount[event] -= part[event];
            }
            callWithin(index, flows.sources[row], part, isFresh);
            addTo(amount, part);
        }
        const auto callWith = [&](const CallEdges::Filter& isOpen) {
            for (const auto& [share, row] : std::views::reverse(order))
                callWithin(index, flows.sources[row], flows.costs[row], isOpen);
        };
        callWith(isFresh);
        leave(members_[index], flows);
        callWith(mayRepeat);
        callWith({});
    }

    void callWithin(uint32_t index, Flows::Source source, std::span<Cost> amount, const CallEdges::Filter& isOpen)
    {
        InnerCalls& inner = inner_[index];
        if (std::ranges::equal(amount, inner.edges.totalRoom(), [](Cost a, Cost b) { return a == 0 || b == 0; }))
            return;
        ++clock_;
        PathId path = source.callers;
        for (uint32_t step = std::min(source.depth, maxLookBack); step > 0; --step) {
            seenAt_[paths_[path.index()].caller] = clock_;
            path = paths_[path.index()].parent;
        }
        inner.edges.take(amount, splitFor(amount, inner.edges), isOpen, shares_);
        for (size_t i = 0; i < shares_.edges.size(); ++i) {
            const uint32_t callee = inner.callees[shares_.edges[i]];
            if (seenAt_[members_[callee].node] == clock_)
                isEstimated_[callee] = true;
            call(members_[index], {members_[index].innerSites[shares_.edges[i]], members_[callee].node}, source,
                 shares_.costs[i]);
        }
    }

    const CallGraph& graph_;
    const CostRows& own_;
    const Scales& scales_;
    const std::string& fileName_;
    Warnings& warnings_;
    Progress& progress_;
    size_t width_;

    std::vector<std::vector<NodeId>> components_ = componentsOf(graph_);
    size_t nextComponent_ = 0;
    CostRows claimed_{width_}; ///< By node: the cost of the calls to it.
    size_t looks_ = 0;         ///< At edges.
    size_t flowCount_ = 0;
    size_t flowBudget_ = 0; ///< Past it, no flow is divided more than it must be.
    size_t flowLimit_ = 0;
    PendingFlows pending_{graph_.nodes.size(), width_};
    IdVector<NodeId, bool> hasRepeats_{graph_.nodes.size()}; ///< Whether two flows may reach it by one path.
    std::vector<Path> paths_;
    FlowBatch batch_;
    size_t undelivered_ = 0; ///< Its flows and their functions' places.

    // The component that is being worked on.
    IdVector<NodeId, uint32_t> memberIndices_{graph_.nodes.size(), outside};
    std::vector<Member> members_;
    std::vector<InnerCalls> inner_;
    std::vector<bool> isEstimated_;
    std::set<uint32_t> waiting_;
    /// Equals `clock_` for the functions on the path that is being extended.
    IdVector<NodeId, uint64_t> seenAt_{graph_.nodes.size()};
    uint64_t clock_ = 0;

    Flows flows_{width_};
    CostRows table_{width_};
    CallEdges::Shares shares_{{}, CostRows(width_)};
};

} // namespace

void route(const CallGraph& graph, const CostRows& own, const Scales& scales, const std::string& fileName,
           Warnings& warnings, Progress& progress, const std::function<void(FlowBatch)>& deliver)
{
    Router router(graph, own, scales, fileName, warnings, progress);
    // Batches differ much in how long either side takes over them, so many may wait.
    std::vector<FlowBatch> batches(64);
    runPipeline({.depth = batches.size(),
                 .take = [&](size_t slot) { return router.next(batches[slot]); },
                 .merge = [&](size_t slot) { deliver(std::move(batches[slot])); }});
}

} // namespace pclens::callgrind
