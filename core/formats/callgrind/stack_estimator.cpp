// In a cycle, inclusive cost equals the recorded calls only where stacks without repeats can explain them. Otherwise it
// is lower, with a warning. In a very tangled graph the events of a small amount can part ways, so a ratio in a tree
// holds only for large nodes.

#include "core/formats/callgrind/stack_estimator.h"

#include "core/formats/callgrind/router.h"
#include "core/formats/callgrind/sample_writer.h"
#include "core/support/parallel.h"

namespace pclens::callgrind {
namespace {

/// Leaves only the calls along which cost can flow, and adds the node's positive cost to `own`.
void prepare(Node& node, NodeId id, std::span<Cost> own)
{
    node.self.mergePositions();
    node.calls.mergePositions();
    for (const CostList::Charge& charge : node.self.charges)
        own[charge.event] += std::max<Cost>(charge.cost, 0);
    // A function's calls to itself repeat cost that it has already.
    std::erase_if(node.calls.charges, [&](const CostList::Charge& charge) {
        return charge.cost < 0 || node.calls.positions[charge.position].callee == id;
    });
}

void addGraph(CallGraph graph, bool isOnlyGraph, DatasetBuilder& builder, Warnings& warnings, Progress& progress)
{
    CostRows own(builder.profile().events.size());
    own.reset(graph.nodes.size());
    constexpr size_t nodesPerTask = 64;
    parallelFor((own.size() + nodesPerTask - 1) / nodesPerTask, [&](size_t task) {
        for (size_t index = task * nodesPerTask; index < std::min((task + 1) * nodesPerTask, own.size()); ++index)
            prepare(graph.nodes[NodeId(index)], NodeId(index), own[index]);
    });
    std::vector<Cost> totals(own.width());
    for (size_t index = 0; index < own.size(); ++index)
        addTo(totals, own[index]);
    const Scales scales(totals);

    std::optional<SampleWriter> writer; // Slow to make, so that happens beside the routing.
    route(graph, own, scales, builder.profile().info.source, warnings, progress, [&](FlowBatch batch) {
        progress.throwIfCancelled();
        if (!writer)
            writer.emplace(graph, isOnlyGraph, scales, builder);
        writer->add(std::move(batch));
    });
    if (writer)
        writer->finish();
}

} // namespace

void addSamples(std::vector<CallGraph> graphs, DatasetBuilder& builder, Progress& progress)
{
    Warnings warnings;
    for (CallGraph& graph : graphs)
        addGraph(std::move(graph), graphs.size() == 1, builder, warnings, progress);
    builder.profile().stacksAreEstimated = builder.profile().hasCallers();
    warnings.report(builder.profile(), builder.names().code());
}

} // namespace pclens::callgrind
