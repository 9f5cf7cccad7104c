#include "core/formats/callgrind/flows.h"

#include "core/support/hash.h"

#include <numeric>

namespace pclens::callgrind {

void Flows::merge()
{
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
    if (freeRows_.empty()) {
        entries_[node].push_back({source, static_cast<uint32_t>(rows_.size())});
        rows_.add(amount);
    } else {
        entries_[node].push_back({source, freeRows_.back()});
        std::ranges::copy(amount, rows_[freeRows_.back()].begin());
        freeRows_.pop_back();
    }
}

void PendingFlows::take(NodeId node, Flows& flows)
{
    flows.sources.clear();
    flows.costs.clear();
    const std::vector<Entry> entries = std::move(entries_[node]);
    for (const Entry& entry : entries) {
        flows.add(entry.source, rows_[entry.row]);
        freeRows_.push_back(entry.row);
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
