#pragma once

// Amounts of cost on their way from callers to callees.

#include "core/formats/callgrind/call_graph.h"

#include <array>
#include <memory_resource>

namespace pclens::callgrind {

using PathId = Id<struct PathTag>;

/// A stack of calls. Its parent has a smaller id.
struct Path {
    PathId parent{};
    NodeId caller{};   ///< The function that makes the last call.
    uint32_t site = 0; ///< The first of the caller's calls that is made from that position.
};

/// The cost that has reached a function, by the path of its callers.
struct Flows {
    struct Source {
        PathId callers{};
        uint32_t depth = 0; ///< How many of them are in the function's own component.
    };

    explicit Flows(size_t width) : costs(width) {}

    void add(Source source, std::span<const Cost> amount)
    {
        sources.push_back(source);
        costs.add(amount);
    }

    /// Makes one of the flows that came by the same path, as they can in a cycle.
    void merge();

    std::vector<Source> sources;
    CostRows costs;
};

/// The flows that wait at each function. There may be very many, so only their costs other than zero are kept.
class PendingFlows {
public:
    PendingFlows(size_t nodeCount, size_t width);

    void add(NodeId node, Flows::Source source, std::span<const Cost> amount);
    /// Replaces `flows` by those that wait at `node`, in the order of their arrival.
    void take(NodeId node, Flows& flows);
    [[nodiscard]] bool waitAt(NodeId node) const { return queues_[node].first != nullptr; }

private:
    /// Its words follow it: for each flow one with its source, one with its eventsIn(), and those events' costs.
    struct Block {
        Block* next = nullptr;
        size_t size = 0; ///< Once there is a next one.

        [[nodiscard]] uint64_t* words() { return reinterpret_cast<uint64_t*>(this + 1); }
    };
    /// The last block's size is kept here, because the block is seldom in the cache.
    struct Queue {
        Block* first = nullptr;
        Block* last = nullptr;
        size_t size = 0;
    };

    void addBlock(Queue& queue);

    size_t blockSize_;
    IdVector<NodeId, Queue> queues_;
    std::pmr::monotonic_buffer_resource memory_;
    std::vector<Block*> unused_;
};

/// Compares amounts of several events by their shares of the totals.
class Scales {
public:
    explicit Scales(std::span<const Cost> totals);

    /// The mean of an amount's shares of the events' totals.
    [[nodiscard]] double shareOf(std::span<const Cost> amount) const
    {
        double share = 0;
        for (size_t event = 0; event < amount.size(); ++event)
            share += shareOf(event, amount[event]);
        return share;
    }
    [[nodiscard]] double shareOf(size_t event, Cost cost) const { return static_cast<double>(cost) * weights_[event]; }

    /// The shares and indices of `rows`, smallest first.
    [[nodiscard]] std::vector<std::pair<double, uint32_t>> bySize(const CostRows& rows) const;
    [[nodiscard]] std::span<const uint32_t> rarestFirst() const { return rarestFirst_; }

private:
    std::vector<double> weights_;
    std::vector<uint32_t> rarestFirst_;
};

/// The flows that end in some functions' own code.
struct FlowBatch {
    struct Item {
        NodeId node;
        Flows flows;
        bool mayRepeat = false; ///< Whether two of them may have come by one path.
    };

    std::vector<Path> paths; ///< Those made since the batch before.
    std::vector<Item> items;
};

} // namespace pclens::callgrind
