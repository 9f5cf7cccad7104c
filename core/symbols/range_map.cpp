#include "core/symbols/range_map.h"

#include <algorithm>
#include <queue>

namespace pclens::symbols {
namespace {

constexpr auto startOf = [](const RangeMap::Entry& entry) { return entry.range.start; };

} // namespace

Range Range::within(Range other) const
{
    return {std::max(start, other.start), std::min(end, other.end)};
}

RangeMap::RangeMap(std::vector<Entry> entries)
{
    if (!std::ranges::is_sorted(entries, {}, startOf))
        std::ranges::sort(entries, {}, startOf);
    const auto touch = [](const Entry& a, const Entry& b) { return a.range.end > b.range.start || a.value == b.value; };
    if (std::ranges::adjacent_find(entries, touch) == entries.end() &&
        std::ranges::all_of(entries, [](const Entry& entry) { return entry.range.start < entry.range.end; })) {
        pieces_ = std::move(entries);
        return;
    }

    std::priority_queue<std::pair<uint32_t, uint64_t>> open; // Values and ends.
    uint64_t position = 0;
    const auto sweepTo = [&](uint64_t limit) {
        while (!open.empty() && position < limit) {
            const auto [value, end] = open.top();
            if (end <= position) {
                open.pop();
                continue;
            }
            if (pieces_.empty() || pieces_.back().value != value || pieces_.back().range.end != position)
                pieces_.push_back({{position, position}, value});
            position = std::min(end, limit);
            pieces_.back().range.end = position;
        }
        position = limit;
    };
    for (const Entry& entry : entries) {
        while (!open.empty() && open.top().second <= position)
            open.pop();
        sweepTo(entry.range.start);
        open.emplace(entry.value, entry.range.end);
    }
    sweepTo(UINT64_MAX);
}

RangeMap::Entry RangeMap::at(uint64_t address) const
{
    const auto after = std::ranges::upper_bound(pieces_, address, {}, startOf);
    Range gap{0, after == pieces_.end() ? UINT64_MAX : after->range.start};
    if (after != pieces_.begin()) {
        const Entry& before = *std::prev(after);
        if (before.range.contains(address))
            return before;
        gap.start = before.range.end;
    }
    return {gap};
}

} // namespace pclens::symbols
