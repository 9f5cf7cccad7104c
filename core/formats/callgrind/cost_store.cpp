#include "core/formats/callgrind/cost_store.h"

#include "core/formats/callgrind/handover.h"

#include <array>

namespace pclens::callgrind {

void CostBatch::endRun(ThreadId thread, NodeId node)
{
    runs.push_back(
        {thread, node, {self.positions.size(), self.charges.size()}, {calls.positions.size(), calls.charges.size()}});
}

void CostStore::takeAll(const std::function<bool(CostBatch&)>& fill)
{
    std::array<CostBatch, 5> batches;
    if (threadCount() == 1) {
        for (bool more = true; more;) {
            more = fill(batches.front());
            takeFrom(batches.front());
        }
        return;
    }
    // Besides those that wait, each thread works on one.
    Handover<CostBatch*> full(batches.size() - 2);
    const auto produce = [&] {
        for (size_t turn = 0;; ++turn) {
            CostBatch& batch = batches[turn % batches.size()];
            const bool more = fill(batch);
            if (!full.put(&batch) || !more)
                return;
        }
    };
    full.run(produce, [&] {
        while (const std::optional<CostBatch*> batch = full.take())
            takeFrom(**batch);
    });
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
