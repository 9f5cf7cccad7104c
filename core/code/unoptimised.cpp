#include "core/code/loop_facts.h"

#include <set>

namespace pclens::isa {
namespace {

/// Compilers that do not optimise give from a third to a half. Heavy spilling reaches that too, but reloads nothing
/// that a register still holds.
constexpr double leastOnStack = 0.2;
/// Of the loads from the stack. It is over a fifth in such code, and next to none in any other.
constexpr double leastNeedless = 0.1;
constexpr size_t mostInstructions = 2000;

} // namespace

bool isUnoptimised(const FunctionFlow& function)
{
    const Register frame = framePointer(function.architecture());
    double all = 0;
    double onStack = 0;
    double loads = 0;
    double needless = 0;
    double keptInRegisters = 0;
    for (const ControlFlow::Block& block : function.flow().blocks()) {
        std::set<Linear> seen;
        RegisterSet written;
        bool takesOver = false;
        for (size_t index = block.first; index < block.end && all < mostInstructions; ++index, ++all) {
            const Operation operation = function.operationOf(index);
            const RegisterSet kept =
                ~volatileRegisters(function.architecture()).set(frame).set(reg::stackPointer).set(reg::memory);
            takesOver = takesOver || (block.first > 0 && (operation.reads & kept & ~written).any());
            written |= operation.writes;
            if (!operation.address || operation.address->second != reg::none ||
                (operation.address->first != frame && operation.address->first != reg::stackPointer))
                continue;
            ++onStack;
            const bool isKnown = !seen.insert(*operation.address).second;
            loads += operation.reads[reg::memory] ? 1 : 0;
            needless += operation.reads[reg::memory] && isKnown ? 1 : 0;
        }
        keptInRegisters += takesOver ? 1 : 0;
    }
    const auto blocks = static_cast<double>(function.flow().blocks().size());
    return onStack >= leastOnStack * all && needless > 0 && needless >= leastNeedless * loads &&
           keptInRegisters <= blocks / 4;
}

} // namespace pclens::isa
