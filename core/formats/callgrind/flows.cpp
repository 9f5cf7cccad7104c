#include "core/formats/callgrind/flows.h"

#include "core/support/hash.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace pclens::callgrind {

void Flows::merge()
{
    if (sources.size() < 2)
        return;
    FlatMap<PathId, uint32_t> rows(2 * sources.size());
    size_t kept = 0;
    for (size_t row = 0; row < sources.size(); ++row) {
        const auto [entry, isNew] = rows.try_emplace(sources[row].callers, kept);
        if (!isNew) {
            addTo(costs[entry->second], costs[row]);
        } else if (kept++ != row) {
            sources[entry->second] = sources[row];
            std::ranges::copy(costs[row], costs[entry->second].begin());
        }
    }
    sources.resize(kept);
    costs.truncate(kept);
}

PendingFlows::PendingFlows(size_t nodeCount, size_t width) : blockSize_(4 * (2 + width)), queues_(nodeCount) {}

void PendingFlows::addBlock(Queue& queue)
{
    if (unused_.empty())
        unused_.push_back(
            static_cast<Block*>(memory_.allocate(sizeof(Block) + blockSize_ * sizeof(uint64_t), alignof(Block))));
    Block* block = std::construct_at(unused_.back());
    unused_.pop_back();
    if (queue.last != nullptr)
        *queue.last = {block, queue.size};
    queue = {queue.first != nullptr ? queue.first : block, block};
}

void PendingFlows::add(NodeId node, Flows::Source source, std::span<const Cost> amount)
{
    Queue& queue = queues_[node];
    if (queue.last == nullptr || queue.size + 2 + amount.size() > blockSize_)
        addBlock(queue);
    uint64_t* words = queue.last->words();
    size_t size = queue.size;
    words[size++] = uint64_t{source.depth} << 32U | source.callers.index();
    words[size++] = eventsIn(amount);
    for (const Cost cost : amount) {
        words[size] = static_cast<uint64_t>(cost);
        size += cost != 0 ? 1 : 0;
    }
    queue.size = size;
}

void PendingFlows::take(NodeId node, Flows& flows)
{
    flows.sources.clear();
    flows.costs.clear();
    const Queue queue = std::exchange(queues_[node], {});
    for (Block* block = queue.first; block != nullptr; block = block->next) {
        constexpr size_t wordsPerCacheLine = 8;
        for (size_t at = 0; block->next != nullptr && at < blockSize_; at += wordsPerCacheLine)
            __builtin_prefetch(block->next->words() + at);
        const uint64_t* words = block->words();
        const size_t size = block == queue.last ? queue.size : block->size;
        for (size_t at = 0; at < size;) {
            const uint64_t source = words[at++];
            flows.sources.push_back({PathId(static_cast<uint32_t>(source)), static_cast<uint32_t>(source >> 32U)});
            const std::span<Cost> costs = flows.costs.add();
            for (uint64_t events = words[at++]; events != 0; events &= events - 1)
                costs[static_cast<size_t>(std::countr_zero(events))] = static_cast<Cost>(words[at++]);
        }
        unused_.push_back(block);
    }
}

Scales::Scales(std::span<const Cost> totals) : rarestFirst_(totals.size())
{
    std::iota(rarestFirst_.begin(), rarestFirst_.end(), 0U);
    std::ranges::stable_sort(rarestFirst_, {}, [&](uint32_t event) { return totals[event]; });
    const auto counted = static_cast<double>(std::ranges::count_if(totals, [](Cost total) { return total > 0; }));
    for (const Cost total : totals)
        weights_.push_back(total > 0 ? 1 / (counted * static_cast<double>(total)) : 0);
}

std::vector<std::pair<double, uint32_t>> Scales::bySize(const CostRows& rows) const
{
    std::vector<std::pair<double, uint32_t>> order(rows.size());
    for (uint32_t row = 0; row < rows.size(); ++row)
        order[row] = {shareOf(rows[row]), row};
    std::ranges::sort(order);
    return order;
}

} // namespace pclens::callgrind
