#include "core/formats/callgrind/cost_tally.h"

#include <bit>
#include <utility>

namespace pclens::callgrind {

void CostTally::add(const CostLines& lines, size_t eventCount, std::vector<uint32_t>& scratch)
{
    if (lines.positions.empty())
        return;
    // Most functions of a single dump come only once, and need no table.
    const bool isFirst = known_.empty() && others_.positions.empty();
    if (known_.empty()) {
        append(lines);
    } else {
        if (sums_.width() != eventCount)
            sumAll(eventCount);
        addUp(lines, scratch);
    }
    // Waiting for a share of the table's size keeps the work in proportion to the lines.
    if (!isFirst && others_.positions.size() >= 16 + known_.size() / 2)
        sumAll(eventCount);
}

void CostTally::append(const CostLines& lines)
{
    const auto offset = static_cast<uint32_t>(others_.positions.size());
    others_.positions.insert(others_.positions.end(), lines.positions.begin(), lines.positions.end());
    others_.charges.insert(others_.charges.end(), lines.charges.begin(), lines.charges.end());
    for (CostList::Charge& charge : std::span(others_.charges).last(lines.charges.size()))
        charge.position += offset - lines.firstIndex;
}

void CostTally::addUp(const CostLines& lines, std::vector<uint32_t>& rows)
{
    // Rows from `size` on stand for the positions of `others_`.
    const size_t size = known_.size();
    rows.clear();
    auto next = known_.begin();
    for (const Position& position : lines.positions) {
        // Lines mostly come in the table's order.
        if (next == known_.end() || *next != position)
            next = std::ranges::lower_bound(known_, position);
        if (next != known_.end() && *next == position) {
            rows.push_back(static_cast<uint32_t>(next++ - known_.begin()));
        } else {
            rows.push_back(static_cast<uint32_t>(size + others_.positions.size()));
            others_.positions.push_back(position);
        }
    }
    for (const CostList::Charge& charge : lines.charges) {
        if (const uint32_t row = rows[charge.position - lines.firstIndex]; row < size)
            sums_[row][charge.event] += charge.cost;
        else
            others_.charges.push_back({static_cast<uint32_t>(row - size), charge.event, charge.cost});
    }
}

void CostTally::sumAll(size_t eventCount)
{
    CostList all = std::exchange(*this, {}).release();
    all.mergePositions();
    sums_ = CostRows(eventCount);
    all.tabulate(sums_);
    known_ = std::move(all.positions);
}

CostList CostTally::release() &&
{
    const auto offset = static_cast<uint32_t>(others_.positions.size());
    others_.positions.insert(others_.positions.end(), known_.begin(), known_.end());
    for (uint32_t row = 0; row < sums_.size(); ++row) {
        for (uint32_t events = eventsIn(sums_[row]); events != 0; events &= events - 1) {
            const auto event = static_cast<uint32_t>(std::countr_zero(events));
            others_.charges.push_back({offset + row, event, sums_[row][event]});
        }
    }
    return std::move(others_);
}

} // namespace pclens::callgrind
