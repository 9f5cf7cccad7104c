#include "core/code/function_flow.h"

#include <algorithm>

namespace pclens::isa {
namespace {

using enum InstructionClass;

bool isCold(const CodeMap& code, const Routine& routine)
{
    const FunctionId function = code.frames[code.outermost(routine.lines.front().frame)].function;
    return code.functions[function].name.find(".cold") != std::string::npos;
}

/// The other routines that `decoded` jumps into: cold ones, or else any but at their start.
std::vector<const Routine*> partsReached(const CodeMap& code, const Routine& routine, const DecodedRoutine& decoded,
                                         bool cold)
{
    std::vector<const Routine*> parts;
    const auto add = [&](uint64_t target) {
        const Routine* part =
            target - routine.address < routine.bytes.size() ? nullptr : code.routineAt(routine.module, target);
        if (part != nullptr && part->whole && isCold(code, *part) == cold && (cold || target != part->address) &&
            std::ranges::count(parts, part) == 0)
            parts.push_back(part);
    };
    for (const Instruction& instruction : decoded.instructions()) {
        if (instruction.target && instruction.classes.has(Branch))
            add(*instruction.target);
    }
    for (const TableJump& jump : routine.tableJumps)
        add(jump.to);
    return parts;
}

const Routine* hostOf(const CodeMap& code, const Routine& routine)
{
    const std::vector<const Routine*> hosts = isCold(code, routine)
                                                  ? partsReached(code, routine, DecodedRoutine(routine), false)
                                                  : std::vector<const Routine*>();
    return hosts.empty() ? &routine : hosts.front();
}

/// Adds the cold parts to `parts`, which has the host. `asked` is among them even if only an exception leads there.
DecodedRoutine decodeParts(const CodeMap& code, std::vector<const Routine*>& parts, const Routine& asked)
{
    DecodedRoutine all(*parts.front());
    std::ranges::copy(partsReached(code, *parts.front(), all, true), std::back_inserter(parts));
    if (std::ranges::count(parts, &asked) == 0)
        parts.push_back(&asked);
    for (const Routine* part : parts | std::views::drop(1))
        all.add(DecodedRoutine(*part));
    return all;
}

std::vector<TableJump> tableJumpsOf(const std::vector<const Routine*>& parts)
{
    std::vector<TableJump> jumps;
    for (const Routine* part : parts)
        jumps.insert(jumps.end(), part->tableJumps.begin(), part->tableJumps.end());
    return jumps;
}

std::vector<LoopForest::Edge> edgesOf(const std::vector<Instruction>& instructions, const ControlFlow& flow,
                                      size_t entry)
{
    std::vector<LoopForest::Edge> edges;
    const auto add = [&](size_t from, size_t to, bool doubtful) {
        edges.push_back({static_cast<uint32_t>(from), static_cast<uint32_t>(to), doubtful});
    };
    for (const ControlFlow::Jump& jump : flow.jumps())
        add(jump.from, jump.to, false);
    const std::vector<size_t>& unknown = flow.unknownJumps();
    for (size_t index = 0; index < flow.blocks().size(); ++index) {
        const ControlFlow::Block& block = flow.blocks()[index];
        const bool isJumpedTo = std::ranges::binary_search(flow.jumps(), index, {}, &ControlFlow::Jump::to);
        if (block.isFallenInto) {
            size_t last = block.first - 1;
            while (last > 0 && instructions[last].padding)
                --last;
            add(index - 1, index, isJumpedTo && instructions[last].classes.has(Call));
        } else if (!isJumpedTo && index != entry && !unknown.empty() && !instructions[block.first].padding) {
            // Without its table, a case is taken to belong to the last indirect jump before it.
            const auto after = std::ranges::upper_bound(unknown, block.first);
            add(flow.blockOf(after == unknown.begin() ? *after : *std::prev(after)), index, false);
        }
    }
    return edges;
}

/// The frames of an instruction from the outermost inwards.
std::vector<FrameId> chainOf(const CodeMap& code, FrameId frame)
{
    std::vector<FrameId> chain;
    for (; frame; frame = code.frames[frame].inlinedInto)
        chain.push_back(frame);
    std::ranges::reverse(chain);
    return chain;
}

} // namespace

FunctionFlow::FunctionFlow(const CodeMap& code, const Routine& routine)
    : code_(code), parts_{hostOf(code, routine)}, decoded_(decodeParts(code, parts_, routine)),
      flow_(decoded_, tableJumpsOf(parts_))
{
}

const LoopForest& FunctionFlow::loops() const
{
    return loops_.get([&] {
        const size_t entry = flow_.blockOf(indexHolding(parts_.front()->address));
        return LoopForest(flow_.blocks().size(), static_cast<uint32_t>(entry), edgesOf(instructions(), flow_, entry));
    });
}

size_t FunctionFlow::indexHolding(uint64_t address) const
{
    const Instruction* instruction = decoded_.before(address + 1);
    return instruction == nullptr ? 0 : static_cast<size_t>(instruction - instructions().data());
}

uint32_t FunctionFlow::loopOf(size_t instruction) const
{
    return loops().loopOf(static_cast<uint32_t>(flow_.blockOf(instruction)));
}

uint64_t FunctionFlow::headerAddress(uint32_t loop) const
{
    return instructions()[flow_.blocks()[loops().loops()[loop].header].first].address;
}

const std::vector<uint32_t>& FunctionFlow::ownBlocks(uint32_t loop) const
{
    return ownBlocks_.get([&] {
        std::vector<std::vector<uint32_t>> blocks(loops().loops().size() + 1);
        for (const uint32_t block : loops().order())
            blocks[loops().loopOf(block) + 1].push_back(block);
        return blocks;
    })[loop + 1];
}

std::vector<size_t> FunctionFlow::ownInstructions(uint32_t loop) const
{
    std::vector<size_t> indices;
    for (const uint32_t block : ownBlocks(loop))
        std::ranges::copy(std::views::iota(flow_.blocks()[block].first, flow_.blocks()[block].end),
                          std::back_inserter(indices));
    return indices;
}

const Routine& FunctionFlow::partOf(size_t instruction) const
{
    return **std::ranges::find_if(parts_, [address = instructions()[instruction].address](const Routine* part) {
        return address - part->address < part->bytes.size();
    });
}

FrameId FunctionFlow::frameOf(size_t instruction) const
{
    return partOf(instruction).frameAt(instructions()[instruction].address);
}

Operation FunctionFlow::operationOf(size_t instruction) const
{
    const Routine& part = partOf(instruction);
    const uint64_t address = instructions()[instruction].address;
    return isa::operationOf(part.architecture, std::span(part.bytes).subspan(address - part.address), address);
}

FrameId FunctionFlow::statementOf(uint32_t loop) const
{
    const uint32_t header = loops().loops()[loop].header;
    std::vector<FrameId> common = chainOf(code_, frameOf(flow_.blocks()[header].first));
    std::vector<std::vector<FrameId>> deciding;
    bool isFirst = true;
    for (const uint32_t block : ownBlocks(loop)) {
        const bool decides = std::ranges::any_of(
            loops().successors(block), [&](uint32_t next) { return next == header || !loops().contains(loop, next); });
        const size_t end = flow_.blocks()[block].end;
        for (size_t index = flow_.blocks()[block].first; index < end; ++index) {
            // Compilers give copies of registers, and much else, the line of whatever is near.
            if (!instructions()[index].classes.intersects({Branch, Load, Store, Float, Call}) ||
                code_.frames[frameOf(index)].line == 0)
                continue;
            std::vector<FrameId> chain = chainOf(code_, frameOf(index));
            const auto isSameCall = [&](FrameId one, FrameId other) {
                return code_.frames[one].inlinedInto == code_.frames[other].inlinedInto &&
                       (code_.frames[one].function == code_.frames[other].function || !code_.frames[one].inlinedInto);
            };
            if (std::exchange(isFirst, false))
                common = chain;
            common.erase(std::ranges::mismatch(common, chain, isSameCall).in1, common.end());
            if (decides && index + 1 == end && instructions()[index].classes.has(Branch))
                deciding.push_back(std::move(chain));
        }
    }
    FrameId statement = common.back();
    for (bool isAny = false; const std::vector<FrameId>& chain : deciding) {
        const FrameId frame = chain[common.size() - 1];
        if (code_.frames[frame].line > 0 &&
            (!std::exchange(isAny, true) || code_.frames[frame].line < code_.frames[statement].line))
            statement = frame;
    }
    return statement;
}

} // namespace pclens::isa
