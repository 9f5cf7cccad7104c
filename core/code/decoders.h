#pragma once

// The decoders behind instruction.h. They leave the classes of an instruction that has none empty, and return nothing
// for what they cannot decode.

#include "core/code/instruction.h"
#include "core/code/operation.h"

namespace pclens::isa {

[[nodiscard]] std::optional<Instruction> decodeX86(Architecture architecture, std::span<const uint8_t> bytes,
                                                   uint64_t address);
[[nodiscard]] std::optional<std::string> disassembleX86(Architecture architecture, std::span<const uint8_t> bytes,
                                                        uint64_t address);

[[nodiscard]] std::optional<Instruction> decodeAArch64(std::span<const uint8_t> bytes, uint64_t address);
[[nodiscard]] std::optional<std::string> disassembleAArch64(std::span<const uint8_t> bytes, uint64_t address);

// These take what decode() has made of the same bytes. They leave to operationOf() what follows from the classes.
[[nodiscard]] Operation operationOfX86(Architecture architecture, std::span<const uint8_t> bytes,
                                       const Instruction& instruction);
[[nodiscard]] Operation operationOfAArch64(std::span<const uint8_t> bytes, const Instruction& instruction);

} // namespace pclens::isa
