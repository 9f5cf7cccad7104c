#pragma once

#include "core/formats/perf/cursor.h"
#include "core/support/input_file.h"

#include <bitset>

namespace pclens::perf {

/// A range of bytes that the file claims to have.
struct Section {
    uint64_t offset = 0;
    uint64_t size = 0;

    [[nodiscard]] static Section read(Cursor& in) { return {in.u64(), in.u64()}; }
    [[nodiscard]] bool liesIn(const InputFile& file) const
    {
        return offset <= file.size() && size <= file.size() - offset;
    }
};

/// In pipe mode only `order` and `data` are set, and everything else comes as records.
struct FileHeader {
    std::endian order = std::endian::little;
    bool pipe = false;
    bool unfinished = false; ///< perf never wrote the data's size, so `data` is taken to fill the file.
    uint64_t attrSize = 0;
    Section attrs{};
    Section data{};
    Section eventTypes{};
    std::bitset<256> features{};
};

[[nodiscard]] bool hasMagic(std::string_view head);

/// Throws Error unless the header is sound and the attrs lie in the file.
[[nodiscard]] FileHeader readFileHeader(const InputFile& file);

} // namespace pclens::perf
