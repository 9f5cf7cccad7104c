#include "core/analysis/findings/rules.h"

namespace pclens::rules {

std::optional<Finding> atomics(const HotLoop& loop)
{
    std::vector<size_t> locked = loop.having({InstructionClass::Atomic});
    // Those of an inlined lock are a finding of their own.
    std::erase_if(locked, [&](size_t index) {
        FrameId frame = loop.function->frameOf(index);
        while (frame && loop.run.roles[loop.run.code.frames[frame].function] != Role::Lock)
            frame = loop.run.code.frames[frame].inlinedInto;
        return static_cast<bool>(frame);
    });
    const double part = loop.partIn(locked);
    if (part < threshold::explains)
        return std::nullopt;
    Finding found = loop.finding("atomics", 0.9 * part, locked);
    found.evidence = {
        PCLENS_TEXT("%1 of the samples here are on atomic instructions, each of which needs its cache line to itself."),
        {percent(part)}};
    found.advice = {PCLENS_TEXT("Accumulate in a local variable and update the atomic once, or give each thread its "
                                "own counter. Pass shared pointers by reference.")};
    found.check = {PCLENS_TEXT("A recording from perf c2c would show whether threads contend for the line.")};
    return found;
}

} // namespace pclens::rules
