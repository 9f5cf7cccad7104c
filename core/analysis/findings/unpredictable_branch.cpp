#include "core/analysis/findings/rules.h"

#include <set>

namespace pclens::rules {
namespace {

/// After a wrong guess the core starts afresh, so samples land on the first instructions of the way that is taken.
/// Those that a slow instruction explains are left out.
std::vector<size_t> startOf(const HotLoop& loop, size_t first)
{
    using enum InstructionClass;
    const auto access = std::ranges::find(loop.facts.accesses, first, &isa::MemoryAccess::instruction);
    const bool isCached = access != loop.facts.accesses.end() &&
                          (access->isDense || access->pattern == isa::MemoryAccess::Pattern::Fixed);
    const ClassSet classes = loop.instruction(first).classes;
    if (classes.intersects({Divide, Atomic, Call, Branch, Return}) || (classes.has(Load) && !isCached) ||
        first + 1 == loop.landed->size())
        return {first};
    return {first, first + 1};
}

} // namespace

std::optional<Finding> unpredictableBranch(const HotLoop& loop)
{
    const auto landedOn = [&](const auto& instructions) {
        Sums sums;
        for (const size_t index : instructions)
            sums += (*loop.landed)[index];
        return sums;
    };
    std::vector<size_t> branches;
    std::set<size_t> starts;
    bool mayMiss = false;
    for (const isa::Decision& decision : loop.facts.decisions) {
        const std::optional<uint64_t> target = loop.instruction(decision.instruction).target;
        const std::optional<size_t> taken = target ? loop.function->decoded().indexAt(*target) : std::nullopt;
        if (!decision.onData || !taken || decision.instruction + 1 == loop.landed->size())
            continue;
        const std::array ways{startOf(loop, *taken), startOf(loop, decision.instruction + 1)};
        if (std::min(landedOn(ways[0]).value, landedOn(ways[1]).value) < threshold::eachWay * loop.self.value)
            continue;
        branches.push_back(decision.instruction);
        mayMiss = mayMiss || decision.onScattered;
        for (const std::vector<size_t>& way : ways)
            starts.insert(way.begin(), way.end());
    }
    Sums covered = loop.self;
    for (const size_t index : starts)
        covered += loop.function->loopOf(index) == loop.loop ? Sums() : (*loop.landed)[index];
    const double part = landedOn(starts).value / covered.value;
    if (!loop.isLoop() || part < threshold::explains)
        return std::nullopt;
    Finding found = loop.finding("unpredictable-branch", 0.8 * part, branches);
    // The wait for a load that decides a branch shows in the same places.
    found.confidence = mayMiss ? Confidence::Possible : Confidence::Likely;
    found.evidence = {PCLENS_TEXT("A branch depends on the data and goes both ways; %1 of the loop's samples are just "
                                  "after it, where mispredictions show."),
                      {percent(part)}};
    found.advice = {PCLENS_TEXT(
        "Make the code branchless, as in n += (a < b), or sort the data so that the branch becomes predictable.")};
    found.check = {PCLENS_TEXT("A recording of branch-misses would settle it.")};
    return found;
}

} // namespace pclens::rules
