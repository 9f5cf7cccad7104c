#include "core/formats/perf/sample_reader.h"

#include "core/formats/perf/problems.h"
#include "core/formats/perf/sample.h"

#include <algorithm>
#include <array>

namespace pclens::perf {
namespace {

/// perf record --off-cpu gives its totals times from here on, so that they sort last.
constexpr uint64_t firstFakeTime = ~uint64_t{0} << 32U;

CpuMode modeAfter(uint64_t marker)
{
    switch (marker) {
    case context::kernel: return CpuMode::Kernel;
    case context::user:
    case context::userDeferred: return CpuMode::User;
    case context::hypervisor: return CpuMode::Hypervisor;
    case context::guestKernel: return CpuMode::GuestKernel;
    case context::guestUser: return CpuMode::GuestUser;
    default: return CpuMode::Unknown;
    }
}

/// Hands the resolver a sample's IP and then its call chain.
///
/// Each context starts with the PC at which it was interrupted. In the sample's own context that stands for the IP,
/// though a precise event's IP is a little earlier, and may even be from before the kernel was entered.
[[gnu::always_inline]] inline void addFrames(const RawSample& sample, SpaceId space, StackResolver& resolver)
{
    bool atLeaf = sample.ip.has_value();
    if (atLeaf)
        resolver.addFrame({*sample.ip, sample.mode}, space);

    CpuMode mode = sample.mode;
    bool first = true;
    bool marked = false;
    for (Cursor chain(sample.callChain.rest(), sample.callChain.order()); !chain.empty();) {
        const uint64_t entry = chain.u64();
        if (entry >= context::lowest) {
            mode = modeAfter(entry);
            first = marked = true;
            if (entry == context::userDeferred)
                chain.skip(sizeof(uint64_t)); // a cookie
            continue;
        }
        const bool isLeaf = atLeaf && first && (entry == *sample.ip || (marked && mode == sample.mode));
        const bool afterLeaf = atLeaf && mode == CpuMode::Kernel && sample.mode == CpuMode::User;
        if (!isLeaf && !afterLeaf && entry != 0) {
            resolver.addFrame({entry, mode, !first || (atLeaf && !marked)}, space);
            atLeaf = false;
        }
        first = false;
    }
}

/// Whether the kernel stopped at its limit. Markers do not count towards that.
bool isAtLimit(Cursor chain, const Attr& attr)
{
    size_t frames = 0;
    while (!chain.empty())
        frames += chain.u64() < context::lowest ? 1 : 0;
    return frames == attr.mostFrames;
}

class SampleReader {
public:
    SampleReader(Survey& survey, StackResolver& resolver, Analyses& analyses, std::vector<Event>& events)
        : survey_(survey), attrs_(survey.attrs), resolver_(resolver), analyses_(analyses), events_(events)
    {
        for (size_t index = 0; index < events.size(); ++index) {
            events[index].samples.reserve(survey.sampleCounts[index]);
            groupCount_ = std::max(groupCount_, events[index].group + 1);
            const Attr& attr = attrs_[index];
            needsTail_.push_back(attr.has(field::userStack) || attr.hasBranchCallStack() ||
                                 analyses.offCpu.wants(index) || analyses.io.wants(index));
        }
    }

    void read(const Block& block)
    {
        blockOffset_ = block.offset;
        block.forEach([&](const Record& record) {
            ++number_;
            if (record.type == RecordType::Sample)
                read(record);
            else if (record.type == RecordType::Switch || record.type == RecordType::SwitchCpuWide)
                analyses_.offCpu.addSwitch(record);
        });
        flush();
    }

    void report() const
    {
        if (unknownIds_ > 0)
            survey_.diagnostics.add(problem::unknownIds, {}, unknownIds_);
        for (const auto& [limit, count] : cutChains_)
            survey_.diagnostics.add(problem::chainLimit, {std::to_string(limit)}, count);
    }

private:
    static constexpr size_t batchSize = 32;

    /// A sample that waits for its stack.
    struct Pending {
        size_t attr = 0;
        Sample sample{};
        int32_t tid = -1;
        Cursor counters{};
    };

    void read(const Record& record)
    {
        const AttrId id = attrs_.ofSample(record.body);
        if (!id) {
            ++unknownIds_;
            return;
        }
        const Attr& attr = attrs_[id.index()];
        const RawSample raw = readSample(record, attr);
        if (!raw.rest.ok()) {
            survey_.damage.add(blockOffset_);
            return;
        }

        const Moment moment = attrs_.timed() ? raw.origin.time : number_;
        const Tasks::Found& task = resolver_.task(raw.origin.task, moment);
        const bool needsTail = needsTail_[id.index()] != 0;
        if (!needsTail) [[likely]] {
            addFrames(raw, task.space, resolver_);
        } else if (!addFramesWithTail(raw, attr, task.space, moment)) {
            survey_.damage.add(blockOffset_);
            return;
        }
        if (raw.callChain.size() >= sizeof(uint64_t) * attr.mostFrames && !attr.hasBranchCallStack() &&
            isAtLimit(raw.callChain, attr))
            ++cutChains_[attr.mostFrames];
        resolver_.endStack(raw.mode, moment);
        const uint64_t time = raw.origin.time < firstFakeTime ? raw.origin.time : noTime;
        Pending& pending = batch_[pending_];
        pending.attr = id.index();
        pending.sample = {static_cast<double>(raw.period), {}, time, task.thread, raw.origin.cpu};
        pending.tid = raw.origin.task.tid;
        if (attr.has(field::read))
            pending.counters = raw.counters;
        if (++pending_ < batchSize && !needsTail)
            return;
        flush();
        if (needsTail)
            analyse(id.index(), pending.sample, raw.origin.task);
    }

    /// Returns false, and adds nothing, if the sample is damaged.
    [[gnu::noinline]] bool addFramesWithTail(RawSample raw, const Attr& attr, SpaceId space, Moment moment)
    {
        const std::optional<SampleTail> tail = readTail(raw.rest, attr);
        if (!tail)
            return false;
        tail_ = *tail;
        std::span<const symbols::UnwoundFrame> user = analyses_.userStacks.find(raw, tail_, attr, space, moment);
        if (!user.empty()) {
            raw.callChain = kernelPart(raw.callChain);
            if (raw.mode == CpuMode::User && raw.ip)
                user = user.subspan(1); // The IP stands for it.
        }
        addFrames(raw, space, resolver_);
        for (const symbols::UnwoundFrame& frame : user)
            resolver_.addFrame({frame.address, CpuMode::User, frame.returnAddress}, space);
        return true;
    }

    void analyse(size_t attr, const Sample& sample, TaskId task)
    {
        if ((analyses_.offCpu.wants(attr) && !analyses_.offCpu.add(attr, sample, task, tail_)) ||
            (analyses_.io.wants(attr) && !analyses_.io.add(attr, sample, tail_)))
            survey_.damage.add(blockOffset_);
    }

    void flush()
    {
        const std::span<const StackId> stacks = resolver_.resolve();
        for (size_t index = 0; index < pending_; ++index) {
            Pending& next = batch_[index];
            next.sample.stack = stacks[index];
            if (attrs_[next.attr].has(field::read))
                addCounters(next);
            else
                events_[next.attr].samples.add(next.sample);
        }
        pending_ = 0;
    }

    /// Leader sampling: each counter that has moved gives a sample, whose weight is how far. One counter's values are
    /// in one buffer, so file order is time order for them.
    void addCounters(const Pending& pending)
    {
        const size_t leader = pending.attr;
        Sample sample = pending.sample;
        const Attr& attr = attrs_[leader];
        Cursor counters = pending.counters;
        for (size_t position = leader; !counters.empty(); ++position) {
            const Counter counter = readCounter(counters, attr);
            const size_t member = counter.id && attrs_.size() > 1 ? attrs_.withId(*counter.id).index() : position;
            if (member >= events_.size()) {
                ++unknownIds_;
                continue;
            }
            if (member != leader && events_[member].samples.size() == 0)
                join(member, leader);

            // An inherited counter counts for each thread apart, under one id.
            const int32_t tid = attr.inherit || !counter.id ? pending.tid : -1;
            uint64_t& last = lastValues_[{counter.id.value_or(position), tid, counter.id ? noCpu : sample.cpu}];
            // A counter only goes back when a new thread has an old one's id.
            const uint64_t change = counter.value >= last ? counter.value - last : counter.value;
            last = counter.value;
            sample.weight = static_cast<double>(change);
            if (change != 0)
                events_[member].samples.add(sample);
        }
    }

    /// Not every recording describes its groups, but a group read shows them too.
    void join(size_t member, size_t leader)
    {
        if (events_[leader].group < 0)
            events_[leader].group = groupCount_++;
        events_[member].group = events_[leader].group;
        events_[member].hasSkid = events_[leader].hasSkid;
    }

    Survey& survey_;
    const AttrTable& attrs_;
    StackResolver& resolver_;
    Analyses& analyses_;
    std::vector<Event>& events_;
    std::vector<uint8_t> needsTail_; ///< By attr.
    SampleTail tail_;                ///< Of the last sample that needed it.
    std::map<uint16_t, uint64_t> cutChains_;
    uint64_t blockOffset_ = 0;
    std::array<Pending, batchSize> batch_;
    size_t pending_ = 0;
    FlatMap<std::tuple<uint64_t, int32_t, int32_t>, uint64_t> lastValues_;
    uint64_t number_ = 0;
    uint64_t unknownIds_ = 0;
    int32_t groupCount_ = 0;
};

} // namespace

void readSamples(RecordStream& stream, Survey& survey, StackResolver& resolver, Analyses& analyses,
                 std::vector<Event>& events)
{
    SampleReader reader(survey, resolver, analyses, events);
    while (const std::optional<Block> block = stream.next())
        reader.read(*block);
    reader.report();
}

} // namespace pclens::perf
