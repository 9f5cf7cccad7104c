#include "core/code/loop_forest.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace pclens::isa {
namespace {

using Nodes = std::vector<uint32_t>;
/// The successors of each node. The last node is a root of our own, which leads to all others.
using Graph = std::vector<Nodes>;
constexpr uint32_t none = LoopForest::none;

/// A depth-first walk from the root.
struct Walk {
    explicit Walk(const Graph& graph) : parent(graph.size(), none), number(graph.size(), none)
    {
        std::vector<std::pair<uint32_t, size_t>> path;
        const auto enter = [&](uint32_t node) {
            number[node] = static_cast<uint32_t>(preorder.size());
            preorder.push_back(node);
            path.emplace_back(node, 0);
        };
        for (enter(static_cast<uint32_t>(graph.size() - 1)); !path.empty();) {
            const uint32_t node = path.back().first;
            if (path.back().second == graph[node].size()) {
                postorder.push_back(node);
                path.pop_back();
            } else if (const uint32_t next = graph[node][path.back().second++]; number[next] == none) {
                parent[next] = node;
                enter(next);
            }
        }
    }

    Nodes parent;
    Nodes number; ///< Its place in `preorder`.
    Nodes preorder;
    Nodes postorder;
};

/// The edges that decide dominance. A doubtful one counts only if nothing else leads to its end, and one from a stray
/// node only if it ends in another of its region.
struct TrustedEdges {
    TrustedEdges(size_t nodes, uint32_t entry, std::span<const LoopForest::Edge> edges)
        : graph(nodes + 1), isStray(nodes), from(nodes), region(nodes, none)
    {
        for (const LoopForest::Edge& edge : edges)
            from[edge.from].push_back(edge);
        explore(entry);
        for (uint32_t node = 0; node < nodes; ++node) {
            if (region[node] == none)
                explore(node);
            isStray[node] = region[node] != entry;
        }
    }

    void explore(uint32_t start)
    {
        Nodes pending;
        std::vector<LoopForest::Edge> doubtful{{static_cast<uint32_t>(graph.size() - 1), start}};
        const auto follow = [&](const LoopForest::Edge& edge) {
            if (region[edge.to] == none) {
                region[edge.to] = start;
                pending.push_back(edge.to);
            }
            if (region[edge.to] == start)
                graph[edge.from].push_back(edge.to);
        };
        for (size_t next = 0; next < doubtful.size(); ++next) {
            if (region[doubtful[next].to] == none)
                follow(doubtful[next]);
            while (!pending.empty()) {
                const uint32_t node = pending.back();
                pending.pop_back();
                for (const LoopForest::Edge& edge : from[node]) {
                    if (edge.doubtful)
                        doubtful.push_back(edge);
                    else
                        follow(edge);
                }
            }
        }
    }

    Graph graph;
    std::vector<bool> isStray;
    std::vector<std::vector<LoopForest::Edge>> from;
    Nodes region; ///< The node from which each was first reached.
};

/// Lengauer and Tarjan's algorithm with path compression. Returns the nodes that each dominates immediately.
Graph dominatorTree(const Graph& graph, const Walk& walk)
{
    Graph predecessors(graph.size());
    for (uint32_t node = 0; node < graph.size(); ++node) {
        for (const uint32_t next : graph[node])
            predecessors[next].push_back(node);
    }
    Nodes semi = walk.number;
    Nodes ancestor(graph.size(), none);
    Nodes best(graph.size());
    std::iota(best.begin(), best.end(), 0);
    Nodes path;
    const auto lowestAbove = [&](uint32_t node) {
        for (uint32_t at = node; ancestor[at] != none && ancestor[ancestor[at]] != none; at = ancestor[at])
            path.push_back(at);
        for (; !path.empty(); path.pop_back()) {
            const uint32_t at = path.back();
            if (semi[best[ancestor[at]]] < semi[best[at]])
                best[at] = best[ancestor[at]];
            ancestor[at] = ancestor[ancestor[at]];
        }
        return best[node];
    };

    Nodes dominator(graph.size(), none);
    Graph waiting(graph.size());
    for (const uint32_t node : walk.preorder | std::views::drop(1) | std::views::reverse) {
        for (const uint32_t predecessor : predecessors[node])
            semi[node] = std::min(semi[node], semi[lowestAbove(predecessor)]);
        waiting[walk.preorder[semi[node]]].push_back(node);
        const uint32_t parent = ancestor[node] = walk.parent[node];
        for (const uint32_t other : std::exchange(waiting[parent], {})) {
            const uint32_t lowest = lowestAbove(other);
            dominator[other] = semi[lowest] < semi[other] ? lowest : parent;
        }
    }
    Graph tree(graph.size());
    for (const uint32_t node : walk.preorder | std::views::drop(1)) {
        if (dominator[node] != walk.preorder[semi[node]])
            dominator[node] = dominator[dominator[node]];
        tree[dominator[node]].push_back(node);
    }
    return tree;
}

} // namespace

LoopForest::LoopForest(size_t nodes, uint32_t entry, std::span<const Edge> edges)
    : successors_(nodes + 1), predecessors_(nodes), left_(nodes + 1), loopOf_(nodes, none)
{
    for (const Edge& edge : edges) {
        successors_[edge.from].push_back(edge.to);
        predecessors_[edge.to].push_back(edge.from);
    }
    const TrustedEdges trusted(nodes, entry, edges);
    const Walk walk(trusted.graph);
    const Walk ofDominators(dominatorTree(trusted.graph, walk));
    entered_ = ofDominators.number;
    for (uint32_t time = 0; const uint32_t node : ofDominators.postorder)
        left_[node] = time++;
    findLoops(walk.preorder, trusted.isStray);

    successors_.back() = trusted.graph.back();
    order_ = Walk(successors_).postorder;
    order_.pop_back();
    std::ranges::reverse(order_);
}

void LoopForest::findLoops(const Nodes& preorder, const std::vector<bool>& isStray)
{
    // Inner loops are found first. From then on a loop's header stands for all its nodes.
    Nodes outermost(loopOf_.size());
    std::iota(outermost.begin(), outermost.end(), 0);
    const auto standIn = [&](uint32_t node) {
        while (outermost[node] != node)
            node = outermost[node] = outermost[outermost[node]];
        return node;
    };
    for (const uint32_t header : preorder | std::views::drop(1) | std::views::reverse) {
        Nodes pending = predecessors_[header];
        std::erase_if(pending, [&](uint32_t latch) { return !dominates(header, latch); });
        if (pending.empty())
            continue;
        const uint32_t loop = loopOf_[header] = static_cast<uint32_t>(loops_.size());
        loops_.push_back({header});
        while (!pending.empty()) {
            const uint32_t node = standIn(pending.back());
            pending.pop_back();
            if (node == header || (!dominates(header, node) && (!isStray[node] || isStray[header])))
                continue;
            (loopOf_[node] == none ? loopOf_[node] : loops_[loopOf_[node]].parent) = loop;
            outermost[node] = header;
            pending.insert(pending.end(), predecessors_[node].begin(), predecessors_[node].end());
        }
    }

    std::ranges::reverse(loops_);
    const auto renumbered = [&](uint32_t loop) {
        return loop == none ? none : static_cast<uint32_t>(loops_.size()) - 1 - loop;
    };
    std::ranges::transform(loopOf_, loopOf_.begin(), renumbered);
    for (Loop& loop : loops_) {
        loop.parent = renumbered(loop.parent);
        loop.depth = loop.parent == none ? 1 : loops_[loop.parent].depth + 1;
    }
}

bool LoopForest::contains(uint32_t loop, uint32_t node) const
{
    uint32_t around = loopOf_[node];
    while (around != none && around > loop)
        around = loops_[around].parent;
    return loop == none || around == loop;
}

} // namespace pclens::isa
