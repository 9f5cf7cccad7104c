#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace pclens::perf {

/// The integer at `bytes`, at any alignment.
template <class Integer>
[[nodiscard]] Integer load(const char* bytes, std::endian order)
{
    Integer value = 0;
    std::memcpy(&value, bytes, sizeof value);
    if (order == std::endian::native) [[likely]]
        return value;
    return static_cast<Integer>(__builtin_bswap64(static_cast<uint64_t>(value)) >> (64 - 8 * sizeof value));
}

/// Reads fields one after another, at any alignment. Past the end it gives zeros and stops being ok(), so a parser
/// need only check once, when it is done.
class Cursor {
public:
    Cursor() = default;
    Cursor(std::string_view bytes, std::endian order) : rest_(bytes), order_(order) {}

    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] size_t size() const { return rest_.size(); }
    [[nodiscard]] bool empty() const { return rest_.empty(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] std::endian order() const { return order_; }

    uint8_t u8() { return next<uint8_t>(); }
    uint16_t u16() { return next<uint16_t>(); }
    uint32_t u32() { return next<uint32_t>(); }
    uint64_t u64() { return next<uint64_t>(); }
    int32_t i32() { return static_cast<int32_t>(u32()); }

    std::string_view bytes(uint64_t count)
    {
        if (count > rest_.size()) {
            fail();
            return {};
        }
        const std::string_view taken(rest_.begin(), rest_.begin() + count);
        rest_.remove_prefix(count);
        return taken;
    }

    void skip(uint64_t count) { bytes(count); }

    /// The next `count` items of `itemSize` bytes, as a cursor of their own.
    Cursor take(uint64_t count, uint64_t itemSize = 1)
    {
        uint64_t total = 0;
        if (__builtin_mul_overflow(count, itemSize, &total))
            fail();
        return {bytes(total), order_};
    }

    /// The text in a field of `count` bytes that is padded with zeros.
    std::string_view padded(uint64_t count)
    {
        const std::string_view text = bytes(count);
        return text.substr(0, text.find('\0'));
    }

    /// Padded text after its 32-bit length.
    std::string_view counted() { return padded(u32()); }

    /// Text up to a zero byte.
    std::string_view terminated()
    {
        const std::string_view text = bytes(rest_.find('\0'));
        skip(1);
        return text;
    }

private:
    void fail()
    {
        ok_ = false;
        rest_ = {};
    }

    template <class Integer>
    Integer next()
    {
        if (rest_.size() < sizeof(Integer)) [[unlikely]] {
            fail();
            return 0;
        }
        const auto value = load<Integer>(&rest_.front(), order_);
        rest_.remove_prefix(sizeof value);
        return value;
    }

    std::string_view rest_;
    std::endian order_ = std::endian::little;
    bool ok_ = true;
};

} // namespace pclens::perf
