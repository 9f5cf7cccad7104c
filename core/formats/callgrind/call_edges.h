#pragma once

#include "core/formats/callgrind/call_graph.h"

#include <cmath>
#include <functional>

namespace pclens::callgrind {

/// `whole` × `part` / `all`, to the nearest whole number.
[[nodiscard]] inline Cost portion(Cost whole, Cost part, Cost all)
{
    return static_cast<Cost>(
        std::rint(static_cast<double>(whole) * (static_cast<double>(part) / static_cast<double>(all))));
}

/// The ways by which cost leaves a function, each with room for a known amount of each event. Handing cost to them in
/// whole numbers until they are full is what keeps every sum exact, however the single shares are guessed.
class CallEdges {
public:
    enum class Split : uint8_t {
        Spread, ///< Over all edges, in proportion to their room.
        Keep,   ///< Whole into the first edge with room, which keeps the ratios of its events; failing that, spread.
        Pack,   ///< Into as few edges as it takes: an event's amount is divided only where it fills one.
    };

    /// What some edges took.
    struct Shares {
        std::vector<uint32_t> edges;
        CostRows costs;
    };

    /// Says whether an edge may be used. An empty one allows all.
    using Filter = std::function<bool(uint32_t edge)>;

    CallEdges() = default;
    /// No room is negative. `rarestFirst` orders the events.
    CallEdges(CostRows room, std::span<const uint32_t> rarestFirst);

    /// Moves as much of `amount` as there is room for into `shares`, which it first empties.
    void take(std::span<Cost> amount, Split split, const Filter& isOpen, Shares& shares);
    /// Takes room away.
    void shrink(uint32_t edge, size_t event, Cost cost)
    {
        room_[edge][event] -= cost;
        totalRoom_[event] -= cost;
    }

    [[nodiscard]] const CostRows& room() const { return room_; }
    [[nodiscard]] CostRows release() && { return std::move(room_); }
    [[nodiscard]] std::span<const Cost> totalRoom() const { return totalRoom_; }

private:
    /// Those of which an amount has any, rarest first.
    using Events = std::span<const uint32_t>;

    void spread(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares);
    bool keep(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares);
    void pack(std::span<Cost> amount, Events events, const Filter& isOpen, Shares& shares);

    CostRows room_;
    std::vector<Cost> totalRoom_;
    std::vector<uint32_t> firstWithRoom_; ///< For each event; the edges before it are full.
    std::span<const uint32_t> rarestFirst_;
};

} // namespace pclens::callgrind
