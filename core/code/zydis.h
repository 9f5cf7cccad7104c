#pragma once

#include "core/model/instruction_class.h"

#include <Zydis/Zydis.h>

#include <span>

namespace pclens::isa {

/// One x86 instruction as Zydis sees it. It is large, and holds nothing until read() succeeds.
struct ZydisResult {
    ZydisDecodedInstruction instruction;
    std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> slots;

    [[nodiscard]] bool read(Architecture architecture, std::span<const uint8_t> bytes);

    /// The destination first, and with the implicit ones, such as the stack slot of a push.
    [[nodiscard]] std::span<const ZydisDecodedOperand> operands() const
    {
        return {slots.data(), instruction.operand_count};
    }
};

} // namespace pclens::isa
