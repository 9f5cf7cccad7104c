#pragma once

#include "core/formats/perf/stack_resolver.h"

#include <deque>

namespace pclens::perf {

/// Takes samples that are only an IP, which come in the greatest numbers. They wait here while their stacks come from
/// memory, and then go into their attrs' columns many at a time.
class LeafQueue {
public:
    LeafQueue(StackResolver& resolver, size_t attrCount) : resolver_(resolver), byAttr_(attrCount) {}

    /// `sample` lacks its stack, and is added to `target` by flush() at the latest. An attr has one target.
    [[gnu::always_inline]] void add(AttrId attr, Samples& target, const Sample& sample, StackResolver::Leaf leaf)
    {
        Batch*& batch = byAttr_[attr.index()];
        if (batch == nullptr) [[unlikely]]
            batch = &begin(attr, target);
        const size_t index = batch->size++;
        batch->weight[index] = sample.weight;
        batch->time[index] = sample.time;
        batch->thread[index] = sample.thread;
        batch->cpu[index] = sample.cpu;
        waiting_[size_] = {leaf, &batch->stack[index]};
        if (++size_ == capacity)
            flush();
    }

    void flush();

private:
    static constexpr size_t capacity = 128;

    struct Batch {
        AttrId attr{};
        Samples* target = nullptr;
        size_t size = 0;
        std::array<double, capacity> weight{};
        std::array<uint64_t, capacity> time{};
        std::array<StackId, capacity> stack{};
        std::array<ThreadId, capacity> thread{};
        std::array<int32_t, capacity> cpu{};
    };

    Batch& begin(AttrId attr, Samples& target);

    StackResolver& resolver_;
    std::deque<Batch> batches_;
    size_t begun_ = 0; ///< How many of them are in use.
    std::vector<Batch*> byAttr_;
    std::array<std::pair<StackResolver::Leaf, StackId*>, capacity> waiting_{};
    size_t size_ = 0;
};

} // namespace pclens::perf
