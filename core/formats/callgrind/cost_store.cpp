#include "core/formats/callgrind/cost_store.h"

#include "core/support/parallel.h"

#include <array>

namespace pclens::callgrind {

void CostBatch::endRun(ThreadId thread, NodeId node)
{
    runs.push_back(
        {thread, node, {self.positions.size(), self.charges.size()}, {calls.positions.size(), calls.charges.size()}});
}

void CostStore::takeAll(const std::function<bool(CostBatch&)>& fill)
{
    std::array<CostBatch, 3> batches;
    bool more = true;
    const auto fillNext = [&](size_t slot) {
        if (!more)
            return false;
        more = fill(batches[slot]);
        return true;
    };
    runPipeline({.depth = batches.size(), .take = fillNext, .merge = [&](size_t slot) { takeFrom(batches[slot]); }});
}

void CostStore::takeFrom(CostBatch& batch)
{
    using End = CostBatch::Run::End;
    std::vector<uint32_t> scratch;
    const auto append = [&](CostTally& to, const CostList& from, End start, End end) {
        to.add({std::span(from.positions).first(end.positions).subspan(start.positions),
                std::span(from.charges).first(end.charges).subspan(start.charges),
                static_cast<uint32_t>(start.positions)},
               batch.eventCount, scratch);
    };
    CostBatch::Run before;
    for (const CostBatch::Run& run : batch.runs) {
        if (!lists_.contains(run.thread))
            lists_.resize(run.thread.index() + 1);
        IdVector<NodeId, Lists>& nodes = lists_[run.thread];
        if (!nodes.contains(run.node))
            nodes.resize(run.node.index() + 1);
        append(nodes[run.node].self, batch.self, before.self, run.self);
        append(nodes[run.node].calls, batch.calls, before.calls, run.calls);
        before = run;
    }
    batch.runs.clear();
    for (CostList* list : {&batch.self, &batch.calls}) {
        list->positions.clear();
        list->charges.clear();
    }
}

void CostStore::moveTo(CallGraph& graph)
{
    if (!lists_.contains(graph.thread))
        return;
    IdVector<NodeId, Lists> nodes = std::move(lists_[graph.thread]);
    for (const NodeId id : nodes.ids()) {
        graph.nodes[id].self = std::move(nodes[id].self).release();
        graph.nodes[id].calls = std::move(nodes[id].calls).release();
    }
}

} // namespace pclens::callgrind
