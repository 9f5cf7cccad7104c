#pragma once

#include "core/symbols/elf_symbols.h"
#include "core/symbols/unwind/unwind.h"

#include <map>

namespace pclens::symbols {

/// What a binary's code proves about the function that a chain of frame pointers skips: the one that owns the innermost
/// frame, and whose return address is the first in the chain. All addresses are as objdump shows them.
class CallSites {
public:
    using Rules = std::function<std::optional<FrameRule>(uint64_t address)>;

    /// `files` has a binary, and outlives this.
    CallSites(const ModuleFiles& files, Rules rules) : files_(files), rules_(std::move(rules)) {}

    /// The function or PLT stub that the direct call before `returnAddress` goes to; empty if there is no such call.
    [[nodiscard]] Range calleeBefore(uint64_t returnAddress);
    /// The name of the function that the PLT stub at `address` leads to, or "".
    [[nodiscard]] std::string importAt(uint64_t address);

    /// The frame of `callee`, or of a function that it ends by jumping to, while `leaf` runs without a frame of its
    /// own. `leaf` is none if it lies in another binary.
    [[nodiscard]] std::optional<UnwoundFrame> frameOf(uint64_t callee, std::optional<uint64_t> leaf);
    /// The same for a callee that another binary knows by name. Since others may define that name too, it must call
    /// the leaf directly.
    [[nodiscard]] std::optional<UnwoundFrame> frameOf(const std::string& callee, uint64_t leaf);

private:
    struct Call {
        uint64_t returnAddress = 0;
        std::optional<uint64_t> target{};
    };

    struct Body {
        std::optional<uint64_t> frameSetUp{}; ///< The instruction that does it, if it calls with a frame.
        std::vector<Call> calls{};
        std::vector<uint64_t> tailCalls{};
        bool leavesUnseen = false; ///< It has a tail call that cannot be followed.
        bool hasColdPart = false;  ///< More calls may lie elsewhere.
    };

    [[nodiscard]] Range functionAt(uint64_t address);
    [[nodiscard]] bool isInPlt(uint64_t address) const;
    [[nodiscard]] bool hasFrameAt(uint64_t address) const;
    const SymbolTable& symbols();
    const Body& bodyAt(uint64_t start);
    void addJump(uint64_t address, std::optional<uint64_t> target, Body& body);
    std::optional<UnwoundFrame> findFrame(uint64_t callee, Range leaf, bool needsDirectCall);

    const ModuleFiles& files_;
    Rules rules_;
    std::optional<RangeMap> bounds_;
    std::optional<ElfSymbols> symbols_;
    std::map<uint64_t, Body> bodies_;
    std::map<std::string, std::optional<uint64_t>> exports_;
};

} // namespace pclens::symbols
