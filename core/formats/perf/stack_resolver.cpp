#include "core/formats/perf/stack_resolver.h"

#include <algorithm>

namespace pclens::perf {

std::pair<StackResolver::Task, Validity> StackResolver::lookUp(TaskId id, Moment moment)
{
    const auto [identity, space, validity] = history_.tasks().find(id, moment);
    ThreadId& thread = threadIds_[identity];
    if (!thread)
        thread = threads_.add(identity);
    return {{thread, space ? space : nowhere_}, validity};
}

void StackResolver::switchTo(int32_t pid, int32_t tid, Moment moment)
{
    const TaskId id{pid, tid};
    latest_ = recentTasks_.get({static_cast<uint32_t>(tid), static_cast<uint32_t>(pid)}, moment, [&] {
        const auto [task, validity] = lookUp(id, moment);
        return std::pair(KnownTask{id, task, validity}, validity);
    });
}

std::pair<PcId, Validity> StackResolver::lookUp(const Frame& frame, Moment moment)
{
    const auto [mapping, validity] = history_.mappingAt(SpaceId(frame.where >> flagBits), frame.address, moment);
    const bool mapped = mapping != nullptr && mapping->module;
    const PcId pc = own_.pc({.address = mapped ? frame.address - mapping->bias : frame.address,
                             .module = mapped ? mapping->module : history_.modules().unknown(),
                             .kernel = (frame.where & kernelFlag) != 0,
                             .returnAddress = (frame.where & returnFlag) != 0});
    return {pc, validity};
}

std::pair<StackId, Validity> StackResolver::lookUp(const Leaf& leaf)
{
    const auto [pc, validity] = lookUp(Frame{leaf.address, leaf.where}, leaf.moment);
    return {stacks_.intern({}, pc, StackTable::hash(0, pc)), validity};
}

/// Fills in the PCs and hashes of one stack's frames.
[[gnu::always_inline]] inline void StackResolver::findPcs(std::span<Frame> frames, Moment moment)
{
    uint32_t hash = 0;
    for (Frame& frame : std::views::reverse(frames)) {
        frame.pc = recentPcs(frame.where).get({frame.address, frame.where}, moment, [this, &frame, moment] {
            return lookUp(frame, moment);
        });
        frame.hash = hash = StackTable::hash(hash, frame.pc);
        stacks_.prefetch(hash);
    }
}

[[gnu::always_inline]] inline StackId StackResolver::findStack(std::span<const Frame> frames)
{
    StackId stack;
    for (const Frame& frame : std::views::reverse(frames))
        stack = stacks_.intern(stack, frame.pc, frame.hash);
    return stack;
}

std::span<const StackId> StackResolver::resolve()
{
    const std::span<const Queued> queue = std::span(queue_).first(std::exchange(queueSize_, 0));
    const std::span<Frame> frames = frames_;
    for (const Queued& queued : queue)
        findPcs(frames.subspan(queued.first, queued.count), queued.moment);
    for (size_t index = 0; index < queue.size(); ++index)
        resolved_[index] = findStack(frames.subspan(queue[index].first, queue[index].count));
    frameCount_ = queuedFrames_ = 0;
    return std::span(resolved_).first(queue.size());
}

void StackResolver::limitMemory()
{
    // The table only saves asking the profile's, and does that best while it fits the processor's cache.
    constexpr size_t mostStacks = 100'000;
    if (publishedStacks_.size() < mostStacks + publishedPcs_.size())
        return;
    stacks_.clear();
    recentAlone_ = {};
    publishedStacks_.resize(0);
    publishedHashes_.resize(0);
}

void StackResolver::publish(ProfileIds& ids)
{
    while (publishedThreads_.size() < threads_.size())
        publishedThreads_.add(ids.thread(threads_[ThreadId(publishedThreads_.size())]));
    const IdVector<PcId, Pc>& pcs = own_.profile().pcs;
    while (publishedPcs_.size() < pcs.size())
        publishedPcs_.add(ids.pc(pcs[PcId(publishedPcs_.size())]));
    publishStacks(ids.stacks());
}

void StackResolver::publishStacks(StackTable& table)
{
    constexpr size_t lookAhead = 24;
    const IdVector<StackId, Stack>& stacks = own_.profile().stacks;
    const size_t first = publishedStacks_.size();
    const size_t end = stacks.size();
    publishedStacks_.resize(end);
    publishedHashes_.resize(end);
    for (size_t index = first; index < end + lookAhead; ++index) {
        if (index < end) {
            const auto [parent, pc] = stacks[StackId(index)];
            const uint32_t hash = StackTable::hash(parent ? publishedHashes_[parent] : 0, publishedPcs_[pc]);
            publishedHashes_[StackId(index)] = hash;
            table.prefetch(hash);
        }
        if (index >= first + lookAhead) {
            const StackId id(index - lookAhead);
            const auto [parent, pc] = stacks[id];
            publishedStacks_[id] =
                table.intern(parent ? publishedStacks_[parent] : StackId(), publishedPcs_[pc], publishedHashes_[id]);
        }
    }
}

} // namespace pclens::perf
