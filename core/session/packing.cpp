#include "core/session/packing.h"

#include "core/support/message.h"

#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>

namespace pclens::session {
namespace {

constexpr char plainMark = 'p';
constexpr char differenceMark = 'd';
constexpr char constantMark = 'c';
constexpr size_t maxVarintSize = 10;

size_t checked(size_t result)
{
    if (ZSTD_isError(result) != 0)
        throw Error("zstd: %1", {ZSTD_getErrorName(result)});
    return result;
}

[[noreturn]] void refusePiece()
{
    throw Error(PCLENS_TEXT("a packed column is malformed"));
}

std::string encode(char mark, std::span<const uint64_t> values)
{
    std::string bytes(1, mark);
    uint64_t previous = 0;
    for (const uint64_t value : values) {
        const uint64_t step = value - previous;
        uint64_t rest = step << 1U ^ (0 - (step >> 63U));
        for (; rest >= 0x80; rest >>= 7U)
            bytes += static_cast<char>(rest | 0x80U);
        bytes += static_cast<char>(rest);
        previous = mark == differenceMark ? value : 0;
    }
    return bytes;
}

std::vector<uint64_t> decode(std::string_view bytes, bool asDifferences)
{
    const auto isLast = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    if (!bytes.empty() && !isLast(bytes.back()))
        refusePiece();
    std::vector<uint64_t> values(std::min(bytes.size(), pieceSize));
    size_t count = 0;
    const uint64_t kept = asDifferences ? ~uint64_t{0} : 0;
    uint64_t previous = 0;
    size_t next = 0;
    for (; next < bytes.size() && count < values.size(); ++count) {
        uint64_t number = 0;
        for (unsigned shift = 0;; shift += 7) {
            if (shift > 63)
                refusePiece();
            const char byte = bytes[next++];
            number |= uint64_t{static_cast<unsigned char>(byte) & 0x7FU} << shift;
            if (isLast(byte))
                break;
        }
        values[count] = previous + (number >> 1U ^ (0 - (number & 1U)));
        previous = values[count] & kept;
    }
    if (next < bytes.size())
        refusePiece();
    values.resize(count);
    return values;
}

} // namespace

std::string compress(std::string_view bytes)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    checked(ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1));
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(checked(ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size())));
    return frame;
}

std::string decompress(std::string_view frame, size_t limit)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > limit)
        refusePiece();
    std::string bytes(size, '\0');
    if (checked(ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(), frame.size())) != size)
        refusePiece();
    return bytes;
}

std::string pack(std::span<const uint64_t> values, bool asDifferences)
{
    if (values.size() > 2 && std::ranges::adjacent_find(values, std::not_equal_to()) == values.end())
        return compress(encode(constantMark, std::array<uint64_t, 2>{values.size(), values.front()}));
    return compress(encode(asDifferences ? differenceMark : plainMark, values));
}

Column<uint64_t> unpackColumn(std::string_view piece)
{
    const std::string bytes = decompress(piece, 1 + pieceSize * maxVarintSize);
    if (bytes.empty() || (bytes[0] != plainMark && bytes[0] != differenceMark && bytes[0] != constantMark))
        refusePiece();
    std::vector<uint64_t> numbers = decode(std::string_view(bytes).substr(1), bytes[0] == differenceMark);
    if (bytes[0] != constantMark)
        return Column(std::move(numbers));
    if (numbers.size() != 2 || numbers[0] > pieceSize)
        refusePiece();
    return {numbers[0], numbers[1]};
}

std::vector<uint64_t> unpack(std::string_view piece)
{
    const Column<uint64_t> column = unpackColumn(piece);
    if (column.isConstant())
        return std::vector(column.size(), column[0]);
    return {column.values().begin(), column.values().end()};
}

} // namespace pclens::session
