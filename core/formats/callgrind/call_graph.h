#pragma once

// What a Callgrind file holds: for each function, the cost of its own places and of its calls.

#include "core/model/profile.h"

#include <algorithm>
#include <span>

namespace pclens::callgrind {

inline constexpr size_t maxEvents = 32;

using Cost = int64_t;
using NodeId = Id<struct NodeTag>;

/// An instruction or a line.
struct Position {
    uint64_t address = noAddress;
    FileId file{};
    uint32_t line = 0;
    NodeId callee{}; ///< Set for a call.

    auto operator<=>(const Position&) const = default;
};

/// Rows with a cost for each event.
class CostRows {
public:
    explicit CostRows(size_t width = 0) : width_(width) {}

    /// Appends a row of zeros.
    std::span<Cost> add()
    {
        if (isFull())
            costs_.resize(costs_.size() + width_);
        else
            std::ranges::fill((*this)[size_], 0);
        return (*this)[size_++];
    }
    void add(std::span<const Cost> row)
    {
        if (isFull())
            costs_.insert(costs_.end(), row.begin(), row.end());
        else
            std::ranges::copy(row, (*this)[size_].begin());
        ++size_;
    }
    /// Leaves `size` rows of zeros.
    void reset(size_t size)
    {
        costs_.assign(size * width_, 0);
        size_ = size;
    }
    void truncate(size_t size) { size_ = size; }
    void clear() { truncate(0); }
    void reserve(size_t size) { costs_.reserve(size * width_); }

    [[nodiscard]] std::span<Cost> operator[](size_t row) { return {costs_.data() + row * width_, width_}; }
    [[nodiscard]] std::span<const Cost> operator[](size_t row) const { return {costs_.data() + row * width_, width_}; }
    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] size_t width() const { return width_; }

private:
    [[nodiscard]] bool isFull() const { return size_ * width_ == costs_.size(); }

    std::vector<Cost> costs_; ///< It may end in spare rows.
    size_t width_;
    size_t size_ = 0;
};

inline void addTo(std::span<Cost> sums, std::span<const Cost> costs)
{
    for (size_t event = 0; event < sums.size(); ++event)
        sums[event] += costs[event];
}

[[nodiscard]] inline bool isZero(std::span<const Cost> costs)
{
    return std::ranges::all_of(costs, [](Cost cost) { return cost == 0; });
}

/// A bit for each event whose cost is not zero. Which those are is too irregular for a branch on each.
[[nodiscard]] inline uint32_t eventsIn(std::span<const Cost> costs)
{
    static_assert(maxEvents <= 32);
    uint32_t bits = 0;
    for (size_t event = costs.size(); event-- > 0;)
        bits = 2 * bits + (costs[event] != 0 ? 1 : 0);
    return bits;
}

/// Cost lines as they are read. Most events are zero at most positions, so only the others are kept.
struct CostList {
    struct Charge {
        uint32_t position = 0;
        uint32_t event = 0;
        Cost cost = 0;
    };

    std::vector<Position> positions{};
    std::vector<Charge> charges{};

    /// Sorts the positions and makes equal ones one, whose charges are still to be added up.
    void mergePositions();
    /// Replaces `rows` by a row for each position.
    void tabulate(CostRows& rows) const;
};

struct Node {
    FunctionId function{};
    ModuleId module{};
    /// Callgrind names a function f'2 while an f is on the stack already, so only such a name can be there twice.
    bool reentered = false;
    CostList self{};
    CostList calls{}; ///< Each with all the cost of the callee and what that called.
};

/// The sum of one thread's parts.
struct CallGraph {
    ThreadId thread{};
    IdVector<NodeId, Node> nodes{};

    [[nodiscard]] size_t positionCount() const;
};

} // namespace pclens::callgrind
