#include "core/formats/gmon/callers.h"

#include <cmath>

namespace pclens::gmon {

size_t Callers::nodeAt(uint64_t address)
{
    const auto [entry, isNew] = indices_.try_emplace(address, nodes_.size());
    if (isNew)
        nodes_.emplace_back();
    return entry->second;
}

void Callers::addCall(uint64_t caller, PcId site, uint64_t callee, uint64_t count)
{
    const size_t from = nodeAt(caller);
    const size_t to = nodeAt(callee);
    if (from == to)
        return;
    nodes_[to].calls.push_back({from, site, count});
    nodes_[from].callees.push_back(to);
}

void Callers::breakCycles()
{
    // In a depth-first search, only a call that closes a cycle leads to a function that is finished later.
    std::vector<size_t> finished(nodes_.size());
    std::vector<bool> isReached(nodes_.size());
    size_t clock = 0;
    for (const bool onlyRoots : {true, false}) {
        for (size_t root = 0; root < nodes_.size(); ++root) {
            if (isReached[root] || (onlyRoots && !nodes_[root].calls.empty()))
                continue;
            for (std::vector<size_t> path{root}; !path.empty();) {
                isReached[path.back()] = true;
                std::vector<size_t>& callees = nodes_[path.back()].callees;
                if (callees.empty()) {
                    finished[path.back()] = ++clock;
                    path.pop_back();
                } else if (isReached[callees.back()]) {
                    callees.pop_back();
                } else {
                    path.push_back(callees.back());
                }
            }
        }
    }
    for (size_t node = 0; node < nodes_.size(); ++node)
        std::erase_if(nodes_[node].calls, [&](const Call& call) { return finished[call.caller] < finished[node]; });
}

std::vector<uint64_t> Callers::shares(std::vector<Call>& calls, uint64_t count, uint64_t whole)
{
    double total = 0;
    for (const Call& call : calls)
        total += static_cast<double>(call.count);
    std::vector<uint64_t> given(calls.size());
    for (Call& call : calls)
        call.owed += static_cast<double>(count) * static_cast<double>(call.count) / total;
    while (count > 0) {
        const auto next = std::ranges::max_element(calls, {}, &Call::owed);
        const uint64_t part = std::min(count, std::max(whole, static_cast<uint64_t>(std::max(next->owed, 0.0))));
        given[static_cast<size_t>(next - calls.begin())] += part;
        next->owed -= static_cast<double>(part);
        count -= part;
    }
    return given;
}

void Callers::divide(uint64_t function, uint64_t count, uint64_t whole,
                     const std::function<void(StackId, uint64_t)>& add)
{
    struct Part {
        size_t node = 0;
        uint64_t count = 0;
        size_t depth = 0; ///< Of the sites before its own.
        PcId site{};
    };
    std::vector<PcId> sites; // The innermost first.
    for (std::vector<Part> parts{{nodeAt(function), count}}; !parts.empty();) {
        const Part part = parts.back();
        parts.pop_back();
        sites.resize(part.depth);
        if (part.site)
            sites.push_back(part.site);
        std::vector<Call>& calls = nodes_[part.node].calls;
        if (calls.empty()) {
            StackId stack;
            for (const PcId site : std::views::reverse(sites))
                stack = builder_.stack(stack, site);
            add(stack, part.count);
            continue;
        }
        const std::vector<uint64_t> given = shares(calls, part.count, whole);
        for (size_t index = 0; index < calls.size(); ++index) {
            if (given[index] > 0)
                parts.push_back({calls[index].caller, given[index], sites.size(), calls[index].site});
        }
    }
}

} // namespace pclens::gmon
