#include "core/formats/callgrind/call_graph.h"

#include <numeric>

namespace pclens::callgrind {

void CostList::mergePositions()
{
    if (std::ranges::adjacent_find(positions, std::greater_equal()) == positions.end())
        return;
    std::vector<uint32_t> order(positions.size());
    std::iota(order.begin(), order.end(), 0U);
    // Positions come in long rising runs, on which a merge sort does best.
    std::ranges::stable_sort(order, [this](uint32_t a, uint32_t b) { return positions[a] < positions[b]; });
    std::vector<Position> distinct;
    distinct.reserve(positions.size());
    std::vector<uint32_t> movedTo(positions.size());
    for (const uint32_t index : order) {
        if (distinct.empty() || distinct.back() != positions[index])
            distinct.push_back(positions[index]);
        movedTo[index] = static_cast<uint32_t>(distinct.size() - 1);
    }
    positions = std::move(distinct);
    for (Charge& charge : charges)
        charge.position = movedTo[charge.position];
}

void CostList::tabulate(CostRows& rows) const
{
    rows.reset(positions.size());
    for (const Charge& charge : charges)
        rows[charge.position][charge.event] += charge.cost;
}

void CostList::takeFrom(CostList& more, size_t eventCount)
{
    const auto offset = static_cast<uint32_t>(positions.size());
    for (Charge& charge : more.charges)
        charge.position += offset;
    positions.insert(positions.end(), more.positions.begin(), more.positions.end());
    charges.insert(charges.end(), more.charges.begin(), more.charges.end());
    more.positions.clear();
    more.charges.clear();
    const size_t before = positions.size();
    if (offset == 0 || before < compactAt)
        return;

    mergePositions();
    if (positions.size() < before) {
        CostRows rows(eventCount);
        tabulate(rows);
        charges.clear();
        for (uint32_t position = 0; position < rows.size(); ++position) {
            for (uint32_t event = 0; event < eventCount; ++event) {
                if (const Cost cost = rows[position][event]; cost != 0)
                    charges.push_back({position, event, cost});
            }
        }
    }
    compactAt = std::max(compactAt, 4 * positions.size());
}

size_t CallGraph::positionCount() const
{
    size_t count = 0;
    for (const Node& node : nodes)
        count += node.self.positions.size() + node.calls.positions.size();
    return count;
}

} // namespace pclens::callgrind
