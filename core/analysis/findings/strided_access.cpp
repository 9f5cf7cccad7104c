#include "core/analysis/findings/rules.h"

namespace pclens::rules {
namespace {

using Pattern = isa::MemoryAccess::Pattern;

/// The loop around this one moves it to the next item, so the two are the wrong way round.
bool walksColumn(const isa::MemoryAccess& access)
{
    return access.outerStride && *access.outerStride != 0 && std::abs(*access.outerStride) < threshold::cacheLine;
}

Message evidenceOf(const isa::MemoryAccess& access, double part)
{
    const std::vector arguments{percent(part), std::to_string(access.bytes), std::to_string(std::abs(access.stride))};
    if (access.pattern == Pattern::Strided)
        return {PCLENS_TEXT(
                    "Uses one %2-byte item and then moves %3 bytes on; %1 of the loop's samples are on that access."),
                arguments};
    return {
        walksColumn(access)
            ? PCLENS_TEXT(
                  "Walks down a column, one %2-byte item from each row; %1 of the loop's samples are on that access.")
            : PCLENS_TEXT("Uses one %2-byte item and then moves on by a variable stride; %1 of the loop's samples are "
                          "on that access."),
        arguments};
}

} // namespace

std::optional<Finding> stridedAccess(const HotLoop& loop)
{
    std::vector<size_t> instructions;
    const isa::MemoryAccess* worst = nullptr;
    for (const isa::MemoryAccess& access : loop.facts.accesses) {
        const bool skips =
            access.pattern == Pattern::Strided && !access.isDense && std::abs(access.stride) >= threshold::cacheLine;
        if (!skips && access.pattern != Pattern::Stepped)
            continue;
        instructions.push_back(access.instruction);
        if (worst == nullptr ||
            loop.partIn(std::array{access.instruction}) > loop.partIn(std::array{worst->instruction}))
            worst = &access;
    }
    if (worst == nullptr)
        return std::nullopt;
    // A stride that is given at run time is mostly one item, as in Fortran's assumed shapes.
    const bool isKnown = worst->pattern == Pattern::Strided || walksColumn(*worst);
    const double part = loop.partIn(instructions);
    // Swapping the loops also ends the wait for a sum over the column.
    const bool endsChain = walksColumn(*worst) && part >= threshold::supports && !loop.facts.chains.empty() &&
                           loop.facts.chains.front().isReduction;
    if (part + (endsChain ? loop.partIn(loop.facts.chains.front().instructions) : 0) <
        (isKnown ? threshold::explains : threshold::singlesOut))
        return std::nullopt;
    Finding found = loop.finding("strided-access", walksColumn(*worst) ? 0.8 : 0.7 * part, instructions);
    found.confidence = isKnown ? Confidence::Likely : Confidence::Possible;
    found.evidence = evidenceOf(*worst, part);
    found.advice = {
        walksColumn(*worst)
            ? PCLENS_TEXT("Swap this loop with the one around it, or work in tiles, so that memory is used in order.")
            : PCLENS_TEXT(
                  "Lay the data out in the order of its use: an array for each field, or a transposed matrix.")};
    found.check = {PCLENS_TEXT("A recording of cache-misses would settle it.")};
    return found;
}

} // namespace pclens::rules
