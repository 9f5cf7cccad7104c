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

void PendingFlows::add(NodeId node, Flows::Source source, std::span<const Cost> amount)
{
    std::vector<Piece>& queue = queues_[node];
    if (queue.empty() || queue.back().size + 2 + amount.size() > std::tuple_size_v<Block>) {
        if (unused_.empty()) {
            unused_.push_back(static_cast<uint32_t>(blocks_.size()));
            blocks_.emplace_back();
        }
        queue.push_back({unused_.back()});
        unused_.pop_back();
    }
    Block& block = blocks_[queue.back().block];
    uint32_t size = queue.back().size;
    const uint32_t events = eventsIn(amount);
    block[size++] = uint64_t{source.depth} << 32U | source.callers.index();
    block[size++] = events;
    for (const Cost cost : amount) {
        block[size] = static_cast<uint64_t>(cost);
        size += cost != 0 ? 1 : 0;
    }
    queue.back().size = size;
}

void PendingFlows::take(NodeId node, Flows& flows)
{
    flows.sources.clear();
    flows.costs.clear();
    const std::vector<Piece> queue = std::exchange(queues_[node], {});
    for (size_t index = 0; index < queue.size(); ++index) {
        constexpr size_t wordsPerCacheLine = 8;
        for (size_t at = 0; index + 1 < queue.size() && at < queue[index + 1].size; at += wordsPerCacheLine)
            __builtin_prefetch(&blocks_[queue[index + 1].block][at]);
        const Block& block = blocks_[queue[index].block];
        for (size_t at = 0; at < queue[index].size;) {
            const uint64_t source = block[at++];
            flows.sources.push_back({PathId(static_cast<uint32_t>(source)), static_cast<uint32_t>(source >> 32U)});
            const std::span<Cost> costs = flows.costs.add();
            for (uint64_t events = block[at++]; events != 0; events &= events - 1)
                costs[static_cast<size_t>(std::countr_zero(events))] = static_cast<Cost>(block[at++]);
        }
        unused_.push_back(queue[index].block);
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
    std::ranges::stable_sort(order, {}, &std::pair<double, uint32_t>::first);
    return order;
}

} // namespace pclens::callgrind
