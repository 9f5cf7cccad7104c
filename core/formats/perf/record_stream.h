#pragma once

#include "core/formats/perf/abi.h"
#include "core/formats/perf/file_header.h"

#include <memory>
#include <optional>
#include <vector>

struct ZSTD_DCtx_s;

namespace pclens::perf {

struct Record {
    RecordType type = RecordType::Sample;
    uint16_t misc = 0;
    Cursor body{};
};

struct RecordHeader {
    RecordType type;
    size_t size; ///< 0 if the header itself is incomplete.

    [[nodiscard]] static RecordHeader peek(std::string_view bytes, std::endian order)
    {
        if (bytes.size() < recordHeaderSize)
            return {RecordType::None, 0};
        const char* start = std::to_address(bytes.begin());
        return {static_cast<RecordType>(load<uint32_t>(start, order)), load<uint16_t>(start + 6, order)};
    }

    [[nodiscard]] bool isCompressed() const
    {
        return type == RecordType::Compressed || type == RecordType::Compressed2;
    }
    [[nodiscard]] bool hasPayload() const { return type == RecordType::TracingData || type == RecordType::AuxTrace; }
    /// Whether it can be decoded as it stands, and the next record follows it.
    [[nodiscard]] bool isPlain() const { return size >= recordHeaderSize && !isCompressed() && !hasPayload(); }
};

/// A run of whole records, decompressed, which can be decoded without its neighbours.
struct Block {
    std::string_view records{};
    std::endian order = std::endian::little;
    uint64_t offset = 0; ///< In the file: of the first record, or of the compressed record that it came out of.
    uint64_t recordCount = 0;
    bool decompressed = false;
    Section payload{}; ///< What follows a TRACING_DATA or AUXTRACE record, which is then the block's only one.

    template <class Visitor>
    [[gnu::always_inline]] void forEach(Visitor visit) const
    {
        const std::endian byteOrder = order;
        for (std::string_view rest = records;;) {
            const auto [type, size] = RecordHeader::peek(rest, byteOrder);
            if (size < recordHeaderSize || size > rest.size())
                return;
            const std::string_view body(rest.begin() + recordHeaderSize, rest.begin() + size);
            visit(Record{type, load<uint16_t>(&rest[4], byteOrder), {body, byteOrder}});
            rest.remove_prefix(size);
        }
    }

    /// Where in the file one of its records is, or the compressed record that holds it.
    [[nodiscard]] uint64_t offsetOf(const Record& record) const
    {
        const auto bodyOffset = static_cast<uint64_t>(record.body.rest().data() - records.data());
        return decompressed ? offset : offset + bodyOffset - recordHeaderSize;
    }
};

/// Cuts the data section into blocks, in file order and in constant memory.
class RecordStream {
public:
    /// A block of stored records ends with the one that takes it to `blockSize`, if not before.
    RecordStream(const InputFile& file, const FileHeader& header, size_t blockSize, Progress& progress);

    /// The next block, valid until the next call; nothing at the end, or where the records stop making sense.
    [[nodiscard]] std::optional<Block> next();

    /// The part of the data that the file holds and that no block has come from yet.
    [[nodiscard]] Section remaining() const;
    /// Goes on with the record at `offset`, which is in remaining() or at its end. Nothing may have been compressed.
    void skipTo(uint64_t offset) { consume(offset - offset_); }

    /// After the last block: the offset at which the data is cut or damaged, if it is.
    [[nodiscard]] std::optional<uint64_t> damage() const { return damage_; }

private:
    /// Bytes that have been fetched, of which those in `unread` are yet to be handed out.
    struct Window {
        std::vector<char> bytes;
        std::string_view unread;

        /// Moves what is unread to the front, and returns the room behind it.
        std::span<char> makeRoom();
        void grow(size_t count) { unread = {bytes.data(), unread.size() + count}; }
    };

    struct FreeContext {
        void operator()(ZSTD_DCtx_s* context) const;
    };

    std::optional<Block> nextStored();
    std::optional<Block> nextDecompressed();
    std::optional<Block> withPayload(RecordType type, Cursor record);
    void startDecompressing(RecordType type, Cursor record);
    void consume(uint64_t count);
    void refill();
    void finish();

    const InputFile& file_;
    Progress& progress_;
    std::endian order_;
    size_t blockSize_;
    uint64_t offset_; ///< Of the first unread byte of `stored_`.
    uint64_t end_;    ///< Of the data, as the header claims it.
    Window stored_;
    bool done_ = false;
    std::optional<uint64_t> damage_;

    // All compressed records form one zstd stream, and a record may span several of them.
    std::unique_ptr<ZSTD_DCtx_s, FreeContext> zstd_;
    Window decompressed_;
    std::string_view compressed_;
    uint64_t compressedOffset_ = 0;
    uint64_t decompressedCount_ = 0;
    bool decompressing_ = false;
};

} // namespace pclens::perf
