#pragma once

#include "core/model/instruction_class.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace pclens::isa {

struct Instruction {
    uint64_t address = 0;
    uint8_t length = 0;               ///< At least 1, even when undecodable.
    ClassSet classes{};               ///< Never empty.
    std::optional<uint64_t> target{}; ///< Of a direct jump or call.
    bool fallsThrough = true;         ///< False where the next instruction cannot run after this one.
    /// It shows that execution arrives here other than from the instruction before: it is a landing pad for indirect
    /// jumps (endbr64, bti), or a block copy or fill, which resumes at itself after an interrupt.
    bool entryPoint = false;
    bool padding = false; ///< A no-op of the kind that assemblers align code with.

    [[nodiscard]] bool jumpsIndirectly() const { return classes.has(InstructionClass::Branch) && !target; }
};

/// Decodes the instruction that `bytes` starts with. One that cannot be decoded has the class Unknown.
[[nodiscard]] Instruction decode(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address);

/// The assembly text of the instruction that `bytes` starts with: AT&T syntax on x86, and absolute jump targets.
/// Where there is no text, it is a directive such as ".byte 0x06".
[[nodiscard]] std::string disassemble(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address);

} // namespace pclens::isa
