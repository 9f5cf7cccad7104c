#include "core/formats/gmon/records.h"

#include "core/support/message.h"
#include "core/symbols/byte_cursor.h"

#include <cmath>

namespace pclens::gmon {
namespace {

constexpr uint64_t headerSize = 20;
constexpr uint64_t maxFileSize = uint64_t{1} << 31U;

// Each takes a record from `in`, of which `left` bytes remain, and returns its size, or 0 if it is damaged.

uint64_t readHistogram(symbols::ByteCursor& in, uint64_t left, size_t word, Records& records)
{
    const symbols::Range code{in.fixed(word), in.fixed(word)};
    const uint64_t bins = in.fixed(4);
    const uint64_t rate = in.fixed(4);
    in.take(16); // the unit, "seconds"
    const uint64_t size = 2 * word + 24 + 2 * bins;
    if (size > left || rate == 0 || code.end <= code.start)
        return 0;
    if (records.period == 0)
        records.code = code;
    records.period = 1e9 / static_cast<double>(rate);
    // The C library halves an address before it scales it, with a factor in 65536ths.
    const auto bytes = static_cast<double>(code.size());
    const double scale = std::clamp(std::floor(static_cast<double>(2 * bins) / bytes * 65536), 1.0, 65536.0);
    const auto startOf = [&](uint64_t bin) {
        return code.start + 2 * static_cast<uint64_t>(std::ceil(static_cast<double>(bin) * 65536 / scale));
    };
    for (uint64_t bin = 0; bin < bins; ++bin) {
        if (const uint64_t count = in.fixed(2); count > 0) {
            records.bins.push_back({{startOf(bin), startOf(bin + 1)}, count});
            records.hasFullBin = records.hasFullBin || count == UINT16_MAX;
        }
    }
    return size;
}

uint64_t readArc(symbols::ByteCursor& in, uint64_t left, size_t word, Records& records)
{
    const uint64_t size = 2 * word + 4;
    if (size > left)
        return 0;
    if (const Arc arc{in.fixed(word), in.fixed(word), in.fixed(4)}; arc.count > 0)
        records.arcs.push_back(arc);
    return size;
}

uint64_t skipBlockCounts(symbols::ByteCursor& in, uint64_t left, size_t word, Records& /*records*/)
{
    const uint64_t size = 4 + 2 * word * in.fixed(4);
    in.take(size - 4);
    return size > left ? 0 : size;
}

} // namespace

Records readRecords(const InputFile& file, size_t wordSize, bool bigEndian)
{
    if (file.size() > maxFileSize)
        throw Error(PCLENS_TEXT("%1: is larger than 2 GiB, the most that pclens reads in this format"), {file.name()});
    const std::string bytes = file.read(0, file.size());
    symbols::ByteCursor in(bytes, bigEndian);
    in.take(headerSize);
    Records records;
    for (uint64_t offset = headerSize; offset < bytes.size() && !records.damage;) {
        constexpr std::array readers{readHistogram, readArc, skipBlockCounts};
        const uint64_t tag = in.fixed(1);
        const uint64_t size =
            tag < readers.size() ? readers.at(tag)(in, bytes.size() - offset - 1, wordSize, records) : 0;
        if (size == 0)
            records.damage = offset;
        offset += 1 + size;
    }
    return records;
}

} // namespace pclens::gmon
