#include "core/formats/perf/attr.h"

namespace pclens::perf {
namespace {

constexpr size_t mostAttrs = 65536;

size_t bytesOf(const Attr& attr, uint64_t fields)
{
    return sizeof(uint64_t) * static_cast<size_t>(std::popcount(attr.sampleType & fields));
}

SampleLayout layoutOf(const Attr& attr)
{
    uint64_t fields = 0;
    const auto after = [&](uint64_t more) { return static_cast<uint8_t>(bytesOf(attr, fields |= more)); };
    return {.ip = after(field::identifier),
            .task = after(field::ip),
            .time = after(field::tid),
            .address = after(field::time),
            .cpu = after(field::address | field::id | field::streamId),
            .period = after(field::cpu),
            .size = after(field::period)};
}

std::optional<size_t> idOffsetIn(const Attr& attr)
{
    if (attr.has(field::identifier))
        return 0;
    if (attr.has(field::id))
        return bytesOf(attr, field::ip | field::tid | field::time | field::address);
    return std::nullopt;
}

} // namespace

Attr readAttr(Cursor in)
{
    Attr attr;
    attr.type = in.u32();
    in.skip(4);
    attr.config = in.u64();
    attr.period = in.u64();
    attr.sampleType = in.u64();
    attr.layout = layoutOf(attr);
    attr.readFormat = in.u64();

    const uint64_t flags = in.u64();
    const auto flag = [&](unsigned bit) { return bitField(flags, in.order(), bit) != 0; };
    attr.inherit = flag(1);
    attr.excludeUser = flag(4);
    attr.excludeKernel = flag(5);
    attr.excludeHypervisor = flag(6);
    attr.tracksTasks = flag(8) || flag(9) || flag(13);
    attr.frequency = flag(10);
    attr.precision = bitField(flags, in.order(), 15, 2);
    attr.sampleIdAll = flag(18);
    attr.excludeHost = flag(19);
    attr.excludeGuest = flag(20);
    attr.backward = flag(27);

    in.skip(4);
    attr.breakpointType = in.u32();
    attr.config1 = in.u64();
    attr.config2 = in.u64();
    attr.branchSampleType = in.u64();
    attr.userRegisters = in.u64();
    in.skip(4);
    attr.monotonicClock = in.i32() == 1 && flag(25);
    in.skip(8 + 4);
    if (const uint16_t limit = in.u16(); limit != 0)
        attr.mostFrames = limit;
    return attr;
}

bool AttrTable::add(const Attr& attr, Cursor ids)
{
    if (attrs_.size() == mostAttrs)
        return false;
    const size_t index = attrs_.size();
    attrs_.push_back(attr);
    attrs_.back().idCount = ids.size() / sizeof(uint64_t);
    while (ids.size() >= sizeof(uint64_t))
        byId_[ids.u64()] = AttrId(index);

    if (index == 0) {
        idOffset_ = idOffsetIn(attr);
        onlySampled_ = AttrId(0);
    }
    if (!attr.isDummy())
        onlySampled_ = ++sampledCount_ == 1 ? AttrId(index) : AttrId();
    timed_ = timed_ && attr.sampleIdAll && attr.has(field::time);
    backward_ = backward_ && attr.backward;
    return true;
}

const Attr* AttrTable::ofTrailer(Cursor body) const
{
    if (attrs_.empty() || !attrs_.front().sampleIdAll)
        return nullptr;
    const Attr& first = attrs_.front();
    if (!first.has(field::identifier))
        return &first; // Without IDENTIFIER, all attrs have one layout.
    body.skip(body.size() - sizeof(uint64_t));
    const AttrId attr = withId(body.u64());
    return attr ? &attrs_[attr.index()] : &first;
}

} // namespace pclens::perf
