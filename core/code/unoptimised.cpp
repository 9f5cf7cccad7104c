#include "core/code/loop_facts.h"

#include <set>

namespace pclens::isa {
namespace {

/// Compilers that do not optimise give from a third to a half. Heavy spilling reaches that too, but keeps other values
/// in registers from block to block.
constexpr double leastOnStack = 0.2;
/// The part of the blocks that may start with a value in a register, as after a conditional expression.
constexpr double mostTakingOver = 0.15;
/// With fewer blocks than this, a part of those accesses must fetch what a register still holds.
constexpr double leastBlocks = 3;
constexpr double leastNeedless = 0.1;
constexpr size_t mostJudged = 2000;

struct Habits {
    double instructions = 0;
    double onStack = 0;
    double needlessLoads = 0;
    double blocks = 0; ///< Without those that get arguments or results.
    double takingOver = 0;
};

void addBlock(const FunctionFlow& function, const ControlFlow::Block& block, Habits& habits)
{
    const Register frame = framePointer(function.architecture());
    RegisterSet known;
    known.set(frame).set(reg::stackPointer).set(reg::memory).set(reg::flags).set(reg::none);
    std::set<Linear> seen;
    bool takesOver = false;
    for (size_t index = block.first;
         index < block.end && !function.instructions()[index].classes.has(InstructionClass::Return); ++index) {
        const Operation operation = function.operationOf(index);
        const Linear address = operation.address.value_or(Linear());
        takesOver = takesOver || (RegisterSet(operation.reads).set(address.first).set(address.second) & ~known).any();
        known |= operation.writes;
        if (address.second == reg::none && (address.first == frame || address.first == reg::stackPointer)) {
            ++habits.onStack;
            habits.needlessLoads += !seen.insert(address).second && operation.reads[reg::memory] ? 1 : 0;
        }
    }
    habits.instructions += static_cast<double>(block.end - block.first);
    habits.blocks += block.isEntry ? 0 : 1;
    habits.takingOver += takesOver && !block.isEntry ? 1 : 0;
}

} // namespace

bool isUnoptimised(const FunctionFlow& function)
{
    Habits habits;
    for (const ControlFlow::Block& block : function.flow().blocks()) {
        if (habits.instructions < mostJudged && block.end - block.first < mostJudged)
            addBlock(function, block, habits);
    }
    return habits.onStack > leastOnStack * habits.instructions && habits.takingOver <= mostTakingOver * habits.blocks &&
           (habits.blocks >= leastBlocks || habits.needlessLoads > leastNeedless * habits.onStack);
}

} // namespace pclens::isa
