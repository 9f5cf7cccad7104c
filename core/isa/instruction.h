#pragma once

#include "core/model/instruction_class.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace pclens::isa {

struct Instruction {
    uint64_t address = 0;
    uint8_t length = 0;               ///< At least 1, even when undecodable.
    ClassSet classes{};               ///< Never empty.
    std::optional<uint64_t> target{}; ///< Of a direct jump or call.
    bool fallsThrough = true;         ///< False where the next instruction cannot run after this one.
};

/// Decodes the instruction that `bytes` starts with. One that cannot be decoded has the class Unknown.
[[nodiscard]] Instruction decode(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address);

/// Decodes `bytes` from the first to the last.
[[nodiscard]] std::vector<Instruction> decodeAll(Architecture architecture, std::span<const uint8_t> bytes,
                                                 uint64_t address);

/// The assembly text of the instruction that `bytes` starts with, in objdump's default syntax.
[[nodiscard]] std::string disassemble(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address);

} // namespace pclens::isa
