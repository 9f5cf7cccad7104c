#pragma once

#include "core/symbols/unwind/frame_rule.h"

#include <functional>

namespace pclens::symbols {

struct UnwoundFrame {
    uint64_t address = 0;
    bool returnAddress = false;
};

/// Why a stack has no more frames.
enum class StackEnd : uint8_t {
    Complete,
    DumpTooSmall,
    NoBinary,
    NoRules,    ///< The code has neither rules nor a frame pointer.
    Unreadable, ///< The rules lead to memory that the kernel could not copy, to another stack, or to no code.
};

/// Gives the rule at a run-time address, or null if no code is mapped there.
using RuleFinder = std::function<const FrameRule*(uint64_t address)>;

/// Replaces `frames` with those of a thread, starting with its PC. `registers` must hold the PC.
StackEnd unwind(Architecture architecture, const Registers& registers, const StackDump& stack, const RuleFinder& ruleAt,
                std::vector<UnwoundFrame>& frames);

} // namespace pclens::symbols
