#pragma once

// What an instruction does with registers and memory, in terms that all instruction sets share.

#include "core/model/instruction_class.h"

#include <bitset>
#include <optional>
#include <span>

namespace pclens::isa {

/// A register with all its parts: %eax is %rax, and %xmm1 is %ymm1.
using Register = uint8_t;

/// The general registers come first, numbered as in the encoding, except for the stack pointer.
namespace reg {
inline constexpr Register stackPointer = 31;
inline constexpr Register firstVector = 32;
inline constexpr Register firstMask = 64;
inline constexpr Register flags = 80;
inline constexpr Register x87 = 81;    ///< Its whole stack.
inline constexpr Register memory = 82; ///< The value at Operation::address.
inline constexpr Register none = 83;
} // namespace reg

using RegisterSet = std::bitset<reg::none + 1>;

/// A constant plus multiples of up to two registers.
struct Linear {
    Register first = reg::none;
    Register second = reg::none;
    int64_t firstFactor = 1;
    int64_t secondFactor = 1;
    int64_t constant = 0;

    auto operator<=>(const Linear&) const = default;
};

struct Operation {
    enum class Kind : uint8_t {
        Other,
        Product, ///< Of integers, or a shift to the left.
        Select,  ///< It takes one of its inputs, by the flags.
        Compare, ///< Of an integer with `compared`.
        SystemCall,
        Prefetch,
    };

    Kind kind = Kind::Other;
    RegisterSet reads{}; ///< Without those that only make up the address.
    RegisterSet writes{};
    /// Those of `reads` that it only adds to, or takes the minimum of, so that the order of such steps is free.
    RegisterSet accumulates{};

    /// If set, `target` gets `sum`. Copies and widening count; so does the update of a base register.
    std::optional<Linear> sum{};
    Register target = reg::none;
    uint8_t resultBits = 64; ///< Fewer if a mask, a shift or a narrow source bounds the result.
    bool extendsSign = false;
    bool onlyBits = false; ///< It is an "and", an "or" or the like.

    std::optional<Linear> address{}; ///< None for a push, a pop, or a copy of a whole block.
    uint16_t bytes = 0;              ///< That it reads or writes there.
    uint16_t vectorBits = 0;         ///< Of its widest vector register.
    Register divisor = reg::none;
    int64_t compared = 0;
    /// Roughly the cycles until its result is ready, as on the cores of the last ten years, without those of a load.
    uint8_t latency = 1;

    /// Makes it one that only gives `to` the value of `value`.
    void assign(Register to, const Linear& value);
};

/// Of the instruction that `bytes` starts with. One that cannot be decoded changes every register.
[[nodiscard]] Operation operationOf(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address);

/// The registers that a called function need not keep.
[[nodiscard]] RegisterSet volatileRegisters(Architecture architecture);
[[nodiscard]] Register framePointer(Architecture architecture);

} // namespace pclens::isa
