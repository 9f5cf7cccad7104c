#include "core/session/packing.h"

#include "core/support/message.h"

#include <zstd.h>

#include <memory>

namespace pclens::session {
namespace {

constexpr char plainMark = 'p';
constexpr char differenceMark = 'd';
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
    std::string bytes(1, asDifferences ? differenceMark : plainMark);
    uint64_t previous = 0;
    for (const uint64_t value : values) {
        const uint64_t step = value - previous;
        uint64_t rest = step << 1U ^ (0 - (step >> 63U));
        for (; rest >= 0x80; rest >>= 7U)
            bytes += static_cast<char>(rest | 0x80U);
        bytes += static_cast<char>(rest);
        previous = asDifferences ? value : 0;
    }
    return compress(bytes);
}

std::vector<uint64_t> unpack(std::string_view piece)
{
    const std::string bytes = decompress(piece, 1 + pieceSize * maxVarintSize);
    if (bytes.empty() || (bytes[0] != plainMark && bytes[0] != differenceMark))
        refusePiece();
    const bool asDifferences = bytes[0] == differenceMark;

    std::vector<uint64_t> values;
    values.reserve(std::min(bytes.size(), pieceSize));
    uint64_t previous = 0;
    uint64_t number = 0;
    unsigned shift = 0;
    for (const char byte : std::string_view(bytes).substr(1)) {
        if (shift > 63)
            refusePiece();
        const auto bits = static_cast<unsigned char>(byte);
        number |= uint64_t{bits & 0x7FU} << shift;
        shift += 7;
        if (bits < 0x80) {
            values.push_back(previous + (number >> 1U ^ (0 - (number & 1U))));
            previous = asDifferences ? values.back() : 0;
            number = shift = 0;
        }
    }
    if (shift != 0 || values.size() > pieceSize)
        refusePiece();
    return values;
}

} // namespace pclens::session
