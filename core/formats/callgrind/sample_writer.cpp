#include "core/formats/callgrind/sample_writer.h"

#include <bit>

namespace pclens::callgrind {
namespace {

/// The share of the total from which a flow is divided over a function's places in proportion.
constexpr double largeForPlaces = 1e-3;

template <class Vector>
void reserve(Vector& vector, size_t more)
{
    const size_t size = vector.size();
    vector.resize(size + more);
    vector.resize(size);
}

} // namespace

SampleWriter::SampleWriter(CallGraph& graph, bool isOnlyGraph, const Scales& scales, DatasetBuilder& builder)
    : graph_(graph), isOnlyGraph_(isOnlyGraph), scales_(scales), builder_(builder), profile_(builder.profile())
{
    makeRoom();
    for (const NodeId id : graph.nodes.ids())
        addPlaces(id);
}

void SampleWriter::makeRoom()
{
    std::vector<size_t> samples(events_.size());
    for (const Node& node : graph_.nodes) {
        for (const CostList::Charge& charge : node.self.charges)
            ++samples[charge.event];
    }
    for (size_t event = 0; event < samples.size(); ++event) {
        events_[event].weights.reserve(2 * samples[event]);
        events_[event].stacks.reserve(2 * samples[event]);
    }
    const size_t size = graph_.positionCount();
    placeBudget_ = std::min<size_t>(50 * size, 100'000) + size / 8;
    pcs_.reserve(size);
    if (isOnlyGraph_) {
        reserve(profile_.pcs, size);
        reserve(builder_.names().code().locations, size);
        reserve(profile_.stacks, 2 * size);
    }
}

void SampleWriter::addPlaces(NodeId id)
{
    Node& node = graph_.nodes[id];
    firstPcs_.add(pcs_.size());
    for (const Position& position : node.self.positions)
        pcs_.push_back(pcAt(node, position));
    pcs_.resize(pcs_.size() + node.calls.positions.size());

    // Negative cost, as in a difference of profiles, cannot flow, so it gets no callers.
    std::erase_if(node.self.charges, [&](const CostList::Charge& charge) {
        if (charge.cost < 0)
            addSample(builder_.stack({}, pcs_[firstPcs_[id] + charge.position]), charge.event, charge.cost);
        return charge.cost < 0;
    });
}

void SampleWriter::add(FlowBatch batch)
{
    for (const Path& path : batch.paths) {
        const Node& caller = graph_.nodes[path.caller];
        PcId& site = pcs_[firstPcs_[path.caller] + caller.self.positions.size() + path.site];
        if (!site)
            site = pcAt(caller, caller.calls.positions[path.site]);
        pathStacks_.add(addStack(stackOf(path.parent), site));
    }
    for (FlowBatch::Item& item : batch.items) {
        if (item.mayRepeat)
            item.flows.merge();
        chargePlaces(item.node, item.flows);
    }
}

void SampleWriter::chargePlaces(NodeId id, Flows& flows)
{
    CostList& self = graph_.nodes[id].self;
    const std::span places = std::span(pcs_).subspan(firstPcs_[id], self.positions.size());
    if (flows.sources.size() == 1) {
        const StackId callers = stackOf(flows.sources.front().callers);
        std::vector<StackId> stacks(places.size());
        std::ranges::transform(places, stacks.begin(), [&](PcId place) { return addStack(callers, place); });
        for (const CostList::Charge& charge : self.charges)
            addSample(stacks[charge.position], charge.event, charge.cost);
    } else if (!flows.sources.empty()) {
        self.tabulate(table_);
        dividePlaces(places, flows);
    }
    self.charges = std::vector<CostList::Charge>();
}

/// Charges `flows` to the places, whose costs are in `table_`. The largest takes what the others leave.
void SampleWriter::dividePlaces(std::span<const PcId> places, Flows& flows)
{
    auto order = scales_.bySize(flows.costs);
    // In a loop of their own, the cache misses overlap.
    std::vector<StackId> callers(flows.sources.size());
    std::ranges::transform(flows.sources, callers.begin(),
                           [&](Flows::Source source) { return stackOf(source.callers); });
    const StackId largest = callers[order.back().second];
    order.pop_back();
    CallEdges edges(std::move(table_), scales_.rarestFirst());
    for (const auto& [share, row] : order) {
        const bool isSpread = share >= largeForPlaces && places.size() <= placeBudget_;
        placeBudget_ -= isSpread ? places.size() : 0;
        edges.take(flows.costs[row], isSpread ? CallEdges::Split::Spread : CallEdges::Split::Pack, {}, shares_);
        for (size_t i = 0; i < shares_.edges.size(); ++i)
            addSamples(callers[row], places[shares_.edges[i]], shares_.costs[i]);
    }
    table_ = std::move(edges).release();
    for (size_t place = 0; place < places.size(); ++place)
        addSamples(largest, places[place], table_[place]);
}

PcId SampleWriter::pcAt(const Node& node, const Position& position)
{
    if (lastFrame_.function != node.function || lastFrame_.file != position.file || lastFrame_.line != position.line) {
        lastFrame_ = {node.function, position.file, position.line};
        lastFrameId_ = builder_.names().frame(lastFrame_);
    }
    if (!isOnlyGraph_)
        return builder_.pc({position.address, node.module}, lastFrameId_);
    const PcId pc = profile_.pcs.add({position.address, node.module});
    builder_.names().code().locations.add({pc, position.address, lastFrameId_});
    return pc;
}

inline StackId SampleWriter::addStack(StackId callers, PcId pc)
{
    return isOnlyGraph_ ? profile_.stacks.add({callers, pc}) : builder_.stack(callers, pc);
}

inline void SampleWriter::addSample(StackId stack, size_t event, Cost cost)
{
    events_[event].weights.push_back(static_cast<double>(cost));
    events_[event].stacks.push_back(stack);
}

inline void SampleWriter::addSamples(StackId callers, PcId place, std::span<const Cost> costs)
{
    uint32_t events = eventsIn(costs);
    if (events == 0)
        return;
    const StackId stack = addStack(callers, place);
    for (; events != 0; events &= events - 1) {
        const auto event = static_cast<size_t>(std::countr_zero(events));
        addSample(stack, event, costs[event]);
    }
}

void SampleWriter::finish()
{
    for (const EventId id : profile_.events.ids()) {
        Entries& entries = events_[id.index()];
        const size_t count = entries.stacks.size();
        Samples samples{Column(std::move(entries.weights)),
                        Column(std::move(entries.stacks)),
                        {count, noTime},
                        {count, graph_.thread},
                        {count, noCpu},
                        {count, 1}};
        if (Samples& all = profile_.events[id].samples; all.size() == 0)
            all = std::move(samples);
        else
            all.append(samples);
    }
}

} // namespace pclens::callgrind
