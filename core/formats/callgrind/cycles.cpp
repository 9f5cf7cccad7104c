#include "core/formats/callgrind/cycles.h"

namespace pclens::callgrind {
namespace {

/// Tarjan's algorithm.
class ComponentFinder {
public:
    explicit ComponentFinder(const CallGraph& graph) : graph_(graph), visits_(graph.nodes.size()) {}

    void searchFrom(NodeId start)
    {
        if (visits_[start].entered != 0)
            return;
        enter(start);
        while (!path_.empty()) {
            const NodeId node = path_.back();
            Visit& visit = visits_[node];
            const std::vector<Position>& calls = graph_.nodes[node].calls.positions;
            if (visit.nextCall == calls.size()) {
                leave(node);
                continue;
            }
            const NodeId callee = calls[visit.nextCall].callee;
            if (visits_[callee].entered == 0) {
                enter(callee);
                continue;
            }
            if (!visits_[callee].isPlaced)
                visit.lowest = std::min(visit.lowest, visits_[callee].lowest);
            ++visit.nextCall;
        }
    }

    std::vector<std::vector<NodeId>> finish() &&
    {
        std::ranges::reverse(components_);
        return std::move(components_);
    }

private:
    struct Visit {
        uint32_t entered = 0;
        uint32_t lowest = 0;
        uint32_t nextCall = 0;
        bool isPlaced = false;
    };

    void enter(NodeId node)
    {
        visits_[node].entered = visits_[node].lowest = ++clock_;
        path_.push_back(node);
    }

    void leave(NodeId node)
    {
        path_.pop_back();
        left_.push_back(node);
        const Visit& visit = visits_[node];
        if (visit.lowest != visit.entered)
            return;
        std::vector<NodeId>& component = components_.emplace_back();
        for (; !left_.empty() && visits_[left_.back()].entered >= visit.entered; left_.pop_back()) {
            component.push_back(left_.back());
            visits_[left_.back()].isPlaced = true;
        }
    }

    const CallGraph& graph_;
    IdVector<NodeId, Visit> visits_;
    uint32_t clock_ = 0;
    std::vector<NodeId> path_;
    std::vector<NodeId> left_; ///< Searched, and not yet in a component.
    std::vector<std::vector<NodeId>> components_;
};

} // namespace

std::vector<std::vector<NodeId>> componentsOf(const CallGraph& graph)
{
    IdVector<NodeId, bool> isCalled(graph.nodes.size());
    for (const Node& node : graph.nodes) {
        for (const Position& call : node.calls.positions)
            isCalled[call.callee] = true;
    }
    // Starting where the program did enters each cycle where its cost does.
    ComponentFinder finder(graph);
    for (const bool called : {false, true}) {
        for (const NodeId node : graph.nodes.ids()) {
            if (isCalled[node] == called)
                finder.searchFrom(node);
        }
    }
    return std::move(finder).finish();
}

void cancelCircles(std::span<InnerCalls> component, size_t event, std::vector<bool>& reduced)
{
    enum class State : uint8_t { Waiting, OnPath, LeadsOut };
    std::vector<State> states(component.size(), State::Waiting);
    std::vector<uint32_t> next(component.size()); // The edges before it are full or lead out.
    std::vector<uint32_t> path;
    const auto roomOf = [&](uint32_t member) { return component[member].edges.room()[next[member]][event]; };
    const auto enter = [&](uint32_t member) {
        states[member] = State::OnPath;
        path.push_back(member);
    };
    const auto cancelFrom = [&](uint32_t first) {
        const std::span circle(std::ranges::find(path.rbegin(), path.rend(), first).base() - 1, path.end());
        const auto narrowest = std::ranges::min_element(circle, {}, roomOf);
        const Cost cost = roomOf(*narrowest);
        for (const uint32_t member : circle) {
            component[member].edges.shrink(next[member], event, cost);
            reduced[member] = true;
        }
        for (const uint32_t last = *narrowest; path.back() != last; path.pop_back())
            states[path.back()] = State::Waiting;
    };

    for (uint32_t start = 0; start < component.size(); ++start) {
        if (states[start] == State::Waiting)
            enter(start);
        while (!path.empty()) {
            const uint32_t member = path.back();
            if (next[member] == component[member].callees.size()) {
                states[member] = State::LeadsOut;
                path.pop_back();
                continue;
            }
            const uint32_t callee = component[member].callees[next[member]];
            if (roomOf(member) == 0 || states[callee] == State::LeadsOut)
                ++next[member];
            else if (states[callee] == State::Waiting)
                enter(callee);
            else
                cancelFrom(callee);
        }
    }
}

} // namespace pclens::callgrind
