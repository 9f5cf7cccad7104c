#pragma once

#include "core/model/instruction_class.h"

#include <optional>
#include <span>
#include <stdexcept>

namespace pclens::isa {

/// A set of AArch64 instruction words, written from bit 31 down as "0", "1" or "." for either. Spaces separate fields,
/// and bits left out at the end may be either.
class BitPattern {
public:
    consteval BitPattern(const char* text)
    {
        uint32_t bit = 1U << 31U;
        for (const char digit : std::string_view(text)) {
            if (digit == ' ')
                continue;
            if (bit == 0)
                throw std::invalid_argument("more than 32 bits");
            mask_ |= digit == '.' ? 0 : bit;
            value_ |= digit == '1' ? bit : 0;
            bit >>= 1U;
        }
    }

    [[nodiscard]] constexpr bool matches(uint32_t word) const { return (word & mask_) == value_; }

private:
    uint32_t mask_ = 0;
    uint32_t value_ = 0;
};

/// Instructions are little-endian even where data is not.
[[nodiscard]] inline uint32_t wordAt(std::span<const uint8_t> bytes)
{
    return uint32_t{bytes[0]} | uint32_t{bytes[1]} << 8U | uint32_t{bytes[2]} << 16U | uint32_t{bytes[3]} << 24U;
}

/// The classes of an instruction word, which may be none; nothing if it lies in no known group of encodings.
/// A reserved word inside a known group gets the classes of its neighbours.
[[nodiscard]] std::optional<ClassSet> classesOfWord(uint32_t word);

} // namespace pclens::isa
