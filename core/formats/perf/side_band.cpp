#include "core/formats/perf/side_band.h"

#include "core/formats/perf/features.h"

#include <algorithm>

namespace pclens::perf {
namespace {

/// The kernel keeps 15 bytes, and Android's recorder a package's name. Every fork copies it.
constexpr size_t longestComm = 255;

Origin readOrigin(Cursor in, const Attr& attr)
{
    constexpr uint64_t fields = field::tid | field::time | field::id | field::streamId | field::cpu | field::identifier;
    in.skip(in.size() - sizeof(uint64_t) * static_cast<size_t>(std::popcount(attr.sampleType & fields)));
    Origin origin;
    if (attr.has(field::tid))
        origin.task = TaskId::read(in);
    if (attr.has(field::time))
        origin.time = in.u64();
    in.skip(attr.has(field::id) ? 8 : 0);
    in.skip(attr.has(field::streamId) ? 8 : 0);
    if (attr.has(field::cpu))
        origin.cpu = in.i32();
    // The records that perf makes up for what was there before it started have a sample id of zeros.
    return in.ok() && origin.time != 0 ? origin : Origin{};
}

Mmap readMmap(const Record& record, Cursor& in)
{
    constexpr uint32_t protExec = 4;
    constexpr uint32_t mapHugeTlb = 0x40000;

    Mmap mmap{TaskId::read(in), cpuModeOf(record.misc), (record.misc & misc::mmapData) == 0};
    mmap.start = in.u64();
    mmap.length = in.u64();
    mmap.fileOffset = in.u64();
    if (record.type == RecordType::Mmap2) {
        Cursor identity = in.take(24);
        if ((record.misc & misc::mmapBuildId) != 0) {
            const uint8_t size = identity.u8();
            identity.skip(3);
            mmap.buildId = buildIdText(identity.rest().substr(0, size));
        } else {
            mmap.device = {identity.u32(), identity.u32()};
            mmap.inode = {identity.u64(), identity.u64()};
        }
        mmap.executable = (in.u32() & protExec) != 0;
        mmap.hugePages = (in.u32() & mapHugeTlb) != 0;
    }
    mmap.path = in.padded(in.size());
    return mmap;
}

Fork readFork(const Record& record, Cursor& in)
{
    Fork fork{.synthesised = (record.misc & misc::forkSynthesised) != 0};
    fork.child.pid = in.i32();
    fork.parent.pid = in.i32();
    fork.child.tid = in.i32();
    fork.parent.tid = in.i32();
    return fork;
}

KernelSymbol readKernelSymbol(Cursor& in)
{
    KernelSymbol symbol{in.u64(), in.u32()};
    in.skip(2);
    symbol.removed = (in.u16() & 1U) != 0;
    symbol.name = in.padded(in.size());
    return symbol;
}

Lost readLostSamples(const Record& record, Cursor& in, const Origin& origin)
{
    const uint64_t count = in.u64();
    // What a BPF filter dropped was dropped on purpose.
    return {origin.time == noTime ? Lost::Cause::Summary : Lost::Cause::Hardware,
            (record.misc & misc::lostToFilter) != 0 ? 0 : count};
}

} // namespace

bool isSideBand(RecordType type)
{
    using enum RecordType;
    return type == Mmap || type == Mmap2 || type == Comm || type == Fork || type == KernelSymbol || type == Lost ||
           type == LostSamples;
}

Origin originOf(const Record& record, const AttrTable& attrs)
{
    const Attr* attr = attrs.ofTrailer(record.body);
    return attr != nullptr ? readOrigin(record.body, *attr) : Origin{};
}

std::optional<SideRecord> readSideRecord(const Record& record, uint64_t number, const AttrTable& attrs)
{
    SideRecord side{number};
    Cursor in = record.body;
    side.origin = originOf(record, attrs);

    switch (record.type) {
    case RecordType::Mmap:
    case RecordType::Mmap2: side.what = readMmap(record, in); break;
    case RecordType::Comm:
        side.what = Comm{TaskId::read(in), (record.misc & misc::commExec) != 0,
                         std::string(in.padded(in.size()).substr(0, longestComm))};
        break;
    case RecordType::Fork: side.what = readFork(record, in); break;
    case RecordType::KernelSymbol: side.what = readKernelSymbol(in); break;
    case RecordType::Lost:
        in.skip(8); // the event's id
        side.what = Lost{Lost::Cause::FullBuffer, in.u64()};
        break;
    case RecordType::LostSamples: side.what = readLostSamples(record, in, side.origin); break;
    default: return std::nullopt;
    }
    return in.ok() ? std::optional(std::move(side)) : std::nullopt;
}

void sortByMoment(std::vector<SideRecord>& records, const AttrTable& attrs)
{
    for (SideRecord& record : records) {
        const uint64_t time = record.origin.time == noTime ? 0 : record.origin.time;
        record.moment = attrs.timed() ? time : attrs.rankOf(record.number);
    }
    std::ranges::sort(records, {}, [](const SideRecord& record) { return std::pair(record.moment, record.number); });
}

} // namespace pclens::perf
