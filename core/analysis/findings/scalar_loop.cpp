#include "core/analysis/findings/rules.h"

namespace pclens::rules {
namespace {

using enum InstructionClass;

/// The walk down a column has an outer stride, and a rule of its own.
bool mayBeDense(const isa::MemoryAccess& access)
{
    return access.isDense ||
           (access.pattern == isa::MemoryAccess::Pattern::Stepped && access.outerStride.value_or(0) == 0);
}

/// Whether each step works on the next items of some arrays, and on nothing that an earlier step made but a sum.
bool couldBePacked(const HotLoop& loop)
{
    const isa::LoopFacts& facts = loop.facts;
    const auto isInOrder = [](const isa::MemoryAccess& access) {
        return access.pattern == isa::MemoryAccess::Pattern::Fixed || (mayBeDense(access) && !access.followsStore);
    };
    const auto isOfIntegers = [&](size_t index) { return !loop.instruction(index).classes.has(Float); };
    const auto isIntegerSum = [&](const isa::CarriedChain& chain) {
        return chain.isReduction && !chain.throughMemory && std::ranges::all_of(chain.instructions, isOfIntegers);
    };
    return facts.isFollowed && facts.isInnermost && facts.decisions.size() == 1 && !facts.decisions.front().onData &&
           loop.having({Call, Atomic, Unknown}).empty() && std::ranges::none_of(loop.having({Divide}), isOfIntegers) &&
           std::ranges::all_of(facts.accesses, isInOrder) && std::ranges::any_of(facts.accesses, mayBeDense) &&
           std::ranges::all_of(facts.chains, isIntegerSum);
}

/// Compilers keep a scalar copy for the last items, and for arrays that turn out to overlap.
bool hasPackedCopy(const HotLoop& loop)
{
    const isa::FunctionFlow& function = *loop.function;
    const FrameId statement = function.statementOf(loop.loop);
    for (uint32_t other = 0; other < function.loops().loops().size() && loop.run.code.frames[statement].line > 0;
         ++other) {
        if (other != loop.loop && function.statementOf(other) == statement &&
            isa::factsOf(function, other).vectorBits > 0)
            return true;
    }
    return false;
}

} // namespace

std::optional<Finding> scalarLoop(const HotLoop& loop)
{
    if (!loop.isLoop() || loop.facts.vectorBits > 0 || loop.facts.computesWithVectors || !couldBePacked(loop) ||
        !loop.isOwn())
        return std::nullopt;
    uint16_t bytes = 0;
    for (const isa::MemoryAccess& access : loop.facts.accesses)
        bytes = std::max(bytes, mayBeDense(access) ? access.bytes : uint16_t{0});
    // Few processors multiply packed 64-bit integers.
    if (bytes >= sizeof(uint64_t) && loop.having({Float}).empty())
        return std::nullopt;
    Finding found = loop.finding("scalar-loop", bytes >= sizeof(uint64_t) ? 0.4 : 0.6, {});
    if (std::ranges::count(loop.facts.accesses, isa::MemoryAccess::Pattern::Stepped, &isa::MemoryAccess::pattern) > 0) {
        found.confidence = Confidence::Possible;
        found.evidence = {
            PCLENS_TEXT(
                "Works through arrays one %1-byte item at a time, with a stride that the compiler does not know."),
            {std::to_string(bytes)}};
        found.advice = {
            PCLENS_TEXT("If the stride is always 1, declare that (contiguous in Fortran), and build with -O3.")};
    } else if (hasPackedCopy(loop)) {
        found.confidence = Confidence::Possible;
        found.evidence = {PCLENS_TEXT("The loop has a vector form, but the samples are in its scalar one, which takes "
                                      "one %1-byte item at a time."),
                          {std::to_string(bytes)}};
        found.advice = {PCLENS_TEXT("Pass it longer arrays that do not overlap, so that the vector version runs.")};
    } else {
        found.evidence = {
            PCLENS_TEXT("Works through arrays in order, one %1-byte item at a time, and uses no vector instruction."),
            {std::to_string(bytes)}};
        found.advice = {
            PCLENS_TEXT("Build with -O3, and say that the arrays do not overlap (restrict, or an OpenMP simd loop).")};
    }
    found.check = {PCLENS_TEXT(
        "A recording of cycles and instructions would settle it: with a low IPC the loop waits for memory instead.")};
    return found;
}

} // namespace pclens::rules
