#pragma once

#include "core/code/instruction.h"
#include "core/model/code_map.h"

namespace pclens::isa {

/// A function's instructions, in the order of their addresses.
class DecodedRoutine {
public:
    /// Decodes `bytes` from the first to the last. Data among the code, or a jump over a prefix, can lead that astray,
    /// so it starts afresh at each of `knownStarts`, which are sorted.
    DecodedRoutine(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address,
                   std::span<const uint64_t> knownStarts = {});
    explicit DecodedRoutine(const Routine& routine, std::span<const uint64_t> knownStarts = {})
        : DecodedRoutine(routine.architecture, routine.bytes, routine.address, knownStarts)
    {
    }

    /// Takes in another part of the same function, which lies wholly before or after each stretch of this one.
    void add(const DecodedRoutine& part);

    [[nodiscard]] const std::vector<Instruction>& instructions() const { return instructions_; }
    /// Of the instruction that starts at `address`.
    [[nodiscard]] std::optional<size_t> indexAt(uint64_t address) const;
    /// The last instruction that starts before `address`, or null. For a return address, that is the call.
    [[nodiscard]] const Instruction* before(uint64_t address) const;

private:
    std::vector<Instruction> instructions_;
};

/// Decodes `routine` when it is first asked for, and keeps the result with it. That takes ten times as much memory as
/// the bytes, so a single pass over all routines makes a DecodedRoutine of its own for each.
[[nodiscard]] const DecodedRoutine& decoded(const Routine& routine);

/// The assembly text of the instruction at `address`, which lies in `routine`.
[[nodiscard]] std::string disassemble(const Routine& routine, uint64_t address);

/// The basic blocks of a routine, and the ways between them that its own code and its jump tables show.
class ControlFlow {
public:
    /// Instructions that run one after another, as indices into DecodedRoutine::instructions().
    struct Block {
        size_t first = 0;
        size_t end = 0;
        /// Execution may also arrive by no edge: from a caller, by a callee's return, or by an indirect jump.
        bool isEntry = false;
        bool isFallenInto = false; ///< The block before it can run on into it.
    };

    /// A jump, as indices into blocks(). With Block::isFallenInto, these are the graph's edges.
    struct Jump {
        size_t from = 0;
        size_t to = 0;
    };

    explicit ControlFlow(const DecodedRoutine& routine, std::span<const TableJump> tableJumps = {});

    [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
    /// Sorted by Jump::to.
    [[nodiscard]] const std::vector<Jump>& jumps() const { return jumps_; }
    /// The indices of the instructions that jump through a table that is not known, or to another function.
    [[nodiscard]] const std::vector<size_t>& unknownJumps() const { return unknownJumps_; }
    [[nodiscard]] size_t blockOf(size_t instruction) const;
    /// Whether the instruction before this one in memory is the only one that can have run before it.
    [[nodiscard]] bool onlyFollows(size_t instruction) const;

private:
    /// As indices of instructions.
    void findJumps(const DecodedRoutine& routine, std::span<const TableJump> tableJumps, std::vector<bool>& isCalled);

    std::vector<Block> blocks_;
    std::vector<Jump> jumps_;
    std::vector<size_t> unknownJumps_;
};

} // namespace pclens::isa
