// Skid correction asks here for the only instruction that can have run before another. It can miss a case of a jump
// table that is also reached by falling through.

#include "core/code/decoded_routine.h"

#include <algorithm>

namespace pclens::isa {

DecodedRoutine::DecodedRoutine(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address,
                               std::span<const uint64_t> knownStarts)
{
    instructions_.reserve(bytes.size() / 4);
    for (size_t offset = 0; offset < bytes.size();) {
        const Instruction& last =
            instructions_.emplace_back(decode(architecture, bytes.subspan(offset), address + offset));
        const auto next = std::ranges::upper_bound(knownStarts, last.address);
        offset += next == knownStarts.end() ? last.length : std::min<uint64_t>(last.length, *next - last.address);
    }
}

void DecodedRoutine::add(const DecodedRoutine& part)
{
    const auto middle = instructions_.insert(instructions_.end(), part.instructions_.begin(), part.instructions_.end());
    std::ranges::inplace_merge(instructions_, middle, {}, &Instruction::address);
}

std::optional<size_t> DecodedRoutine::indexAt(uint64_t address) const
{
    const auto at = std::ranges::lower_bound(instructions_, address, {}, &Instruction::address);
    if (at == instructions_.end() || at->address != address)
        return std::nullopt;
    return static_cast<size_t>(at - instructions_.begin());
}

const Instruction* DecodedRoutine::before(uint64_t address) const
{
    const auto after = std::ranges::lower_bound(instructions_, address, {}, &Instruction::address);
    return after == instructions_.begin() ? nullptr : &*std::prev(after);
}

const DecodedRoutine& decoded(const Routine& routine)
{
    return routine.decoded.get([&] { return DecodedRoutine(routine); });
}

std::string disassemble(const Routine& routine, uint64_t address)
{
    return disassemble(routine.architecture, std::span(routine.bytes).subspan(address - routine.address), address);
}

void ControlFlow::findJumps(const DecodedRoutine& routine, std::span<const TableJump> tableJumps,
                            std::vector<bool>& isCalled)
{
    const std::vector<Instruction>& instructions = routine.instructions();
    std::vector<bool> hasTable(instructions.size());
    for (const TableJump& jump : tableJumps) {
        const std::optional<size_t> from = routine.indexAt(jump.from);
        if (const std::optional<size_t> to = routine.indexAt(jump.to); from && to) {
            hasTable[*from] = true;
            jumps_.push_back({*from, *to});
        }
    }
    for (size_t index = 0; index < instructions.size(); ++index) {
        const Instruction& instruction = instructions[index];
        const std::optional<size_t> to = instruction.target ? routine.indexAt(*instruction.target) : std::nullopt;
        if (to && instruction.classes.has(InstructionClass::Call))
            isCalled[*to] = true;
        else if (to)
            jumps_.push_back({index, *to});
        else if (instruction.jumpsIndirectly() && !hasTable[index])
            unknownJumps_.push_back(index);
    }
}

ControlFlow::ControlFlow(const DecodedRoutine& routine, std::span<const TableJump> tableJumps)
{
    const std::vector<Instruction>& instructions = routine.instructions();
    std::vector<bool> isJumpedTo(instructions.size());
    std::vector<bool> isCalled(instructions.size());
    findJumps(routine, tableJumps, isCalled);
    for (const Jump& jump : jumps_)
        isJumpedTo[jump.to] = true;

    // Compilers align the cases that a table lists.
    const bool mayHaveTable = !unknownJumps_.empty();
    // These three are about the instruction before.
    bool runsOn = false;
    bool branches = false;
    bool leadsToEntry = false;
    for (size_t index = 0; index < instructions.size(); ++index) {
        const Instruction& instruction = instructions[index];
        const bool isEntry = index == 0 || instruction.entryPoint || isCalled[index];
        if (!runsOn || branches || leadsToEntry || isEntry || isJumpedTo[index])
            blocks_.push_back({.first = index, .isEntry = isEntry || leadsToEntry, .isFallenInto = runsOn});
        blocks_.back().end = index + 1;

        const bool neverRuns = instruction.padding && !runsOn && !isEntry && !isJumpedTo[index];
        const bool endsPart = index + 1 < instructions.size() &&
                              instructions[index + 1].address > instruction.address + instruction.length;
        runsOn = instruction.fallsThrough && !neverRuns && !endsPart;
        branches = instruction.target.has_value();
        leadsToEntry = instruction.classes.intersects({InstructionClass::Call, InstructionClass::Unknown}) ||
                       (mayHaveTable && instruction.padding);
    }
    for (Jump& jump : jumps_)
        jump = {blockOf(jump.from), blockOf(jump.to)};
    std::ranges::sort(jumps_, {}, [](const Jump& jump) { return std::pair(jump.to, jump.from); });
}

size_t ControlFlow::blockOf(size_t instruction) const
{
    return static_cast<size_t>(std::ranges::upper_bound(blocks_, instruction, {}, &Block::end) - blocks_.begin());
}

bool ControlFlow::onlyFollows(size_t instruction) const
{
    const size_t index = blockOf(instruction);
    const Block& block = blocks_[index];
    return instruction > block.first ||
           (block.isFallenInto && !block.isEntry && !std::ranges::binary_search(jumps_, index, {}, &Jump::to));
}

} // namespace pclens::isa
