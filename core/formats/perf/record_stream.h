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

/// A run of whole records, decompressed, which can be decoded without its neighbours.
struct Block {
    Cursor records{};
    uint64_t offset = 0; ///< In the file: of the first record, or of the compressed record that it came out of.
    Section payload{};   ///< What follows a TRACING_DATA or AUXTRACE record, which is then the block's only one.

    template <class Visitor>
    void forEach(Visitor visit) const
    {
        for (Cursor in = records; !in.empty();) {
            const auto type = static_cast<RecordType>(in.u32());
            const uint16_t flags = in.u16();
            visit(Record{type, flags, in.take(in.u16() - recordHeaderSize)});
        }
    }
};

/// Cuts the data section into blocks, in file order and in constant memory.
class RecordStream {
public:
    RecordStream(const InputFile& file, const FileHeader& header, Progress& progress);

    /// The next block, valid until the next call; nothing at the end, or where the records stop making sense.
    [[nodiscard]] std::optional<Block> next();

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
    bool decompressing_ = false;
};

} // namespace pclens::perf
