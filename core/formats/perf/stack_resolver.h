#pragma once

#include "core/formats/perf/profile_ids.h"
#include "core/formats/perf/recent_answers.h"

namespace pclens::perf {

/// One frame of a sample, as recorded.
struct RawFrame {
    uint64_t address = 0;
    CpuMode mode = CpuMode::Unknown;
    bool returnAddress = false;
};

/// Turns samples' ids and addresses into threads and stacks, as of each sample's moment.
///
/// Each thread of pclens has its own, which gives out ids of its own and so needs no lock. After each block, publish()
/// enters in the profile what is new to this resolver. As blocks take turns at that in file order, the profile's ids
/// are in the order of first appearance whichever thread had which block.
///
/// Stacks are resolved in batches. Much of the cost is waiting for memory, and a batch waits only once.
class StackResolver {
public:
    struct Task {
        ThreadId thread{};
        SpaceId space{};
    };

    explicit StackResolver(const History& history) : history_(history) {}
    StackResolver(const StackResolver&) = delete;
    StackResolver& operator=(const StackResolver&) = delete;

    [[gnu::always_inline]] Task task(TaskId id, Moment moment)
    {
        if (id.tid != latest_.id.tid || id.pid != latest_.id.pid || !latest_.validity.contains(moment)) [[unlikely]]
            switchTo(id.pid, id.tid, moment);
        return latest_.task;
    }

    /// A sample that has only an IP. It does without the queue below, which must be empty.
    struct Leaf {
        uint64_t address = 0;
        Moment moment = 0;
        uint32_t where = 0;
    };

    /// Starts to fetch what stackOf() will need.
    [[gnu::always_inline]] Leaf expectLeaf(RawFrame frame, SpaceId userSpace, Moment moment)
    {
        const uint32_t where = whereIs(frame, userSpace);
        recentAlone_.prefetch({frame.address, where});
        return {frame.address, moment, where};
    }

    [[gnu::always_inline]] StackId stackOf(const Leaf& leaf)
    {
        return recentAlone_.get({leaf.address, leaf.where}, leaf.moment, [this, &leaf] { return lookUp(leaf); });
    }

    /// Makes room for `count` more frames.
    void expectFrames(size_t count)
    {
        if (frameCount_ + count > frames_.size()) [[unlikely]]
            frames_.resize(2 * (frameCount_ + count));
    }

    /// Adds an expected frame to the stack that is being queued, whose leaf comes first.
    [[gnu::always_inline]] void addFrame(RawFrame frame, SpaceId userSpace)
    {
        const uint32_t where = whereIs(frame, userSpace);
        Frame& queued = frames_[frameCount_++];
        queued.address = frame.address;
        queued.where = where;
        recentPcs(where).prefetch({frame.address, where});
    }

    /// Queues the frames added since the last call as one stack. Without any, it is an unknown PC, which must be
    /// expected like a frame.
    [[gnu::always_inline]] void endStack(CpuMode mode, Moment moment)
    {
        if (frameCount_ == queuedFrames_) [[unlikely]]
            frames_[frameCount_++] = {0, nowhere_.index() << flagBits | (mode == CpuMode::Kernel ? kernelFlag : 0)};
        queue_[queueSize_++] = {queuedFrames_, frameCount_ - queuedFrames_, moment};
        queuedFrames_ = frameCount_;
    }

    /// The most stacks that can be queued.
    static constexpr size_t batchSize = 32;
    /// Empties the queue, and gives its stacks in order. They are good until the next call.
    std::span<const StackId> resolve();

    /// Comes between blocks, and voids the ids of all stacks so far.
    void limitMemory();
    void publish(ProfileIds& ids);
    /// The profile's id for one of this resolver's.
    [[nodiscard]] StackId published(StackId stack) const { return publishedStacks_[stack]; }
    [[nodiscard]] ThreadId published(ThreadId thread) const { return publishedThreads_[thread]; }

private:
    static constexpr unsigned flagBits = 2;
    static constexpr uint32_t kernelFlag = 1;
    static constexpr uint32_t returnFlag = 2;

    struct Frame {
        uint64_t address = 0;
        uint32_t where = 0; ///< The space and the flags.
        PcId pc{};
        uint32_t hash = 0; ///< Of the stack that ends here.
    };

    struct KnownTask {
        TaskId id{};
        Task task{};
        Validity validity{1, 0};
    };

    struct Queued {
        size_t first = 0; ///< In `frames_`.
        size_t count = 0;
        Moment moment = 0;
    };

    [[nodiscard, gnu::always_inline]] uint32_t whereIs(RawFrame frame, SpaceId userSpace) const
    {
        // The mode picks the space, not the address: old kernel mappings cover user space too.
        const SpaceId otherSpace = frame.mode == CpuMode::Kernel ? kernel_ : nowhere_;
        const SpaceId space = frame.mode == CpuMode::User ? userSpace : otherSpace;
        const bool kernel = frame.mode == CpuMode::Kernel || frame.mode == CpuMode::GuestKernel;
        return space.index() << flagBits | (kernel ? kernelFlag : 0) | (frame.returnAddress ? returnFlag : 0);
    }

    RecentAnswers<PcId>& recentPcs(uint32_t where)
    {
        return (where & returnFlag) != 0 ? recentCallers_ : recentLeaves_;
    }
    /// As one argument the ids would be read back at once from two stores, which stalls.
    void switchTo(int32_t pid, int32_t tid, Moment moment);
    std::pair<Task, Validity> lookUp(TaskId id, Moment moment);
    std::pair<PcId, Validity> lookUp(const Frame& frame, Moment moment);
    std::pair<StackId, Validity> lookUp(const Leaf& leaf);
    void findPcs(std::span<Frame> frames, Moment moment);
    StackId findStack(std::span<const Frame> frames);
    void publishStacks(StackTable& table);

    const History& history_;
    SpaceId kernel_ = history_.kernel();
    SpaceId nowhere_ = history_.nowhere();
    KnownTask latest_;
    RecentAnswers<KnownTask> recentTasks_;
    RecentAnswers<PcId> recentLeaves_;
    RecentAnswers<PcId> recentCallers_; ///< Far fewer, and asked for far more often.
    RecentAnswers<StackId> recentAlone_;

    std::vector<Frame> frames_;
    size_t frameCount_ = 0;
    size_t queuedFrames_ = 0;
    std::array<Queued, batchSize> queue_{};
    size_t queueSize_ = 0;
    std::array<StackId, batchSize> resolved_{};

    FlatMap<Tasks::Identity, ThreadId> threadIds_;
    IdVector<ThreadId, Tasks::Identity> threads_;
    ProfileBuilder own_; ///< Holds the PCs, whose modules are the catalog's, and the stacks.
    StackTable stacks_{own_.profile().stacks};

    IdVector<ThreadId, ThreadId> publishedThreads_;
    IdVector<PcId, PcId> publishedPcs_;
    IdVector<StackId, StackId> publishedStacks_;
    IdVector<StackId, uint32_t> publishedHashes_;
};

} // namespace pclens::perf
