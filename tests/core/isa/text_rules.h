#pragma once

// A second opinion on instructions, formed from objdump's text alone. It shares nothing with core/code, which goes by
// Zydis's operands and by encoding masks.

#include "core/model/instruction_class.h"

#include <optional>

namespace pclens::test {

struct Reading {
    std::string mnemonic{}; ///< Without prefixes.
    ClassSet classes{};
    std::optional<uint64_t> target{};
};

[[nodiscard]] Reading readText(Architecture architecture, std::string_view text);

} // namespace pclens::test
