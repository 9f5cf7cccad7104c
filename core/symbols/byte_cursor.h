#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace pclens::symbols {

/// Reads the integers of ELF and DWARF. Past the end everything reads as 0.
class ByteCursor {
public:
    ByteCursor(std::string_view bytes, bool bigEndian) : bytes_(bytes), bigEndian_(bigEndian) {}

    [[nodiscard]] bool atEnd() const { return bytes_.empty(); }

    std::string_view take(uint64_t count)
    {
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(taken.size());
        return taken;
    }

    /// Text up to a zero byte.
    std::string_view terminated()
    {
        const std::string_view text = take(bytes_.find('\0'));
        take(1);
        return text;
    }

    /// A cursor over the next `count` bytes, which this one skips.
    ByteCursor part(uint64_t count) { return {take(count), bigEndian_}; }

    uint8_t byte()
    {
        if (bytes_.empty())
            return 0;
        const auto first = static_cast<uint8_t>(bytes_.front());
        bytes_.remove_prefix(1);
        return first;
    }

    uint64_t fixed(uint64_t size)
    {
        const std::string_view bytes = take(std::min<uint64_t>(size, 8));
        uint64_t value = 0;
        for (size_t i = 0; i < bytes.size(); ++i)
            value = value << 8U | static_cast<uint8_t>(bytes[bigEndian_ ? i : bytes.size() - 1 - i]);
        return value;
    }

    /// Four bytes with their sign extended, for adding to an address.
    uint64_t displacement() { return static_cast<uint64_t>(int64_t{static_cast<int32_t>(fixed(4))}); }

    uint64_t unsignedLeb() { return leb(false); }
    /// In two's complement.
    uint64_t signedLeb() { return leb(true); }

private:
    uint64_t leb(bool isSigned)
    {
        uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const uint64_t next = byte();
            value |= (next & 0x7FU) << shift;
            if (next < 0x80)
                return isSigned && next >= 0x40 && shift < 57 ? value | UINT64_MAX << (shift + 7) : value;
        }
        return value;
    }

    std::string_view bytes_;
    bool bigEndian_;
};

} // namespace pclens::symbols
