#include "core/formats/callgrind/call_graph.h"

#include <numeric>

namespace pclens::callgrind {
namespace {

/// Positions come in long rising runs, so it merges those.
std::vector<uint32_t> sortedOrder(const std::vector<Position>& positions)
{
    const auto isBefore = [&](uint32_t a, uint32_t b) { return positions[a] < positions[b]; };
    const auto size = static_cast<uint32_t>(positions.size());
    std::vector<uint32_t> starts{0};
    for (uint32_t index = 1; index < size; ++index) {
        if (isBefore(index, index - 1))
            starts.push_back(index);
    }
    std::vector<uint32_t> order(size);
    std::iota(order.begin(), order.end(), 0U);
    std::vector<uint32_t> merged(size);
    for (size_t step = 1; step < starts.size(); step *= 2) {
        const auto startOf = [&](size_t run) { return run < starts.size() ? starts[run] : size; };
        for (size_t run = 0; run < starts.size(); run += 2 * step) {
            const auto middle = order.begin() + startOf(run + step);
            std::merge(order.begin() + starts[run], middle, middle, order.begin() + startOf(run + 2 * step),
                       merged.begin() + starts[run], isBefore);
        }
        order.swap(merged);
    }
    return order;
}

} // namespace

void CostList::mergePositions()
{
    if (std::ranges::adjacent_find(positions, std::greater_equal()) == positions.end())
        return;
    const std::vector<uint32_t> order = sortedOrder(positions);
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

size_t CallGraph::positionCount() const
{
    size_t count = 0;
    for (const Node& node : nodes)
        count += node.self.positions.size() + node.calls.positions.size();
    return count;
}

} // namespace pclens::callgrind
