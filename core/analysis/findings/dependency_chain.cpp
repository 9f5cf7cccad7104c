#include "core/analysis/findings/rules.h"

namespace pclens::rules {

std::optional<Finding> dependencyChain(const HotLoop& loop)
{
    const isa::LoopFacts& facts = loop.facts;
    if (facts.chains.empty() || !facts.isInnermost || !loop.having({InstructionClass::Call}).empty() || !loop.isOwn())
        return std::nullopt;
    const isa::CarriedChain& chain = facts.chains.front();
    const double toStart =
        std::max(1.0, static_cast<double>(facts.instructions.size()) / threshold::instructionsPerCycle);
    // Chains that are about as long run beside it, and share its samples.
    std::vector<size_t> instructions;
    for (const isa::CarriedChain& other : facts.chains) {
        if (4 * other.latency >= 3 * chain.latency)
            instructions.insert(instructions.end(), other.instructions.begin(), other.instructions.end());
    }
    const double part = loop.partIn(instructions);
    if (chain.latency < std::max(3.0, threshold::chainSlack * toStart) || chain.isChase || part < threshold::explains)
        return std::nullopt;
    Finding found = loop.finding("dependency-chain", part * (1 - toStart / chain.latency), instructions);
    const bool isFloat = std::ranges::any_of(
        chain.instructions, [&](size_t index) { return loop.instruction(index).classes.has(InstructionClass::Float); });
    found.evidence = {chain.isReduction ? PCLENS_TEXT("The loop accumulates into one variable, so each iteration waits "
                                                      "for the one before; %1 of its samples are on that chain.")
                                        : PCLENS_TEXT("Each iteration waits for a chain of %2 dependent instructions "
                                                      "in the one before; %1 of the loop's samples are on that chain."),
                      {percent(part), std::to_string(chain.instructions.size())}};
    if (chain.throughMemory) {
        found.advice = {PCLENS_TEXT(
            "The value is stored and loaded on each step. Keep it in a local variable, and store it after the loop.")};
    } else if (chain.isReduction && isFloat) {
        found.advice = {PCLENS_TEXT(
            "Use several partial sums, or an OpenMP simd reduction. Either changes the rounding of the result.")};
    } else {
        // A hash or a recurrence may have no shorter form.
        found.confidence = Confidence::Possible;
        found.advice = {PCLENS_TEXT("Work on several independent items in one loop, so that their chains overlap.")};
    }
    found.check = {PCLENS_TEXT("A recording of cycles and instructions would settle it: the loop's IPC would be low.")};
    return found;
}

} // namespace pclens::rules
