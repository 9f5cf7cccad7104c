#include "core/analysis/findings/rules.h"

namespace pclens::rules {

std::optional<Finding> cacheMisses(const HotLoop& loop)
{
    using enum isa::MemoryAccess::Pattern;
    // An unrolled loop has several copies of one access.
    std::map<FrameId, std::vector<size_t>> byLine;
    for (const isa::MemoryAccess& access : loop.facts.accesses) {
        if ((access.pattern == Indirect || access.pattern == Computed) &&
            access.reach.value_or(unbounded.high) > threshold::cachedTable)
            byLine[loop.function->frameOf(access.instruction)].push_back(access.instruction);
    }
    // In a long loop, the many loads that hit would add up to the same part.
    std::vector<size_t> scattered;
    for (const auto& [frame, copies] : byLine) {
        const bool hasLine = loop.run.code.frames[frame].line > 0;
        std::ranges::copy_if(copies, std::back_inserter(scattered), [&, &all = copies](size_t index) {
            return hasLine ? loop.partIn(all) >= 2 * threshold::supports
                           : loop.partIn(std::array{index}) >= threshold::supports;
        });
    }
    // Outside a loop nothing shows whether the addresses differ from call to call.
    const bool isShort = loop.facts.instructions.size() < threshold::shortLoop || !loop.isLoop();
    const double part = loop.partIn(scattered);
    // Whoever wrote a prefetch knows of the misses.
    if (part < threshold::singlesOut || loop.facts.prefetches)
        return std::nullopt;
    Finding found = loop.finding("cache-misses", 0.6 * part, scattered);
    found.confidence = isShort ? Confidence::Possible : Confidence::Likely;
    found.evidence = {PCLENS_TEXT("%1 of the samples here are on accesses whose addresses come from data, in no order "
                                  "that a prefetcher follows."),
                      {percent(part)}};
    found.advice = {PCLENS_TEXT("Make the data smaller, sort the accesses, or prefetch some steps ahead.")};
    found.check = {PCLENS_TEXT("A recording of cache-misses would settle it.")};
    return found;
}

} // namespace pclens::rules
