#include "core/analysis/findings/rules.h"

namespace pclens::rules {

std::optional<Finding> callOverhead(const HotLoop& loop)
{
    Sums covered = loop.self;
    double inclusive = loop.self.value;
    double overhead = 0;
    std::vector<size_t> calls;
    std::map<const Routine*, double> callees;
    for (const size_t index : loop.isLoop() ? loop.having({InstructionClass::Call}) : std::vector<size_t>()) {
        const CallCost* cost = loop.costOfCall(index);
        const std::optional<uint64_t> target = loop.instruction(index).target;
        const Routine* callee = target ? loop.run.code.routineAt(loop.routine.routine->module, *target) : nullptr;
        inclusive += cost != nullptr ? cost->inclusive : 0;
        if (cost != nullptr && !cost->smallCallees.empty())
            callee = heaviest(cost->smallCallees);
        if (callee == nullptr || callee->bytes.size() > threshold::smallFunction ||
            !isa::FunctionFlow(loop.run.code, *callee).loops().loops().empty())
            continue;
        const Sums inCallee = cost != nullptr ? cost->inSmall : Sums();
        const double own = loop.costOf(std::array{index}).value + inCallee.value;
        calls.push_back(index);
        covered += inCallee;
        overhead += own;
        callees[callee] += own;
    }
    // What must outlast a call is stored before it and loaded after it.
    for (const isa::CarriedChain& chain : loop.facts.chains)
        overhead += chain.throughMemory && !calls.empty() && &chain == &loop.facts.chains.front()
                        ? loop.costOf(chain.instructions).value
                        : 0;
    overhead = std::min(overhead, inclusive);
    if (overhead < threshold::explains * inclusive)
        return std::nullopt;
    Finding found = loop.finding("call-overhead", 0, calls);
    found.share = loop.run.shareOf(covered);
    found.saving = 0.7 * overhead / loop.run.total.value;
    const Routine& callee = *heaviest(callees);
    const bool isIndirect = !loop.instruction(loop.function->indexHolding(found.instructions.front())).target;
    found.evidence = {
        isIndirect
            ? PCLENS_TEXT(
                  "Each iteration calls %1 (%2 instructions) through a pointer; the calls take %3 of the loop's time.")
            : PCLENS_TEXT("Each iteration calls %1 (%2 instructions); the calls take %3 of the loop's time."),
        {loop.run.nameOf(loop.run.functionOf(callee)), std::to_string(isa::decoded(callee).instructions().size()),
         percent(overhead / inclusive)}};
    found.advice = {isIndirect ? PCLENS_TEXT("Let the compiler see the target: make it a template argument, or handle "
                                             "the items of each type in a loop of their own.")
                               : PCLENS_TEXT("Let the compiler inline it: define it in a header, or link with -flto.")};
    found.check = {PCLENS_TEXT("A recording with branch stacks would count the calls.")};
    return found;
}

} // namespace pclens::rules
