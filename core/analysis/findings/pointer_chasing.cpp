#include "core/analysis/findings/rules.h"

namespace pclens::rules {

std::optional<Finding> pointerChasing(const HotLoop& loop)
{
    std::vector<size_t> loads;
    bool followsPointers = false;
    for (const isa::MemoryAccess& access : loop.facts.accesses) {
        if (access.pattern != isa::MemoryAccess::Pattern::Chased ||
            access.reach.value_or(unbounded.high) <= threshold::cachedTable)
            continue;
        loads.push_back(access.instruction);
        followsPointers = followsPointers || access.bytes == sizeof(uint64_t);
    }
    const double part = loop.partIn(loads);
    if (part < threshold::explains)
        return std::nullopt;
    Finding found = loop.finding("pointer-chasing", 0.8 * part, loads);
    // Narrower links may be the states of an automaton, whose table stays in the cache.
    found.confidence = followsPointers ? Confidence::Likely : Confidence::Possible;
    found.evidence = {
        PCLENS_TEXT(
            "Each step loads the address of the next, so loads cannot overlap; %1 of the loop's samples are on them."),
        {percent(part)}};
    found.advice = {PCLENS_TEXT("Store the items contiguously: an array instead of a linked list, a flat hash table or "
                                "a B-tree instead of a node-based map.")};
    found.check = {PCLENS_TEXT("A recording of cache-misses would settle it.")};
    return found;
}

} // namespace pclens::rules
