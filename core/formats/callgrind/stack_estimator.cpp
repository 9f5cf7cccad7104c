#include "core/formats/callgrind/stack_estimator.h"

#include "core/formats/callgrind/cycles.h"
#include "core/formats/callgrind/doubts.h"
#include "core/formats/callgrind/sample_writer.h"

#include <numeric>
#include <set>
#include <utility>

namespace pclens::callgrind {
namespace {

/// The shares of the total from which a flow is divided in proportion: over calls, and over a function's own places.
constexpr double largeForCalls = 3e-3;
constexpr double largeForPlaces = 1e-3;
/// How often cost may go round a component before the calls that lead in circles are given up.
constexpr int maxRounds = 16;
/// How far up a stack a callee is looked for.
constexpr uint32_t maxLookBack = 256;

using Manner = Outlets::Manner;

/// The cost that has reached a function, by the stack of its callers.
struct Flows {
    struct Source {
        StackId callers{};
        uint32_t depth = 0; ///< How many of them are in the function's own component.
    };

    std::vector<Source> sources{};
    CostRows costs;

    void add(Source source, std::span<const Cost> amount)
    {
        sources.push_back(source);
        costs.add(amount);
    }
};

class Estimator {
public:
    Estimator(CallGraph& graph, bool isOnlyGraph, DatasetBuilder& builder, Doubts& doubts, Progress& progress)
        : graph_(graph), builder_(builder), writer_(builder, graph.thread, isOnlyGraph), doubts_(doubts),
          progress_(progress), width_(builder.profile().events.size()), table_(width_), shares_{{}, CostRows(width_)}
    {
    }

    void run()
    {
        measure();
        const std::vector<std::vector<NodeId>> components = componentsOf(graph_);
        size_t done = 0;
        for (const std::vector<NodeId>& component : components) {
            progress_.advance(static_cast<double>(done) / static_cast<double>(graph_.nodes.size()));
            flowThrough(component);
            done += component.size();
        }
        writer_.finish();
    }

private:
    static constexpr uint32_t outside = std::numeric_limits<uint32_t>::max();

    struct Call {
        PcId site{};
        NodeId callee{};
    };

    /// A function of the component that is being worked on.
    struct Member {
        NodeId node{};
        std::vector<PcId> innerSites{};
        /// The first outlet is its own cost, the last what callers claim beyond its cost, and between are `calls`.
        Outlets exits{};
        std::vector<Call> calls{};
        Flows own;
    };

    /// Adds up each function's costs, and allows as much division as suits the size of the graph.
    void measure()
    {
        own_ = claimed_ = CostRows(width_);
        own_.reset(graph_.nodes.size());
        claimed_.reset(graph_.nodes.size());
        std::vector<Cost> totals(width_);
        std::vector<size_t> samples(width_);
        size_t size = 0;
        for (const NodeId id : graph_.nodes.ids()) {
            Node& node = graph_.nodes[id];
            node.self.mergePositions();
            node.calls.mergePositions();
            size += node.self.positions.size() + node.calls.positions.size();
            takeOutNegatives(node);
            for (const CostList::Charge& charge : node.self.charges) {
                own_[id.index()][charge.event] += charge.cost;
                ++samples[charge.event];
            }
            addTo(totals, own_[id.index()]);
            // A function's calls to itself repeat cost that it has already.
            std::erase_if(node.calls.charges, [&](const CostList::Charge& charge) {
                return charge.cost < 0 || node.calls.positions[charge.position].callee == id;
            });
            for (const CostList::Charge& charge : node.calls.charges)
                claimed_[node.calls.positions[charge.position].callee.index()][charge.event] += charge.cost;
        }

        writer_.expect(size, samples);
        rarestFirst_.resize(width_);
        std::iota(rarestFirst_.begin(), rarestFirst_.end(), 0U);
        std::ranges::stable_sort(rarestFirst_, {}, [&](uint32_t event) { return totals[event]; });
        const auto counted = static_cast<double>(std::ranges::count_if(totals, [](Cost total) { return total > 0; }));
        for (const Cost total : totals)
            weights_.push_back(total > 0 ? 1 / (counted * static_cast<double>(total)) : 0);

        placeBudget_ = std::min<size_t>(50 * size, 100'000) + size / 8;
        flowBudget_ = std::min<size_t>(50 * size, 200'000) + size;
        flowLimit_ = std::min<size_t>(10'000 * size, 4'000'000) + 16 * size;
        pending_ = IdVector<NodeId, Flows>(graph_.nodes.size(), {{}, CostRows(width_)});
        memberIndices_ = IdVector<NodeId, uint32_t>(graph_.nodes.size(), outside);
        seenAt_.resize(graph_.nodes.size());
    }

    /// Negative cost, as in a difference of profiles, cannot flow, so it gets no callers.
    void takeOutNegatives(Node& node)
    {
        std::erase_if(node.self.charges, [&](const CostList::Charge& charge) {
            if (charge.cost >= 0)
                return false;
            const PcId place = writer_.callSite(node, node.self.positions[charge.position]);
            writer_.add(builder_.stack({}, place), charge.event, charge.cost);
            return true;
        });
    }

    /// The mean of an amount's shares of the events' totals.
    [[nodiscard]] double shareOf(std::span<const Cost> amount) const
    {
        double share = 0;
        for (size_t event = 0; event < width_; ++event)
            share += static_cast<double>(amount[event]) * weights_[event];
        return share;
    }

    /// The shares and indices of `rows`, smallest first.
    [[nodiscard]] std::vector<std::pair<double, uint32_t>> bySize(const CostRows& rows) const
    {
        std::vector<std::pair<double, uint32_t>> order;
        order.reserve(rows.size());
        for (uint32_t row = 0; row < rows.size(); ++row)
            order.emplace_back(shareOf(rows[row]), row);
        std::ranges::sort(order);
        return order;
    }

    Manner mannerFor(std::span<const Cost> amount, const Outlets& outlets)
    {
        constexpr size_t looksPerFlow = 100;
        looks_ += outlets.room().size();
        if (flowCount_ >= flowBudget_ || looks_ >= looksPerFlow * flowBudget_)
            return Manner::Pack;
        return shareOf(amount) >= largeForCalls ? Manner::Spread : Manner::Keep;
    }

    void addMember(NodeId id)
    {
        Node& node = graph_.nodes[id];
        Member& member = members_.emplace_back(Member{.node = id, .own = {{}, CostRows(width_)}});
        InnerCalls& inner = inner_.emplace_back();
        CostRows innerRoom(width_);
        CostRows exitRoom(width_);
        exitRoom.add(own_[id.index()]);
        std::vector<Cost> leaving(exitRoom[0].begin(), exitRoom[0].end());
        node.calls.tabulate(table_);
        const auto order = bySize(table_);
        for (auto entry = order.rbegin(); entry != order.rend(); ++entry) {
            const std::span<const Cost> costs = table_[entry->second];
            if (isZero(costs))
                continue;
            addTo(leaving, costs);
            const Position& call = node.calls.positions[entry->second];
            if (memberIndices_[call.callee] == outside) {
                exitRoom.add(costs);
                member.calls.push_back({writer_.callSite(node, call), call.callee});
            } else {
                innerRoom.add(costs);
                inner.callees.push_back(memberIndices_[call.callee]);
                member.innerSites.push_back(writer_.callSite(node, call));
            }
        }
        node.calls = {};
        balance(id, leaving, exitRoom.add());
        member.exits = Outlets(std::move(exitRoom), rarestFirst_);
        if (innerRoom.size() > 0)
            inner.outlets = Outlets(std::move(innerRoom), rarestFirst_);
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
                doubts_.overclaimed(graph_.nodes[id].function, EventId(event), -difference,
                                    static_cast<double>(-difference) * weights_[event]);
        }
        if (!isZero(leaving))
            pending_[id].add({}, leaving);
    }

    void flowThrough(const std::vector<NodeId>& component)
    {
        for (uint32_t index = 0; index < component.size(); ++index)
            memberIndices_[component[index]] = index;
        members_.clear();
        inner_.clear();
        for (const NodeId id : component)
            addMember(id);
        if (component.size() == 1) {
            Flows flows = std::move(pending_[component.front()]);
            leave(members_.front(), flows);
        } else {
            circulate();
        }
        for (Member& member : members_) {
            chargePlaces(member);
            memberIndices_[member.node] = outside;
        }
    }

    void call(NodeId caller, Call call, Flows::Source source, std::span<const Cost> amount)
    {
        if (++flowCount_ > flowLimit_)
            throw Error(PCLENS_TEXT("%1: the calls form too many long paths to be turned into stacks"),
                        {builder_.profile().info.source});
        const StackId stack = builder_.stack(source.callers, call.site);
        const bool isInner = memberIndices_[call.callee] != outside;
        if (isInner) {
            callerAt_.resize(std::max<size_t>(callerAt_.size(), stack.index() + 1));
            callerAt_[stack] = caller;
            waiting_.insert(memberIndices_[call.callee]);
        }
        pending_[call.callee].add({stack, isInner ? source.depth + 1 : 0}, amount);
    }

    /// Hands `flows` to the function's own cost and to its calls out of the component. The small ones go first and
    /// mostly end here, and the largest takes whatever is left.
    void leave(Member& member, Flows& flows)
    {
        for (const auto& [share, row] : bySize(flows.costs)) {
            member.exits.take(flows.costs[row], mannerFor(flows.costs[row], member.exits), {}, shares_);
            for (size_t i = 0; i < shares_.outlets.size(); ++i) {
                if (const uint32_t outlet = shares_.outlets[i]; outlet == 0)
                    member.own.add(flows.sources[row], shares_.costs[i]);
                else if (outlet <= member.calls.size())
                    call(member.node, member.calls[outlet - 1], flows.sources[row], shares_.costs[i]);
            }
        }
    }

    /// Moves cost among the functions of a cycle until all of it has left.
    void circulate()
    {
        isEstimated_.assign(members_.size(), false);
        for (uint32_t index = 0; index < members_.size(); ++index) {
            if (!pending_[members_[index].node].sources.empty())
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
            for (size_t outlet = 0; outlet < calls.callees.size(); ++outlet) {
                if (!isZero(calls.outlets.room()[outlet]))
                    isEstimated_[calls.callees[outlet]] = true;
            }
        }
        for (uint32_t index = 0; index < members_.size(); ++index) {
            const NodeId node = members_[index].node;
            if (isEstimated_[index])
                doubts_.inCycle(graph_.nodes[node].function, shareOf(claimed_[node.index()]));
        }
    }

    /// A function's inclusive cost equals that of the calls to it if each call is filled, and by stacks that do not
    /// hold the function yet. So such calls are served first, then the ways out, and a repeat is the last resort.
    void visit(uint32_t index)
    {
        Flows flows = merged(std::exchange(pending_[members_[index].node], {{}, CostRows(width_)}));
        const InnerCalls& inner = inner_[index];
        const auto calleeOf = [&](uint32_t outlet) { return members_[inner.callees[outlet]].node; };
        const Outlets::Filter isFresh = [&](uint32_t outlet) { return seenAt_[calleeOf(outlet)] != clock_; };
        const Outlets::Filter mayRepeat = [&](uint32_t outlet) { return graph_.nodes[calleeOf(outlet)].reentered; };
        const auto order = bySize(flows.costs);

        // Each flow gives the calls its fair part. What one may not give falls to those after it, and then to all.
        std::vector<Cost> arrived(width_);
        for (size_t row = 0; row < flows.costs.size(); ++row)
            addTo(arrived, flows.costs[row]);
        std::vector<Cost> part(width_);
        for (const auto& [share, row] : std::views::reverse(order)) {
            const std::span<Cost> amount = flows.costs[row];
            for (size_t event = 0; event < width_; ++event) {
                const Cost room = inner.outlets.totalRoom()[event];
                part[event] = room >= arrived[event]
                                  ? amount[event]
                                  : std::min(amount[event], portion(amount[event], room, arrived[event]));
                arrived[event] -= amount[event];
                amount[event] -= part[event];
            }
            callWithin(index, flows.sources[row], part, isFresh);
            addTo(amount, part);
        }
        const auto callWith = [&](const Outlets::Filter& isOpen) {
            for (const auto& [share, row] : std::views::reverse(order))
                callWithin(index, flows.sources[row], flows.costs[row], isOpen);
        };
        callWith(isFresh);
        leave(members_[index], flows);
        callWith(mayRepeat);
        callWith({});
    }

    void callWithin(uint32_t index, Flows::Source source, std::span<Cost> amount, const Outlets::Filter& isOpen)
    {
        InnerCalls& inner = inner_[index];
        if (std::ranges::equal(amount, inner.outlets.totalRoom(), [](Cost a, Cost b) { return a == 0 || b == 0; }))
            return;
        ++clock_;
        StackId stack = source.callers;
        for (uint32_t step = std::min(source.depth, maxLookBack); step > 0; --step) {
            seenAt_[callerAt_[stack]] = clock_;
            stack = builder_.profile().stacks[stack].parent;
        }
        inner.outlets.take(amount, mannerFor(amount, inner.outlets), isOpen, shares_);
        for (size_t i = 0; i < shares_.outlets.size(); ++i) {
            const uint32_t callee = inner.callees[shares_.outlets[i]];
            if (seenAt_[members_[callee].node] == clock_)
                isEstimated_[callee] = true;
            call(members_[index].node, {members_[index].innerSites[shares_.outlets[i]], members_[callee].node}, source,
                 shares_.costs[i]);
        }
    }

    /// In a cycle, cost can arrive on one stack several times.
    [[nodiscard]] Flows merged(const Flows& flows) const
    {
        Flows result{{}, CostRows(width_)};
        FlatMap<StackId, size_t> rows(2 * flows.sources.size());
        for (size_t row = 0; row < flows.sources.size(); ++row) {
            const auto [entry, isNew] = rows.try_emplace(flows.sources[row].callers, result.sources.size());
            if (isNew)
                result.add(flows.sources[row], flows.costs[row]);
            else
                addTo(result.costs[entry->second], flows.costs[row]);
        }
        return result;
    }

    void chargePlaces(Member& member)
    {
        Node& node = graph_.nodes[member.node];
        Flows flows = members_.size() == 1 ? std::move(member.own) : merged(member.own);
        places_.clear();
        for (const Position& position : node.self.positions)
            places_.push_back(writer_.place(node, position));
        const CostList self = std::move(node.self);
        if (flows.sources.size() == 1) {
            stacks_.clear();
            for (const PcId place : places_)
                stacks_.push_back(writer_.stack(flows.sources.front().callers, place));
            for (const CostList::Charge& charge : self.charges)
                writer_.add(stacks_[charge.position], charge.event, charge.cost);
        } else if (!flows.sources.empty()) {
            self.tabulate(table_);
            dividePlaces(flows);
        }
    }

    /// Charges `flows` to the places in `table_`.
    void dividePlaces(Flows& flows)
    {
        auto order = bySize(flows.costs);
        const StackId largest = flows.sources[order.back().second].callers;
        order.pop_back();
        Outlets outlets(std::move(table_), rarestFirst_);
        for (const auto& [share, row] : order) {
            const bool isSpread = share >= largeForPlaces && places_.size() <= placeBudget_;
            placeBudget_ -= isSpread ? places_.size() : 0;
            outlets.take(flows.costs[row], isSpread ? Manner::Spread : Manner::Pack, {}, shares_);
            for (size_t i = 0; i < shares_.outlets.size(); ++i)
                writer_.add(writer_.stack(flows.sources[row].callers, places_[shares_.outlets[i]]), shares_.costs[i]);
        }
        table_ = std::move(outlets).release();
        for (size_t place = 0; place < table_.size(); ++place) {
            if (!isZero(table_[place]))
                writer_.add(writer_.stack(largest, places_[place]), table_[place]);
        }
    }

    CallGraph& graph_;
    DatasetBuilder& builder_;
    SampleWriter writer_;
    Doubts& doubts_;
    Progress& progress_;
    size_t width_;

    CostRows own_;     ///< By node.
    CostRows claimed_; ///< By node: the cost of the calls to it.
    std::vector<uint32_t> rarestFirst_;
    std::vector<double> weights_;
    size_t looks_ = 0; ///< At outlets.
    size_t flowCount_ = 0;
    size_t flowBudget_ = 0; ///< Past it, no flow is divided more than it must be.
    size_t flowLimit_ = 0;
    size_t placeBudget_ = 0;
    IdVector<NodeId, Flows> pending_;

    // The component that is being worked on.
    IdVector<NodeId, uint32_t> memberIndices_;
    std::vector<Member> members_;
    std::vector<InnerCalls> inner_;
    std::vector<bool> isEstimated_;
    std::set<uint32_t> waiting_;
    IdVector<StackId, NodeId> callerAt_;
    IdVector<NodeId, uint64_t> seenAt_; ///< Equals `clock_` for the functions on the stack that is being extended.
    uint64_t clock_ = 0;

    CostRows table_;
    Outlets::Shares shares_;
    std::vector<PcId> places_;
    std::vector<StackId> stacks_;
};

} // namespace

void addSamples(std::vector<CallGraph> graphs, DatasetBuilder& builder, Progress& progress)
{
    Doubts doubts;
    for (CallGraph& graph : graphs)
        Estimator(graph, graphs.size() == 1, builder, doubts, progress).run();
    builder.profile().stacksAreEstimated = builder.profile().hasCallers();
    doubts.report(builder.profile(), builder.names().code());
}

} // namespace pclens::callgrind
