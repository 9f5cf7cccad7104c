#include "core/formats/perf/file_header.h"

#include "core/formats/perf/abi.h"
#include "core/support/message.h"

namespace pclens::perf {
namespace {

constexpr uint64_t pipeHeaderSize = 16;
constexpr uint64_t sizeWithoutFeatures = 72;
constexpr uint64_t fullSize = 104;
constexpr uint64_t smallestAttrEntry = 64 + 16;

std::endian byteOrder(std::string_view head)
{
    // The old magic reads the same in both orders, but the header's size, which follows it, is a small number.
    const bool big = head.starts_with("PERFFILE") ? head.size() > 8 && head[8] == 0 : head.starts_with("2ELIFREP");
    return big ? std::endian::big : std::endian::little;
}

std::bitset<256> bitmap(Cursor in, size_t wordBits)
{
    std::bitset<256> bits;
    for (size_t first = 0; first < bits.size(); first += wordBits)
        bits |= std::bitset<256>(wordBits == 32 ? in.u32() : in.u64()) << first;
    return bits;
}

/// The bitmap is an array of the recorder's `long`, whose size the file does not give. It matters only for big-endian
/// files, where the wrong size swaps the features below 32, which nearly all are, with those above.
std::bitset<256> readFeatures(Cursor in)
{
    const std::bitset<256> wide = bitmap(in, 64);
    const std::bitset<256> narrow = bitmap(in, 32);
    return (narrow << 224).count() > (wide << 224).count() ? narrow : wide;
}

/// Tells a finished file without records from an unfinished one: read as an offset, a record's header is enormous.
bool featuresFollowAtOnce(const InputFile& file, const FileHeader& header)
{
    const std::string bytes = file.read(header.data.offset, sizeof(Section));
    Cursor in(bytes, header.order);
    const Section first = Section::read(in);
    return first.offset > header.data.offset && first.liesIn(file);
}

[[noreturn]] void refuse(const InputFile& file, const char* pattern, uint64_t number)
{
    throw Error(pattern, {file.name(), std::to_string(number)});
}

} // namespace

bool hasMagic(std::string_view head)
{
    return head.starts_with("PERFILE2") || head.starts_with("2ELIFREP") || head.starts_with("PERFFILE");
}

FileHeader readFileHeader(const InputFile& file)
{
    const std::string head = file.read(0, fullSize);
    if (!hasMagic(head))
        throw Error(PCLENS_TEXT("%1 is not a perf.data file: it does not start with PERFILE2."), {file.name()});

    FileHeader header{.order = byteOrder(head)};
    Cursor in(head, header.order);
    in.skip(8);
    const uint64_t size = in.u64();
    if (size == pipeHeaderSize) {
        header.pipe = true;
        header.data = {size, file.size() - size};
        return header;
    }
    if (in.ok() && size != sizeWithoutFeatures && size < fullSize)
        refuse(file, PCLENS_TEXT("%1 is damaged at byte 8: no perf.data header has the size %2."), size);

    header.attrSize = in.u64();
    header.attrs = Section::read(in);
    header.data = Section::read(in);
    header.eventTypes = Section::read(in);
    if (size >= fullSize)
        header.features = readFeatures(in.take(32));
    if (!in.ok())
        refuse(file, PCLENS_TEXT("%1 ends at byte %2, inside its header."), file.size());
    if (header.attrSize < smallestAttrEntry || header.attrs.size % header.attrSize != 0)
        refuse(file, PCLENS_TEXT("%1 is damaged at byte 16: its events cannot have the size %2."), header.attrSize);
    if (!header.attrs.liesIn(file))
        refuse(file, PCLENS_TEXT("%1 ends at byte %2, before the end of its list of events."), file.size());

    if (header.data.size == 0 && header.data.offset <= file.size() && !featuresFollowAtOnce(file, header)) {
        header.unfinished = true;
        header.data.size = file.size() - header.data.offset;
    }
    return header;
}

} // namespace pclens::perf
