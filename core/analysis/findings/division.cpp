#include "core/analysis/findings/rules.h"

namespace pclens::rules {

std::optional<Finding> division(const HotLoop& loop)
{
    const std::vector<size_t> divides = loop.having({InstructionClass::Divide});
    const double part = loop.partIn(divides);
    if (part < threshold::explains)
        return std::nullopt;
    std::vector<size_t> byInvariant;
    for (const isa::Division& one : loop.facts.divisions) {
        if (one.byInvariant)
            byInvariant.push_back(one.instruction);
    }
    const bool isFixed = loop.partIn(byInvariant) > part / 2;
    Finding found = loop.finding("division", (isFixed ? 0.8 : 0.4) * part, divides);
    const size_t hottest = loop.function->indexHolding(found.instructions.front());
    const bool isFloat = loop.instruction(hottest).classes.has(InstructionClass::Float);
    if (isFixed) {
        found.evidence = {
            PCLENS_TEXT("Divides by the same value on each step; %1 of the loop's samples are on the division."),
            {percent(part)}};
        found.advice = {
            isFloat
                ? PCLENS_TEXT("Multiply by the reciprocal, worked out before the loop. That changes the last bits of "
                              "the results.")
                : PCLENS_TEXT(
                      "Make the divisor a constant or a power of two, or multiply by its inverse as libdivide does.")};
    } else {
        found.evidence = {isFloat ? PCLENS_TEXT("%1 of the samples here are on divisions and square roots.")
                                  : PCLENS_TEXT("%1 of the samples here are on integer divisions."),
                          {percent(part)}};
        found.advice = {
            isFloat
                ? PCLENS_TEXT("Compute the reciprocal once and multiply by it (this changes the rounding), or compare "
                              "squares instead of taking roots.")
                : PCLENS_TEXT("Divide less often, or use 32-bit operands. For a hash table, use a power-of-two size.")};
    }
    found.check = {PCLENS_TEXT("A recording of the divider's busy cycles would settle it.")};
    return found;
}

} // namespace pclens::rules
