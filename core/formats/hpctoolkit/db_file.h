#pragma once

// What a database's files have in common: a header, sections, and structures that point at each other by file offset.

#include "core/support/input_file.h"
#include "core/support/message.h"

#include <bit>

namespace pclens::hpctoolkit {

inline constexpr std::string_view magic = "HPCTOOLKIT";

/// An array of structures, which a later minor version may have made longer.
struct Array {
    uint64_t start = 0;
    uint64_t count = 0;
    uint64_t stride = 0;

    [[nodiscard]] uint64_t operator[](uint64_t index) const { return start + index * stride; }
};

/// A stretch of a file, in memory. It is addressed by offsets in the file, and throws Error for any that is outside.
class Region {
public:
    Region(const InputFile& file, uint64_t start, uint64_t size);

    template <class Number>
    [[nodiscard]] Number at(uint64_t offset) const
    {
        require(offset, sizeof(Number));
        uint64_t value = 0;
        for (size_t i = 0; i < sizeof(Number); ++i)
            value |= uint64_t{static_cast<unsigned char>(bytes_[offset - start_ + i])} << (8 * i);
        if constexpr (std::is_same_v<Number, double>)
            return std::bit_cast<double>(value);
        else
            return static_cast<Number>(value);
    }

    /// The string whose offset is stored at `offset`; "" for a null pointer.
    [[nodiscard]] std::string_view stringAt(uint64_t offset) const;
    /// Checks that the array lies inside, and that its elements have the `needed` size.
    [[nodiscard]] Array array(Array array, uint64_t needed) const;
    void require(uint64_t offset, uint64_t size) const
    {
        if (offset < start_ || offset - start_ > bytes_.size() || size > bytes_.size() - (offset - start_))
            throw outside(offset);
    }

    /// An Error that says that the file is damaged at `offset`. `cause` is a PCLENS_TEXT sentence.
    [[nodiscard]] Error damage(uint64_t offset, std::string_view cause) const;

private:
    [[nodiscard]] Error outside(uint64_t offset) const;

    std::string name_;
    uint64_t start_;
    std::string bytes_;
    /// Pointers may overlap, so a small file could otherwise hold any amount of text.
    mutable uint64_t textAllowance_;
};

[[nodiscard]] bool holds(const InputFile& file, uint64_t start, uint64_t count, uint64_t stride = 1);

/// Throws Error unless `file` is of version 4 and of the `kind` "meta" or "prof".
void checkHeader(const InputFile& file, std::string_view kind);

/// Where the header keeps a section's size; its offset follows.
[[nodiscard]] constexpr uint64_t sectionEntry(unsigned index)
{
    return 0x10 + uint64_t{0x10} * index;
}

/// The sections of meta.db that nothing else points into.
enum class MetaSection : uint8_t { General, IdNames, Metrics, Contexts };

[[nodiscard]] inline uint64_t startOf(const Region& meta, MetaSection section)
{
    const auto start = meta.at<uint64_t>(sectionEntry(static_cast<unsigned>(section)) + 8);
    meta.require(start, meta.at<uint64_t>(sectionEntry(static_cast<unsigned>(section))));
    return start;
}

} // namespace pclens::hpctoolkit
