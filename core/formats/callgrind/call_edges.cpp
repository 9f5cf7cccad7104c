#include "core/formats/callgrind/call_edges.h"

#include <array>
#include <utility>

namespace pclens::callgrind {

CallEdges::CallEdges(CostRows room, std::span<const uint32_t> rarestFirst)
    : room_(std::move(room)), totalRoom_(room_.width()), firstWithRoom_(room_.width()), rarestFirst_(rarestFirst)
{
    for (size_t edge = 0; edge < room_.size(); ++edge)
        addTo(totalRoom_, room_[edge]);
}

void CallEdges::take(std::span<Cost> amount, Split split, const Filter& isOpen, Shares& shares)
{
    shares.edges.clear();
    shares.costs.clear();
    // Most amounts have few events, and there may be many edges to look at.
    std::array<uint32_t, maxEvents> buffer{};
    size_t count = 0;
    for (const uint32_t event : rarestFirst_) {
        buffer[count] = event;
        count += amount[event] != 0 ? 1 : 0;
    }
    const Events events(buffer.data(), count);
    if (events.empty() || isZero(totalRoom_))
        return;
    const bool fillsAll = !isOpen && std::ranges::equal(amount, totalRoom_, std::greater_equal());
    if (split == Split::Pack && !fillsAll)
        pack(amount, events, isOpen, shares);
    else if (split != Split::Keep || !keep(amount, events, isOpen, shares))
        spread(amount, events, isOpen, shares);
}

bool CallEdges::keep(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares)
{
    for (uint32_t edge = 0; edge < room_.size(); ++edge) {
        const std::span<const Cost> room = room_[edge];
        size_t fitting = 0;
        while (fitting < events.size() && amount[events[fitting]] <= room[events[fitting]])
            ++fitting;
        if (fitting < events.size() || (isOpen && !isOpen(edge)))
            continue;
        shares.edges.push_back(edge);
        shares.costs.add(amount);
        for (const uint32_t event : events)
            shrink(edge, event, std::exchange(amount[event], 0));
        return true;
    }
    return false;
}

void CallEdges::spread(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares)
{
    std::array<Cost, maxEvents> roomAhead{};
    std::ranges::copy(totalRoom_, roomAhead.begin());
    for (uint32_t edge = 0; isOpen && edge < room_.size(); ++edge) {
        if (isOpen(edge))
            continue;
        for (const uint32_t event : events)
            roomAhead[event] -= room_[edge][event];
    }
    std::array<Cost, maxEvents> share{};
    bool isLeft = true;
    for (uint32_t edge = 0; isLeft && edge < room_.size(); ++edge) {
        if (isOpen && !isOpen(edge))
            continue;
        const std::span<Cost> rooms = room_[edge];
        Cost given = 0;
        Cost kept = 0;
        for (const uint32_t event : events) {
            const Cost room = rooms[event];
            const Cost left = amount[event];
            const Cost ahead = roomAhead[event];
            // The lower bound makes sure that the edges ahead can take the rest, whatever the rounding.
            const Cost cost = left >= ahead
                                  ? room
                                  : std::min({std::max(portion(left, room, ahead), left - (ahead - room)), left, room});
            share[event] = cost;
            roomAhead[event] = ahead - room;
            amount[event] = left - cost;
            rooms[event] = room - cost;
            totalRoom_[event] -= cost;
            given |= cost;
            kept |= left - cost;
        }
        isLeft = kept != 0;
        if (given != 0) {
            shares.edges.push_back(edge);
            shares.costs.add(std::span(share).first(amount.size()));
        }
    }
}

void CallEdges::pack(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares)
{
    // The rare events have the least choice, so they choose, and the common ones follow them.
    for (const uint32_t event : events) {
        Cost left = amount[event];
        const auto fill = [&](uint32_t edge, std::span<Cost> share) {
            Cost& room = room_[edge][event];
            share[event] = std::min(left, room);
            left -= share[event];
            room -= share[event];
        };
        for (size_t share = 0; left > 0 && share < shares.edges.size(); ++share)
            fill(shares.edges[share], shares.costs[share]);
        uint32_t first = firstWithRoom_[event];
        for (uint32_t edge = first; left > 0 && edge < room_.size(); ++edge) {
            const bool isFull = room_[edge][event] == 0;
            first += isFull && edge == first ? 1 : 0;
            if (isFull || (isOpen && !isOpen(edge)))
                continue;
            shares.edges.push_back(edge);
            fill(edge, shares.costs.add());
        }
        firstWithRoom_[event] = first;
        totalRoom_[event] -= amount[event] - left;
        amount[event] = left;
    }
}

} // namespace pclens::callgrind
