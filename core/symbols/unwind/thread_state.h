#pragma once

// What a sample copied of a 64-bit little-endian thread.

#include "core/model/instruction_class.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

namespace pclens::symbols {

/// The DWARF numbers of the registers that unwinding treats specially.
struct RegisterRoles {
    uint8_t framePointer = 0;
    uint8_t stackPointer = 0;
    uint8_t returnAddress = 0;
    uint8_t pc = 0; ///< The highest.
};

[[nodiscard]] constexpr RegisterRoles rolesOf(Architecture architecture)
{
    return architecture == Architecture::AArch64 ? RegisterRoles{29, 31, 30, 32} : RegisterRoles{6, 7, 16, 16};
}

/// On AArch64 a signature fills the bits above a return address, whose width a recording does not give.
inline constexpr std::array armAddressWidths{48U, 52U, 47U, 42U, 39U};

/// The general registers, by DWARF number.
class Registers {
public:
    static constexpr size_t count = 33;

    [[nodiscard]] std::optional<uint64_t> get(uint64_t number) const
    {
        return number < count && (known_ >> number & 1U) != 0 ? std::optional(values_[number]) : std::nullopt;
    }

    void set(size_t number, uint64_t value)
    {
        values_[number] = value;
        known_ |= uint64_t{1} << number;
    }

    void forget(size_t number) { known_ &= ~(uint64_t{1} << number); }

private:
    std::array<uint64_t, count> values_{};
    uint64_t known_ = 0;
};

/// The memory from the stack pointer upwards.
struct StackDump {
    uint64_t start = 0;
    std::string_view bytes{};
    bool full = false; ///< The copy ended for lack of room, so the stack goes on.

    [[nodiscard]] std::optional<uint64_t> read(uint64_t address, size_t size = sizeof(uint64_t)) const
    {
        const uint64_t offset = address - start;
        if (offset > bytes.size() || bytes.size() - offset < size)
            return std::nullopt;
        uint64_t value = 0;
        std::memcpy(&value, &bytes[offset], size);
        return value;
    }
};

} // namespace pclens::symbols
