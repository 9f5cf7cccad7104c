#include "core/formats/callgrind/outlets.h"

#include <array>
#include <utility>

namespace pclens::callgrind {

Outlets::Outlets(CostRows room, std::span<const uint32_t> rarestFirst)
    : room_(std::move(room)), totalRoom_(room_.width()), firstWithRoom_(room_.width()), rarestFirst_(rarestFirst)
{
    for (size_t outlet = 0; outlet < room_.size(); ++outlet)
        addTo(totalRoom_, room_[outlet]);
}

void Outlets::take(std::span<Cost> amount, Manner manner, const Filter& isOpen, Shares& shares)
{
    shares.outlets.clear();
    shares.costs.clear();
    // Most amounts have few events, and there may be many outlets to look at.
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
    if (manner == Manner::Pack && !fillsAll)
        pack(amount, events, isOpen, shares);
    else if (manner != Manner::Keep || !keep(amount, events, isOpen, shares))
        spread(amount, events, isOpen, shares);
}

bool Outlets::keep(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares)
{
    for (uint32_t outlet = 0; outlet < room_.size(); ++outlet) {
        const std::span<const Cost> room = room_[outlet];
        size_t fitting = 0;
        while (fitting < events.size() && amount[events[fitting]] <= room[events[fitting]])
            ++fitting;
        if (fitting < events.size() || (isOpen && !isOpen(outlet)))
            continue;
        shares.outlets.push_back(outlet);
        shares.costs.add(amount);
        for (const uint32_t event : events)
            shrink(outlet, event, std::exchange(amount[event], 0));
        return true;
    }
    return false;
}

void Outlets::spread(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares)
{
    std::array<Cost, maxEvents> roomAhead{};
    std::ranges::copy(totalRoom_, roomAhead.begin());
    for (uint32_t outlet = 0; isOpen && outlet < room_.size(); ++outlet) {
        if (isOpen(outlet))
            continue;
        for (const uint32_t event : events)
            roomAhead[event] -= room_[outlet][event];
    }
    std::array<Cost, maxEvents> share{};
    bool isLeft = true;
    for (uint32_t outlet = 0; isLeft && outlet < room_.size(); ++outlet) {
        if (isOpen && !isOpen(outlet))
            continue;
        const std::span<Cost> rooms = room_[outlet];
        Cost given = 0;
        Cost kept = 0;
        for (const uint32_t event : events) {
            const Cost room = rooms[event];
            const Cost left = amount[event];
            const Cost ahead = roomAhead[event];
            // The lower bound makes sure that the outlets ahead can take the rest, whatever the rounding.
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
            shares.outlets.push_back(outlet);
            shares.costs.add(std::span(share).first(amount.size()));
        }
    }
}

void Outlets::pack(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares)
{
    // The rare events have the least choice, so they choose, and the common ones follow them.
    for (const uint32_t event : events) {
        Cost left = amount[event];
        const auto fill = [&](uint32_t outlet, std::span<Cost> share) {
            Cost& room = room_[outlet][event];
            share[event] = std::min(left, room);
            left -= share[event];
            room -= share[event];
        };
        for (size_t share = 0; left > 0 && share < shares.outlets.size(); ++share)
            fill(shares.outlets[share], shares.costs[share]);
        uint32_t first = firstWithRoom_[event];
        for (uint32_t outlet = first; left > 0 && outlet < room_.size(); ++outlet) {
            const bool isFull = room_[outlet][event] == 0;
            first += isFull && outlet == first ? 1 : 0;
            if (isFull || (isOpen && !isOpen(outlet)))
                continue;
            shares.outlets.push_back(outlet);
            fill(outlet, shares.costs.add());
        }
        firstWithRoom_[event] = first;
        totalRoom_[event] -= amount[event] - left;
        amount[event] = left;
    }
}

} // namespace pclens::callgrind
