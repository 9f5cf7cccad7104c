#pragma once

#include "core/formats/callgrind/call_edges.h"
#include "core/formats/callgrind/flows.h"
#include "core/model/dataset_builder.h"

namespace pclens::callgrind {

/// Divides each function's flows over its own places, and turns them into PCs, stacks and samples.
class SampleWriter {
public:
    /// Within one graph no place or stack comes twice, so if it `isOnlyGraph` they need no interning.
    /// It uses up the charges of Node::self, and changes nothing else in the graph.
    SampleWriter(CallGraph& graph, bool isOnlyGraph, const Scales& scales, DatasetBuilder& builder);

    void add(FlowBatch batch);
    /// Hands the samples to the profile.
    void finish();

private:
    struct Entries {
        std::vector<double> weights;
        std::vector<StackId> stacks;
    };

    void makeRoom();
    void addPlaces(NodeId id);
    void chargePlaces(NodeId id, Flows& flows);
    void dividePlaces(std::span<const PcId> places, Flows& flows);

    PcId pcAt(const Node& node, const Position& position);
    [[nodiscard]] StackId stackOf(PathId path) const { return path ? pathStacks_[path] : StackId(); }
    StackId addStack(StackId callers, PcId pc);
    void addSample(StackId stack, size_t event, Cost cost);
    void addSamples(StackId callers, PcId place, std::span<const Cost> costs);

    CallGraph& graph_;
    bool isOnlyGraph_;
    const Scales& scales_;
    DatasetBuilder& builder_;
    Profile& profile_;
    std::vector<Entries> events_{profile_.events.size()};
    size_t placeBudget_ = 0; ///< How many more places may get a share of a flow that is spread.

    /// For each node, the PCs of its own positions and then those of its calls, which are made when they are used.
    std::vector<PcId> pcs_;
    IdVector<NodeId, size_t> firstPcs_;
    IdVector<PathId, StackId> pathStacks_;
    Frame lastFrame_;
    FrameId lastFrameId_;

    CostRows table_{events_.size()};
    CallEdges::Shares shares_{{}, CostRows(events_.size())};
};

} // namespace pclens::callgrind
