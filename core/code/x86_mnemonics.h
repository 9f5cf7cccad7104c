#pragma once

#include "core/model/instruction_class.h"

namespace pclens::isa {

/// What an x86 instruction's name says about it. Zydis knows operands well, but its categories mix moves with
/// arithmetic and its element counts make scalar instructions look packed.
struct MnemonicTraits {
    ClassSet operation{};     ///< Float or Integer, and Divide.
    bool oneLane = false;     ///< It uses a single lane of its vector registers.
    bool onlyAddress = false; ///< It names memory without reading or writing it.
};

/// `name` is a mnemonic as Zydis spells it.
[[nodiscard]] MnemonicTraits traitsOfMnemonic(std::string_view name);

} // namespace pclens::isa
