#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace pclens::isa {

/// The dominators and natural loops of a graph whose nodes are numbered from 0. It takes about linear time and does not
/// recurse, so any function will do. A cycle with several ways in is no natural loop.
class LoopForest {
public:
    static constexpr uint32_t none = std::numeric_limits<uint32_t>::max();

    struct Edge {
        uint32_t from = 0;
        uint32_t to = 0;
        /// It may never be taken, as after a call that does not return. It is no second way into a loop.
        bool doubtful = false;
    };

    /// All back edges to one header make one loop.
    struct Loop {
        uint32_t header = 0;
        uint32_t parent = none; ///< It has a smaller number.
        uint32_t depth = 1;
    };

    /// Nodes that `entry` does not lead to, such as the handlers of exceptions, belong to the loop that they lead into.
    LoopForest(size_t nodes, uint32_t entry, std::span<const Edge> edges);

    [[nodiscard]] bool dominates(uint32_t first, uint32_t second) const
    {
        return entered_[first] <= entered_[second] && left_[second] <= left_[first];
    }

    [[nodiscard]] const std::vector<Loop>& loops() const { return loops_; }
    /// The innermost, or none.
    [[nodiscard]] uint32_t loopOf(uint32_t node) const { return loopOf_[node]; }
    /// Whether `node` lies in `loop` or in one inside it. Every node lies in none.
    [[nodiscard]] bool contains(uint32_t loop, uint32_t node) const;

    /// Each node after those that lead to it, except by an edge that closes a cycle.
    [[nodiscard]] const std::vector<uint32_t>& order() const { return order_; }
    [[nodiscard]] const std::vector<uint32_t>& successors(uint32_t node) const { return successors_[node]; }
    [[nodiscard]] const std::vector<uint32_t>& predecessors(uint32_t node) const { return predecessors_[node]; }

private:
    void findLoops(const std::vector<uint32_t>& preorder, const std::vector<bool>& isStray);

    std::vector<std::vector<uint32_t>> successors_;
    std::vector<std::vector<uint32_t>> predecessors_;
    std::vector<uint32_t> order_;
    // When a walk of the tree of dominators enters and leaves each node.
    std::vector<uint32_t> entered_;
    std::vector<uint32_t> left_;
    std::vector<Loop> loops_;
    std::vector<uint32_t> loopOf_;
};

} // namespace pclens::isa
