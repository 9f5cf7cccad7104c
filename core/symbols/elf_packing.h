#pragma once

// ELF files and sections that are compressed.

#include "core/symbols/elf_file.h"

namespace pclens::symbols {

/// How many bytes an image in xz, zstd or gzip unpacks to. It is 0 if it is damaged or needs more room.
[[nodiscard]] size_t unpackImage(std::string_view packed, void* bytes, size_t room);

/// A section with SHF_COMPRESSED on its way to being unpacked. Only the first and the last step use libelf.
class PackedSection {
public:
    /// Reads `section`, which lies within the file.
    PackedSection(const ElfFile& file, const FileDescriptor& descriptor, const Section& section);

    /// As its header claims it.
    [[nodiscard]] size_t size() const { return size_; }

    /// Spares unpack() its page faults, and may run beside it.
    void prepareMemory() const;
    void unpack();
    /// Has libelf give out the unpacked bytes, which the result holds. If they are damaged nothing changes.
    [[nodiscard]] ElfBuffer install() &&;

private:
    const Section* section_;
    ElfBuffer packed_;
    std::string_view contents_; ///< What follows the header there.
    GElf_Word method_ = 0;
    size_t size_ = 0;
    ElfBuffer bytes_{nullptr, std::free};
    bool isUnpacked_ = false;
};

} // namespace pclens::symbols
