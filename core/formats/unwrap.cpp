#include "core/formats/unwrap.h"

#include "core/support/message.h"
#include "core/support/text.h"

#include <unicode/ucnv.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>

namespace pclens {
namespace {

using Sink = InputFile::Sink;

constexpr size_t chunkSize = size_t{1} << 18U;
constexpr std::string_view gzipMark = "\x1F\x8B\x08";
/// pprof files are gzip already, and get compressed once more with the rest of an archive.
constexpr int mostLayers = 3;

constexpr DiagnosticKind cutStream{
    "cut-compression", Severity::Serious,
    PCLENS_TEXT("The compressed data of %2 breaks off at byte %3, so all that followed is missing."),
    PCLENS_TEXT("Copy the file again, and see that its disk was not full.")};
constexpr DiagnosticKind trailingBytes{
    "bytes-after-compression", Severity::Warning,
    PCLENS_TEXT("What follows the compressed data of %2, from byte %3, is not compressed and was left out."), ""};

/// One call of a decoder, which takes from the front of the input.
struct Step {
    size_t written = 0;
    bool atFrameEnd = false;
    const char* damage = nullptr;
};
using Decoder = std::function<Step(std::string_view& input, std::span<char> output)>;

Decoder gzipDecoder()
{
    const std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* done) {
        inflateEnd(done);
        delete done;
    });
    if (inflateInit2(stream.get(), MAX_WBITS + 16) != Z_OK)
        throw std::bad_alloc();
    return [stream](std::string_view& input, std::span<char> output) {
        stream->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(std::to_address(input.begin())));
        stream->avail_in = static_cast<uInt>(input.size());
        stream->next_out = reinterpret_cast<Bytef*>(output.data());
        stream->avail_out = static_cast<uInt>(output.size());
        const int status = inflate(stream.get(), Z_NO_FLUSH);
        input.remove_prefix(input.size() - stream->avail_in);
        Step step{output.size() - stream->avail_out, status == Z_STREAM_END};
        if (status == Z_STREAM_END)
            inflateReset(stream.get());
        else if (status != Z_OK && status != Z_BUF_ERROR)
            step.damage = stream->msg ? stream->msg : zError(status);
        return step;
    };
}

Decoder zstdDecoder()
{
    const std::shared_ptr<ZSTD_DCtx> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return [context](std::string_view& input, std::span<char> output) {
        ZSTD_inBuffer from{input.data(), input.size(), 0};
        ZSTD_outBuffer to{output.data(), output.size(), 0};
        const size_t status = ZSTD_decompressStream(context.get(), &to, &from);
        input.remove_prefix(from.pos);
        return Step{to.pos, status == 0, ZSTD_isError(status) != 0 ? ZSTD_getErrorName(status) : nullptr};
    };
}

/// Null if `head` is not compressed.
Decoder decoderFor(std::string_view head)
{
    if (head.starts_with(gzipMark))
        return gzipDecoder();
    // pzstd starts with a frame to be skipped.
    const bool isZstd = head.starts_with("\x28\xB5\x2F\xFD") || head.starts_with("\x50\x2A\x4D\x18");
    return isZstd ? zstdDecoder() : nullptr;
}

/// A stream that is cut short was right as far as it goes. A damaged one may have gone wrong long before that showed.
void decompress(const InputFile& file, const Decoder& decode, uint64_t limit, const Sink& sink,
                Diagnostics& diagnostics, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Unpacking"));
    std::vector<char> output(chunkSize);
    uint64_t written = 0;
    uint64_t frameEnd = 0;
    for (uint64_t offset = 0; offset < file.size(); offset += chunkSize) {
        const std::string chunk = file.read(offset, chunkSize);
        std::string_view input = chunk;
        for (Step step; !input.empty() || (step.written == output.size() && !step.atFrameEnd);) {
            progress.advance(static_cast<double>(offset) / static_cast<double>(file.size()));
            step = decode(input, output);
            const uint64_t position = offset + chunk.size() - input.size();
            if (step.damage)
                throw Error(PCLENS_TEXT("%1: the compressed data is damaged at or before byte %2: %3"),
                            {file.name(), std::to_string(position), step.damage});
            if (written += step.written; written > limit)
                throw Error(
                    PCLENS_TEXT(
                        "%1: unpacks to more than %2 MiB, too much for its size. If that is right, unpack it first."),
                    {file.name(), std::to_string(limit >> 20U)});
            sink({output.data(), step.written});
            if (!step.atFrameEnd)
                continue;
            frameEnd = position;
            if (position < file.size() && !decoderFor(file.read(position, 4))) {
                diagnostics.add(trailingBytes, {file.name(), std::to_string(position)});
                return;
            }
        }
    }
    if (frameEnd == file.size())
        return;
    if (written == 0)
        throw Error(PCLENS_TEXT("%1: the compressed data breaks off at byte %2, before anything can be unpacked"),
                    {file.name(), std::to_string(file.size())});
    diagnostics.add(cutStream, {file.name(), std::to_string(file.size())});
}

void copyFrom(const InputFile& file, uint64_t offset, const Sink& sink, const Progress& progress)
{
    for (; offset < file.size(); offset += chunkSize) {
        progress.throwIfCancelled();
        sink(file.read(offset, chunkSize));
    }
}

void convertToUtf8(const InputFile& file, const ByteOrderMark& mark, const Sink& sink, const Progress& progress)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer from(ucnv_open(mark.encoding.c_str(), &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    std::array<UChar, 1024> pivot{};
    UChar* pivotStart = pivot.data();
    UChar* pivotEnd = pivot.data();
    std::vector<char> text(2 * chunkSize);
    for (uint64_t offset = mark.length; offset < file.size(); offset += chunkSize) {
        progress.throwIfCancelled();
        const std::string chunk = file.read(offset, chunkSize);
        const char* read = chunk.data();
        char* written = text.data();
        const bool isLast = offset + chunkSize >= file.size();
        ucnv_convertEx(to.getAlias(), from.getAlias(), &written, text.data() + text.size(), &read,
                       chunk.data() + chunk.size(), pivot.data(), &pivotStart, &pivotEnd, pivot.data() + pivot.size(),
                       0, static_cast<UBool>(isLast), &status);
        if (U_FAILURE(status)) {
            std::array<char, 32> invalid{};
            int8_t length = invalid.size();
            status = U_ZERO_ERROR;
            ucnv_getInvalidChars(from.getAlias(), invalid.data(), &length, &status);
            throw Error(PCLENS_TEXT("%1: starts as UTF-16, but is not at byte %2"),
                        {file.name(), std::to_string(offset + static_cast<uint64_t>(read - chunk.data() - length))});
        }
        sink({text.data(), written});
    }
}

/// Spreadsheets on macOS still offer such text.
bool endsLinesInCr(std::string_view head)
{
    const auto isBinary = [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && byte != '\r' && byte != '\t';
    };
    return head.find('\r') != std::string_view::npos && std::ranges::none_of(head, isBinary);
}

void convertLineEnds(const InputFile& file, const Sink& sink, const Progress& progress)
{
    char before = 0;
    const auto convert = [&](std::string_view chunk) {
        std::string text;
        for (const char byte : chunk) {
            if (std::exchange(before, byte) != '\r' || byte != '\n')
                text += byte == '\r' ? '\n' : byte;
        }
        sink(text);
    };
    copyFrom(file, 0, convert, progress);
}

} // namespace

InputFile unwrap(InputFile file, Diagnostics& diagnostics, Progress& progress)
{
    const uint64_t limit = largestUnpacked(file.size());
    for (int layer = 0; layer < mostLayers; ++layer) {
        const Decoder decode = decoderFor(file.read(0, 4));
        if (!decode)
            break;
        file = InputFile(file, [&](const Sink& sink) { decompress(file, decode, limit, sink, diagnostics, progress); });
    }
    // UTF-8 is only copied, so that a name with stray bytes reads as it does without a mark.
    if (const ByteOrderMark mark = byteOrderMarkOf(file.read(0, 4)); mark.encoding == "UTF-8")
        file = InputFile(file, [&](const Sink& sink) { copyFrom(file, mark.length, sink, progress); });
    else if (mark.encoding.starts_with("UTF-16"))
        file = InputFile(file, [&](const Sink& sink) { convertToUtf8(file, mark, sink, progress); });
    if (endsLinesInCr(file.read(0, chunkSize)))
        file = InputFile(file, [&](const Sink& sink) { convertLineEnds(file, sink, progress); });
    return file;
}

} // namespace pclens
