#include "core/symbols/elf_packing.h"

#include "core/support/huge_pages.h"
#include "core/support/parallel.h"
#include "core/symbols/byte_cursor.h"

#include <libdeflate.h>
#include <lzma.h>
#include <zstd.h>

#include <cstdlib>

namespace pclens::symbols {
namespace {

std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> makeInflater()
{
    libdeflate_decompressor* inflater = libdeflate_alloc_decompressor();
    if (!inflater)
        throw std::bad_alloc();
    return {inflater, libdeflate_free_decompressor};
}

/// Whether `packed` unpacks to exactly `size` bytes.
bool unpackBy(GElf_Word method, std::string_view packed, void* bytes, size_t size)
{
    constexpr GElf_Word zstd = 2; // ELFCOMPRESS_ZSTD
    if (method == zstd)
        return ZSTD_decompress(bytes, size, packed.data(), packed.size()) == size;
    return method == ELFCOMPRESS_ZLIB && libdeflate_zlib_decompress(makeInflater().get(), packed.data(), packed.size(),
                                                                    bytes, size, nullptr) == LIBDEFLATE_SUCCESS;
}

} // namespace

size_t unpackImage(std::string_view packed, void* bytes, size_t room)
{
    size_t size = 0;
    if (packed.starts_with("\x28\xB5")) {
        size = ZSTD_decompress(bytes, room, packed.data(), packed.size());
        return ZSTD_isError(size) ? 0 : size;
    }
    if (packed.starts_with("\x1F\x8B"))
        return libdeflate_gzip_decompress(makeInflater().get(), packed.data(), packed.size(), bytes, room, &size) ==
                       LIBDEFLATE_SUCCESS
                   ? size
                   : 0;
    uint64_t mostMemory = uint64_t{1} << 28U;
    size_t taken = 0;
    return lzma_stream_buffer_decode(&mostMemory, 0, nullptr, reinterpret_cast<const uint8_t*>(packed.data()), &taken,
                                     packed.size(), static_cast<uint8_t*>(bytes), &size, room) == LZMA_OK
               ? size
               : 0;
}

PackedSection::PackedSection(const ElfFile& file, const FileDescriptor& descriptor, const Section& section)
    : section_(&section), packed_(std::malloc(section.header.sh_size), std::free)
{
    const GElf_Shdr& header = section.header;
    if (!packed_)
        return;
    // libelf would read it a page fault at a time, on one core.
    constexpr size_t pieceSize = size_t{8} << 20U;
    char* start = static_cast<char*>(packed_.get());
    preparePages(start, header.sh_size);
    std::atomic<bool> isWhole = true;
    parallelFor((header.sh_size + pieceSize - 1) / pieceSize, [&](size_t piece) {
        const size_t done = piece * pieceSize;
        const size_t count = std::min(pieceSize, header.sh_size - done);
        if (std::cmp_not_equal(
                ::pread(descriptor.get(), start + done, count, static_cast<off_t>(header.sh_offset + done)), count))
            isWhole = false;
    });

    // Elf32_Chdr or Elf64_Chdr.
    const size_t word = gelf_getclass(file.handle()) == ELFCLASS64 ? 8 : 4;
    if (!isWhole || header.sh_size < 3 * word)
        return;
    ByteCursor packing({start, 3 * word}, file.bigEndian());
    method_ = static_cast<GElf_Word>(packing.fixed(4));
    packing.take(word - 4);
    contents_ = std::string_view(start, header.sh_size).substr(3 * word);
    // A damaged header may claim any size.
    constexpr uint64_t mostGrowth = 1000;
    size_ = packing.fixed(word);
    if (size_ <= (uint64_t{1} << 20U) + mostGrowth * contents_.size())
        bytes_.reset(std::malloc(size_));
}

void PackedSection::prepareMemory() const
{
    if (bytes_)
        preparePages(bytes_.get(), std::min(size_, 4 * contents_.size()));
}

void PackedSection::unpack()
{
    isUnpacked_ = bytes_ && unpackBy(method_, contents_, bytes_.get(), size_);
    packed_.reset();
}

ElfBuffer PackedSection::install() &&
{
    // libelf reads nothing for a section without contents. It frees its own buffers through other pointers, so only the
    // view of them is changed.
    GElf_Shdr header = section_->header;
    header.sh_type = SHT_NOBITS;
    gelf_update_shdr(section_->handle, &header);
    Elf_Data* data = isUnpacked_ ? elf_getdata(section_->handle, nullptr) : nullptr;
    if (data) {
        data->d_buf = bytes_.get();
        data->d_size = size_;
        data->d_type = ELF_T_BYTE;
        header.sh_flags &= ~GElf_Xword{SHF_COMPRESSED};
    }
    header.sh_type = section_->header.sh_type;
    gelf_update_shdr(section_->handle, &header);
    return data ? std::move(bytes_) : ElfBuffer(nullptr, std::free);
}

} // namespace pclens::symbols
