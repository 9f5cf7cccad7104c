#include "core/formats/perf/sample_reader.h"

#include "core/formats/perf/events.h"
#include "core/formats/perf/leaf_callers.h"
#include "core/formats/perf/leaf_queue.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <array>

namespace pclens::perf {
namespace {

/// perf record --off-cpu keeps no more of a stack.
constexpr uint16_t mostFramesOfWait = 32;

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

/// Hands the resolver a sample's IP and then its call chain, with `caller` after the first user frame unless it is
/// null.
///
/// Each context starts with the PC at which it was interrupted. In the sample's own context that stands for the IP,
/// though a precise event's IP is a little earlier, and may even be from before the kernel was entered.
[[gnu::always_inline]] inline void addFrames(const RawSample& sample, SpaceId space,
                                             const symbols::UnwoundFrame* caller, StackResolver& resolver)
{
    resolver.expectFrames(2 + sample.callChain.size() / sizeof(uint64_t));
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
        if (caller != nullptr && first && mode == CpuMode::User) [[unlikely]] {
            resolver.addFrame({caller->address, mode, caller->returnAddress}, space);
            caller = nullptr;
        }
        first = false;
    }
}

/// Whether the kernel stopped at its limit. Markers do not count towards that.
bool isAtLimit(std::string_view entries, std::endian order, uint16_t limit)
{
    size_t frames = 0;
    for (Cursor chain(entries, order); !chain.empty();)
        frames += chain.u64() < context::lowest ? 1 : 0;
    return frames == limit;
}

/// What all threads share. Only merge() may change the last two.
struct Job {
    BlockSource& blocks;
    const Survey& survey;
    const History& history;
    symbols::UnwindRules& rules;
    ProfileIds& ids;
    SampleStore& store;
};

class SampleReader {
public:
    explicit SampleReader(const Job& job)
        : job_(job), attrs_(job.survey.attrs), resolver_(job.history), userStacks_(job.survey, job.history, job.rules),
          leafCallers_(architectureOf(job.survey), job.history, job.rules), branches_(job.history, job.store.branches)
    {
        for (size_t index = 0; index < attrs_.size(); ++index) {
            const Attr& attr = attrs_[index];
            const bool analysed = job.store.offCpu.wants(index) || job.store.io.wants(index);
            const bool isWait = isOffCpuTime(job.store.events[index].name);
            const bool packsWaits = isWait && attr.has(field::raw);
            const bool hasOtherCallers = attr.has(field::userStack) || attr.hasBranchCallStack();
            const bool tellsOfMemory = mayAccessMemory(attr);
            byAttr_.push_back({.needsTail = hasOtherCallers || analysed || attr.hasBranches() || tellsOfMemory ||
                                            packsWaits || leafCallers_.usesRegisters(attr),
                               .needsRecords = job.store.needsRecords(index),
                               .followsFramePointers = (attr.has(field::callChain) && !hasOtherCallers) || packsWaits,
                               .isWait = isWait,
                               .packsWaits = packsWaits,
                               .tellsOfMemory = tellsOfMemory,
                               .mostFrames = isWait ? mostFramesOfWait : attr.mostFrames,
                               .leastPeriod = attr.outrunsTimer() ? shortestTimerPeriod : 0});
            const AttrSamples& added = byAttr_.back();
            onlyLeaves_ = onlyLeaves_ && hasFieldsOfLeaf(attr) && !added.needsTail && !added.needsRecords && !isWait;
        }
    }

    bool take() { return job_.blocks.take(taken_); }

    void work()
    {
        job_.blocks.fill(taken_);
        resolver_.limitMemory();
        if (onlyLeaves_ && taken_.block.order == std::endian::native)
            readLeaves();
        else
            readStacks();
    }

    void merge()
    {
        SampleStore& store = job_.store;
        resolver_.publish(job_.ids);
        branches_.publish(resolver_);
        for (SampledAccess& access : accesses_) {
            access.sample += store.events[access.attr.index()].samples.size();
            store.memory.add(access);
        }
        accesses_.clear();
        for (const AttrId attr : std::exchange(counted_, {}))
            byAttr_[attr.index()].count = 0;
        for (const AttrId attr : std::exchange(sampled_, {})) {
            byAttr_[attr.index()].isSampled = false;
            Samples samples = std::exchange(byAttr_[attr.index()].samples, {});
            byAttr_[attr.index()].samples.reserve(samples.size() + samples.size() / 8);
            publish(samples.stack);
            publish(samples.thread);
            store.append(attr.index(), samples);
        }
        for (auto& [record, attr, narrow, sample] : singles_) {
            if (!attr) {
                store.offCpu.addSwitch(record);
                continue;
            }
            sample.stack = resolver_.published(sample.stack);
            sample.thread = resolver_.published(sample.thread);
            if (!store.add(attr.index(), sample, record, narrow))
                faults_.damage.add(taken_.placeOf(record));
        }
        for (const auto& [stack, bits] : std::exchange(cuts_, {}))
            store.markCut(resolver_.published(stack), bits);
        singles_.clear();
        store.faults.add(std::exchange(faults_, {}));
        store.cutStacks.add(userStacks_.takeCutStacks());
    }

private:
    /// An attr's samples in this block, and how they are treated.
    struct AttrSamples {
        bool needsTail = false;
        bool needsRecords = false;
        bool followsFramePointers = false;
        bool isWait = false; ///< Of perf record --off-cpu.
        bool packsWaits = false;
        bool tellsOfMemory = false;
        bool isSampled = false; ///< It is in `sampled_`.
        uint16_t mostFrames = 0;
        uint64_t leastPeriod = 0;
        Samples samples{};
        size_t count = 0; ///< Of its samples in the block so far, if they tell of memory.
    };

    /// A record that the store takes by itself: a switch, or a sample of `attr`.
    struct UnbatchedRecord {
        Record record{};
        AttrId attr{};
        bool narrow = false;
        Sample sample{};
    };

    /// A sample that waits for its stack.
    struct Pending {
        AttrId attr{};
        size_t single = 0; ///< Its place in `singles_`, if its attr needs records.
        uint16_t cuts = 0;
        Sample sample{};
    };

    /// Calls `take` with each whole sample of a known attr, and its number among the file's records.
    template <Fields Wanted, class Take>
    [[gnu::always_inline]] void forEachSample(const Block& block, Take take)
    {
        uint64_t number = taken_.recordsBefore;
        block.forEach([&](const Record& record) __attribute__((always_inline)) {
            ++number;
            if (record.type != RecordType::Sample) [[unlikely]] {
                if (record.type == RecordType::Switch || record.type == RecordType::SwitchCpuWide ||
                    record.type == RecordType::Exit)
                    singles_.push_back({record});
                return;
            }
            const AttrId id = attrs_.ofSample(record.body);
            if (!id) [[unlikely]] {
                ++faults_.unknownIds;
                return;
            }
            const RawSample raw = readSample<Wanted>(record, attrs_[id.index()]);
            if (raw.rest.ok()) [[likely]]
                take(record, id, raw, number);
            else
                faults_.damage.add(taken_.placeOf(record));
        });
    }

    [[gnu::noinline]] void readStacks()
    {
        forEachSample<Fields::Any>(taken_.block, [&](const Record& record, AttrId id, const RawSample& raw,
                                                     uint64_t number) __attribute__((always_inline)) {
            if (byAttr_[id.index()].needsTail) [[unlikely]]
                readWithTail(record, id, number);
            else
                queue(record, id, raw, nullptr, number);
        });
        flush();
    }

    [[gnu::noinline]] void readLeaves()
    {
        const auto take = [&](const Record& /*record*/, AttrId id, const RawSample& raw,
                              uint64_t number) __attribute__((always_inline)) {
            const Moment moment = attrs_.timed() ? raw.origin.time : attrs_.rankOf(number);
            const StackResolver::Task task = resolver_.task(raw.origin.task, moment);
            leaves_.add(id, samplesOf(id),
                        {.weight = static_cast<double>(std::max(raw.period, byAttr_[id.index()].leastPeriod)),
                         .time = raw.origin.time >= firstFakeTime ? noTime : raw.origin.time,
                         .thread = task.thread,
                         .cpu = raw.origin.cpu},
                        resolver_.expectLeaf({raw.ip.value_or(0), raw.mode}, task.space, moment));
        };
        forEachSample<Fields::OfLeaf>({taken_.block.records, std::endian::native}, take);
        leaves_.flush();
    }

    /// For adding to them.
    [[gnu::always_inline]] Samples& samplesOf(AttrId id)
    {
        AttrSamples& ofAttr = byAttr_[id.index()];
        if (!ofAttr.isSampled) [[unlikely]] {
            ofAttr.isSampled = true;
            sampled_.push_back(id);
        }
        return ofAttr.samples;
    }

    [[gnu::noinline]] void readWithTail(const Record& record, AttrId id, uint64_t number)
    {
        RawSample raw = readSample(record, attrs_[id.index()]);
        const std::optional<SampleTail> tail = readTail(raw.rest, attrs_[id.index()]);
        if (!tail || (byAttr_[id.index()].packsWaits && !unpackWait(tail->raw, raw)))
            faults_.damage.add(taken_.placeOf(record));
        else
            queue(record, id, raw, &*tail, number);
    }

    /// `tail` is null unless the attr needs it.
    [[gnu::always_inline]] void queue(const Record& record, AttrId id, const RawSample& raw, const SampleTail* tail,
                                      uint64_t number)
    {
        const Attr& attr = attrs_[id.index()];
        const AttrSamples& ofAttr = byAttr_[id.index()];
        const Moment moment = attrs_.timed() ? raw.origin.time : attrs_.rankOf(number);
        const StackResolver::Task task = resolver_.task(raw.origin.task, moment);
        if (ofAttr.followsFramePointers)
            addFrames(raw, task.space, leafCallers_.find(raw, tail, attr, task.space, moment), resolver_);
        else if (tail != nullptr)
            addFramesWithTail(raw, *tail, attr, task.space, moment);
        else
            addFrames(raw, task.space, nullptr, resolver_);
        if (raw.callChain.size() >= sizeof(uint64_t) * ofAttr.mostFrames && !attr.hasBranchCallStack() &&
            isAtLimit(raw.callChain.rest(), raw.callChain.order(), ofAttr.mostFrames)) [[unlikely]]
            userStacks_.noteCut(ofAttr.isWait ? Cut::WaitLimit : Cut::ChainLimit, std::to_string(ofAttr.mostFrames));
        resolver_.endStack(raw.mode, moment);

        // The totals that close a recording of waits were taken at no time and on no CPU.
        const bool isTotal = raw.origin.time >= firstFakeTime;
        Pending& pending = batch_[pending_];
        pending.attr = id;
        pending.cuts = userStacks_.takeCuts();
        pending.sample.weight = static_cast<double>(std::max(raw.period, ofAttr.leastPeriod));
        pending.sample.time = isTotal ? noTime : raw.origin.time;
        pending.sample.thread = task.thread;
        pending.sample.cpu = isTotal && ofAttr.isWait ? noCpu : raw.origin.cpu;
        if (tail != nullptr && attr.hasBranches())
            branches_.add(raw, tail->branches, attr, {pending.sample.time, task.thread, raw.origin.cpu}, task.space,
                          moment);
        if (tail != nullptr && ofAttr.tellsOfMemory)
            noteAccess(record, id, *tail, task.space, moment);
        if (ofAttr.needsRecords) [[unlikely]] {
            pending.single = singles_.size();
            singles_.push_back(
                {record, id,
                 job_.store.io.wants(id.index()) && job_.history.tasks().isNarrow(raw.origin.task, moment)});
        }
        if (++pending_ == batch_.size())
            flush();
    }

    void noteAccess(const Record& record, AttrId id, const SampleTail& tail, SpaceId space, Moment moment)
    {
        const size_t sample = byAttr_[id.index()].count++;
        if (sample == 0)
            counted_.push_back(id);
        if (const std::optional<SampledAccess> access = accessOf(record, attrs_[id.index()], tail))
            accesses_.push_back({id, space, sample, moment, access->address, access->source, access->latency});
    }

    void addFramesWithTail(RawSample raw, const SampleTail& tail, const Attr& attr, SpaceId space, Moment moment)
    {
        std::span<const symbols::UnwoundFrame> user = userStacks_.find(raw, tail, attr, space, moment);
        if (!user.empty()) {
            raw.callChain = kernelPart(raw.callChain);
            if (raw.mode == CpuMode::User && raw.ip)
                user = user.subspan(1); // The IP stands for it.
        }
        addFrames(raw, space, nullptr, resolver_);
        resolver_.expectFrames(user.size());
        for (const symbols::UnwoundFrame& frame : user)
            resolver_.addFrame({frame.address, CpuMode::User, frame.returnAddress}, space);
    }

    [[gnu::flatten, gnu::noinline]] void flush()
    {
        const std::span<const StackId> stacks = resolver_.resolve();
        for (size_t index = 0; index < stacks.size(); ++index) {
            Pending& next = batch_[index];
            const AttrSamples& ofAttr = byAttr_[next.attr.index()];
            next.sample.stack = stacks[index];
            if (next.cuts != 0) [[unlikely]]
                cuts_.emplace_back(next.sample.stack, next.cuts);
            if (ofAttr.needsRecords)
                singles_[next.single].sample = next.sample;
            else
                samplesOf(next.attr).add(next.sample);
        }
        pending_ = 0;
    }

    /// Changes the resolver's ids into the profile's.
    template <class Value>
    void publish(Column<Value>& column) const
    {
        if (column.isConstant())
            column = Column(column.size(), resolver_.published(column[0]));
        for (Value& value : column.values())
            value = resolver_.published(value);
    }

    const Job& job_;
    const AttrTable& attrs_;
    StackResolver resolver_;
    LeafQueue leaves_{resolver_, attrs_.size()};
    UserStacks userStacks_;
    LeafCallers leafCallers_;
    BranchTally branches_;
    std::vector<SampledAccess> accesses_;
    std::vector<AttrId> counted_; ///< Those whose AttrSamples::count is not 0.
    BlockSource::Taken taken_;
    std::array<Pending, StackResolver::batchSize> batch_;
    size_t pending_ = 0;
    std::vector<AttrSamples> byAttr_;
    bool onlyLeaves_ = true;
    std::vector<AttrId> sampled_; ///< Those that have samples.
    std::vector<UnbatchedRecord> singles_;
    std::vector<std::pair<StackId, uint16_t>> cuts_;
    SampleFaults faults_;
};

} // namespace

void readSamples(BlockSource& blocks, const Survey& survey, const History& history, symbols::UnwindRules& rules,
                 ProfileIds& ids, SampleStore& store)
{
    const Job job{blocks, survey, history, rules, ids, store};
    runWorkers<SampleReader>(blocks.size(), job);
}

} // namespace pclens::perf
