#pragma once

#include "core/code/decoded_routine.h"
#include "core/code/loop_forest.h"
#include "core/code/operation.h"

namespace pclens::isa {

/// A function with its cold parts: instructions, blocks and loops. The nodes of loops() are the blocks of flow().
/// It must not outlive the code map.
class FunctionFlow {
public:
    /// `routine` is any of the parts.
    FunctionFlow(const CodeMap& code, const Routine& routine);

    /// The one with the entry comes first.
    [[nodiscard]] const std::vector<const Routine*>& parts() const { return parts_; }
    [[nodiscard]] Architecture architecture() const { return parts_.front()->architecture; }
    [[nodiscard]] const DecodedRoutine& decoded() const { return decoded_; }
    [[nodiscard]] const std::vector<Instruction>& instructions() const { return decoded_.instructions(); }
    [[nodiscard]] const ControlFlow& flow() const { return flow_; }
    [[nodiscard]] const LoopForest& loops() const;

    /// The index of the instruction that holds the byte at `address`.
    [[nodiscard]] size_t indexHolding(uint64_t address) const;
    [[nodiscard]] uint32_t loopOf(size_t instruction) const;
    [[nodiscard]] uint64_t headerAddress(uint32_t loop) const;
    /// The blocks of `loop` that are in no loop inside it, in the order of LoopForest::order(). It may be none.
    [[nodiscard]] const std::vector<uint32_t>& ownBlocks(uint32_t loop) const;
    /// Their instructions.
    [[nodiscard]] std::vector<size_t> ownInstructions(uint32_t loop) const;

    [[nodiscard]] FrameId frameOf(size_t instruction) const;
    [[nodiscard]] Operation operationOf(size_t instruction) const;
    /// Where the loop is written: in the innermost inlined call that holds all of its work, the first line that decides
    /// whether it goes on.
    [[nodiscard]] FrameId statementOf(uint32_t loop) const;

private:
    [[nodiscard]] const Routine& partOf(size_t instruction) const;

    const CodeMap& code_;
    std::vector<const Routine*> parts_;
    DecodedRoutine decoded_;
    ControlFlow flow_;
    Lazy<LoopForest> loops_;
    Lazy<std::vector<std::vector<uint32_t>>> ownBlocks_; ///< By loop + 1.
};

} // namespace pclens::isa
