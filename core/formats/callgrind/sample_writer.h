#pragma once

#include "core/formats/callgrind/call_graph.h"
#include "core/model/dataset_builder.h"

namespace pclens::callgrind {

/// Turns positions into PCs, stacks and samples.
class SampleWriter {
public:
    /// Within one graph no place comes twice, so if it `isOnlyGraph` nothing but calls needs interning. That is most of
    /// the time that a large file would take.
    SampleWriter(DatasetBuilder& builder, ThreadId thread, bool isOnlyGraph)
        : builder_(builder), profile_(builder.profile()), thread_(thread), isOnlyGraph_(isOnlyGraph)
    {
    }

    PcId callSite(const Node& node, const Position& position)
    {
        return builder_.pc({position.address, node.module}, frameAt(node, position));
    }

    /// To be called once for each of the node's own positions.
    PcId place(const Node& node, const Position& position)
    {
        if (!isOnlyGraph_)
            return callSite(node, position);
        const PcId pc = profile_.pcs.add({position.address, node.module});
        builder_.names().code().locations.add({pc, position.address, frameAt(node, position)});
        return pc;
    }

    /// Makes room for `places` more, and for `samples` of each event.
    void expect(size_t places, std::span<const size_t> samples)
    {
        for (size_t event = 0; event < samples.size(); ++event) {
            events_[event].weights.reserve(samples[event] + samples[event] / 2);
            events_[event].stacks.reserve(samples[event] + samples[event] / 2);
        }
        if (isOnlyGraph_) {
            reserve(profile_.pcs, places);
            reserve(builder_.names().code().locations, places);
        }
    }

    /// To be called once for each pair.
    StackId stack(StackId callers, PcId place)
    {
        return isOnlyGraph_ ? profile_.stacks.add({callers, place}) : builder_.stack(callers, place);
    }

    void add(StackId stack, size_t event, Cost cost)
    {
        events_[event].weights.push_back(static_cast<double>(cost));
        events_[event].stacks.push_back(stack);
    }

    void add(StackId stack, std::span<const Cost> costs)
    {
        for (size_t event = 0; event < costs.size(); ++event) {
            if (costs[event] != 0)
                add(stack, event, costs[event]);
        }
    }

    /// Hands the samples to the profile.
    void finish()
    {
        for (const EventId id : profile_.events.ids()) {
            Entries& entries = events_[id.index()];
            const size_t count = entries.stacks.size();
            Samples samples{Column(std::move(entries.weights)),
                            Column(std::move(entries.stacks)),
                            {count, noTime},
                            {count, thread_},
                            {count, noCpu},
                            {count, 1}};
            if (Samples& all = profile_.events[id].samples; all.size() == 0)
                all = std::move(samples);
            else
                all.append(samples);
        }
    }

private:
    struct Entries {
        std::vector<double> weights;
        std::vector<StackId> stacks;
    };

    template <class Vector>
    static void reserve(Vector& vector, size_t more)
    {
        const size_t size = vector.size();
        vector.resize(size + more);
        vector.resize(size);
    }

    FrameId frameAt(const Node& node, const Position& position)
    {
        if (last_.function != node.function || last_.file != position.file || last_.line != position.line) {
            last_ = {node.function, position.file, position.line};
            lastId_ = builder_.names().frame(last_);
        }
        return lastId_;
    }

    DatasetBuilder& builder_;
    Profile& profile_;
    ThreadId thread_;
    bool isOnlyGraph_;
    std::vector<Entries> events_{profile_.events.size()};
    Frame last_;
    FrameId lastId_;
};

} // namespace pclens::callgrind
