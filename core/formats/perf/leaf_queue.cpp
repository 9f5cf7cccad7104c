#include "core/formats/perf/leaf_queue.h"

#include <utility>

namespace pclens::perf {

LeafQueue::Batch& LeafQueue::begin(AttrId attr, Samples& target)
{
    Batch& batch = begun_ < batches_.size() ? batches_[begun_] : batches_.emplace_back();
    ++begun_;
    batch.attr = attr;
    batch.target = &target;
    return batch;
}

void LeafQueue::flush()
{
    for (const auto& [leaf, stack] : std::span(waiting_).first(std::exchange(size_, 0)))
        *stack = resolver_.stackOf(leaf);
    for (Batch& batch : batches_ | std::views::take(std::exchange(begun_, 0))) {
        Samples& target = *batch.target;
        target.weight.append(std::span(batch.weight).first(batch.size));
        target.time.append(std::span(batch.time).first(batch.size));
        target.stack.append(std::span(batch.stack).first(batch.size));
        target.thread.append(std::span(batch.thread).first(batch.size));
        target.cpu.append(std::span(batch.cpu).first(batch.size));
        target.count.append(Column<uint64_t>(std::exchange(batch.size, 0), 1));
        byAttr_[batch.attr.index()] = nullptr;
    }
}

} // namespace pclens::perf
