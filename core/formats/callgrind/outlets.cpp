#include "core/formats/callgrind/outlets.h"

#include <array>
#include <bit>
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
    if (isZero(amount) || isZero(totalRoom_))
        return;
    const bool fillsAll = !isOpen && std::ranges::equal(amount, totalRoom_, std::greater_equal());
    if (manner == Manner::Pack && !fillsAll)
        pack(amount, isOpen, shares);
    else if (manner != Manner::Keep || !keep(amount, isOpen, shares))
        spread(amount, isOpen, shares);
}

bool Outlets::keep(std::span<Cost> amount, const Filter& isOpen, Shares& shares)
{
    for (uint32_t outlet = 0; outlet < room_.size(); ++outlet) {
        if (!std::ranges::equal(amount, room_[outlet], std::less_equal()) || (isOpen && !isOpen(outlet)))
            continue;
        shares.outlets.push_back(outlet);
        shares.costs.add(amount);
        for (size_t event = 0; event < amount.size(); ++event)
            shrink(outlet, event, std::exchange(amount[event], 0));
        return true;
    }
    return false;
}

void Outlets::spread(std::span<Cost> amount, const Filter& isOpen, Shares& shares)
{
    const size_t width = room_.width();
    std::array<Cost, maxEvents> roomAhead{};
    std::ranges::copy(totalRoom_, roomAhead.begin());
    for (uint32_t outlet = 0; isOpen && outlet < room_.size(); ++outlet) {
        if (!isOpen(outlet))
            std::ranges::transform(std::span(roomAhead).first(width), room_[outlet], roomAhead.begin(), std::minus());
    }
    std::array<Cost, maxEvents> buffer{};
    const std::span share(buffer.data(), width);
    for (uint32_t outlet = 0; outlet < room_.size(); ++outlet) {
        if (isOpen && !isOpen(outlet))
            continue;
        bool any = false;
        for (size_t event = 0; event < width; ++event) {
            const Cost room = room_[outlet][event];
            share[event] = 0;
            if (room == 0 || amount[event] == 0)
                continue;
            // The lower bound makes sure that the outlets ahead can take the rest, whatever the rounding.
            const Cost left = amount[event];
            share[event] = left >= roomAhead[event]
                               ? room
                               : std::clamp(portion(left, room, roomAhead[event]), left - (roomAhead[event] - room),
                                            std::min(left, room));
            roomAhead[event] -= room;
            amount[event] -= share[event];
            shrink(outlet, event, share[event]);
            any = any || share[event] > 0;
        }
        if (any) {
            shares.outlets.push_back(outlet);
            shares.costs.add(share);
        }
    }
}

void Outlets::pack(std::span<Cost> amount, const Filter& isOpen, Shares& shares)
{
    const auto fill = [&](size_t share, uint32_t event) {
        const uint32_t outlet = shares.outlets[share];
        const Cost cost = std::min(amount[event], room_[outlet][event]);
        shares.costs[share][event] += cost;
        amount[event] -= cost;
        shrink(outlet, event, cost);
    };
    // The rare events have the least choice, so they choose, and the common ones follow them.
    uint32_t ranks = 0;
    for (const uint32_t event : std::views::reverse(rarestFirst_))
        ranks = 2 * ranks + (amount[event] > 0 ? 1 : 0);
    for (; ranks != 0; ranks &= ranks - 1) {
        const uint32_t event = rarestFirst_[static_cast<size_t>(std::countr_zero(ranks))];
        for (size_t share = 0; amount[event] > 0 && share < shares.outlets.size(); ++share)
            fill(share, event);
        uint32_t& first = firstWithRoom_[event];
        for (uint32_t outlet = first; amount[event] > 0 && outlet < room_.size(); ++outlet) {
            const bool isFull = room_[outlet][event] == 0;
            first += isFull && outlet == first ? 1 : 0;
            if (isFull || (isOpen && !isOpen(outlet)))
                continue;
            shares.outlets.push_back(outlet);
            shares.costs.add();
            fill(shares.outlets.size() - 1, event);
        }
    }
}

} // namespace pclens::callgrind
