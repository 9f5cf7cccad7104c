#include "core/formats/perf/record_stream.h"

#include <zstd.h>

#include <algorithm>
#include <limits>

namespace pclens::perf {
namespace {

constexpr size_t largestRecord = std::numeric_limits<uint16_t>::max();
/// Small enough to stay in the processor's cache between being read and being decoded.
constexpr size_t windowSize = size_t{256} * 1024;

/// What is kept of a record takes memory, so a small file must not unpack to any number of them. Stack dumps compress a
/// thousandfold, but each real record's time and place take some bits.
uint64_t mostCompressedRecords(const InputFile& file)
{
    return (uint64_t{1} << 22U) + 16 * file.size();
}

/// The whole records at the start of `bytes` that need nothing from the stream, up to the one that reaches `limit`.
Block plainRun(std::string_view bytes, std::endian order, uint64_t offset, size_t limit)
{
    size_t length = 0;
    uint64_t count = 0;
    for (; length < limit; ++count) {
        const RecordHeader header = RecordHeader::peek(bytes.substr(length), order);
        if (!header.isPlain() || header.size > bytes.size() - length)
            break;
        length += header.size;
    }
    return {bytes.substr(0, length), order, offset, count};
}

} // namespace

std::span<char> RecordStream::Window::makeRoom()
{
    bytes.resize(windowSize);
    if (!unread.empty())
        std::memmove(bytes.data(), unread.data(), unread.size());
    grow(0);
    return std::span(bytes).subspan(unread.size());
}

void RecordStream::FreeContext::operator()(ZSTD_DCtx_s* context) const
{
    ZSTD_freeDCtx(context);
}

RecordStream::RecordStream(const InputFile& file, const FileHeader& header, size_t blockSize, Progress& progress)
    : file_(file), progress_(progress), order_(header.order), blockSize_(blockSize), offset_(header.data.offset),
      end_(offset_ + std::min(header.data.size, std::numeric_limits<uint64_t>::max() - offset_))
{
}

std::optional<Block> RecordStream::next()
{
    while (!done_ && !damage_) {
        progress_.advance(std::min(1.0, static_cast<double>(offset_) / static_cast<double>(file_.size())));
        if (auto block = decompressing_ ? nextDecompressed() : nextStored())
            return block;
    }
    return std::nullopt;
}

Section RecordStream::remaining() const
{
    return {offset_, std::max(std::min(end_, file_.size()), offset_) - offset_};
}

std::optional<Block> RecordStream::nextStored()
{
    if (stored_.unread.size() < largestRecord)
        refill();
    if (const Block block = plainRun(stored_.unread, order_, offset_, blockSize_); block.recordCount > 0) {
        consume(block.records.size());
        return block;
    }

    const RecordHeader header = RecordHeader::peek(stored_.unread, order_);
    const auto [type, size] = header;
    if (size < recordHeaderSize || size > stored_.unread.size()) {
        finish();
        return std::nullopt;
    }
    const Cursor record(stored_.unread.substr(0, size), order_);
    if (header.hasPayload())
        return withPayload(type, record);
    startDecompressing(type, record);
    return std::nullopt;
}

std::optional<Block> RecordStream::withPayload(RecordType type, Cursor record)
{
    Block block{record.rest(), order_, offset_, 1, false, {offset_ + record.size(), 0}};
    record.skip(recordHeaderSize);
    block.payload.size = type == RecordType::AuxTrace ? record.u64() : record.u32();
    if (!record.ok() || !block.payload.liesIn(file_) || block.payload.size > end_ - block.payload.offset) {
        damage_ = offset_;
        return std::nullopt;
    }
    consume(block.records.size() + block.payload.size);
    return block;
}

void RecordStream::startDecompressing(RecordType type, Cursor record)
{
    const size_t size = record.size();
    record.skip(recordHeaderSize);
    compressed_ = type == RecordType::Compressed2 ? record.bytes(record.u64()) : record.rest();
    if (!record.ok()) {
        damage_ = offset_;
        return;
    }
    if (!zstd_)
        zstd_.reset(ZSTD_createDCtx());
    if (!zstd_)
        throw std::bad_alloc();
    compressedOffset_ = offset_;
    decompressing_ = true;
    consume(size);
}

std::optional<Block> RecordStream::nextDecompressed()
{
    const std::span<char> room = decompressed_.makeRoom();
    ZSTD_inBuffer input{compressed_.data(), compressed_.size(), 0};
    ZSTD_outBuffer output{room.data(), room.size(), 0};
    const bool failed = ZSTD_isError(ZSTD_decompressStream(zstd_.get(), &output, &input)) != 0;
    compressed_.remove_prefix(input.pos);
    decompressed_.grow(output.pos);
    decompressing_ = !compressed_.empty() || output.pos == output.size;

    std::string_view& unread = decompressed_.unread;
    Block block = plainRun(unread, order_, compressedOffset_, unread.size());
    block.decompressed = true;
    unread.remove_prefix(block.records.size());
    decompressedCount_ += block.recordCount;
    if (decompressedCount_ > mostCompressedRecords(file_))
        damage_ = compressedOffset_;
    // What is left must be the start of a record that more input will complete.
    if (failed || (unread.size() >= recordHeaderSize && RecordHeader::peek(unread, order_).size <= unread.size()))
        damage_ = compressedOffset_;
    return block.records.empty() ? std::nullopt : std::optional(block);
}

void RecordStream::consume(uint64_t count)
{
    offset_ += count;
    stored_.unread.remove_prefix(std::min<uint64_t>(count, stored_.unread.size()));
}

void RecordStream::refill()
{
    const uint64_t from = offset_ + stored_.unread.size();
    const uint64_t limit = std::min(end_, file_.size());
    if (from >= limit)
        return;
    const std::span<char> room = stored_.makeRoom();
    stored_.grow(file_.read(from, room.first(std::min<uint64_t>(room.size(), limit - from))));
}

void RecordStream::finish()
{
    done_ = true;
    if (offset_ != end_ || end_ > file_.size())
        damage_ = std::min(offset_, file_.size());
    else if (!decompressed_.unread.empty())
        damage_ = compressedOffset_;
}

} // namespace pclens::perf
