#pragma once

#include "core/formats/perf/jit_spaces.h"
#include "core/formats/perf/modules.h"
#include "core/formats/perf/recent_answers.h"
#include "core/formats/perf/stack_table.h"
#include "core/formats/perf/survey.h"
#include "core/formats/perf/tasks.h"

namespace pclens::perf {

/// One frame of a sample, as recorded.
struct RawFrame {
    uint64_t address = 0;
    CpuMode mode = CpuMode::Unknown;
    bool returnAddress = false;
};

/// Turns a sample's ids and addresses into the profile's threads and stacks, as of the sample's moment.
///
/// Stacks are resolved in batches. Nearly all the cost is waiting for memory, and a batch waits only once.
class StackResolver {
public:
    StackResolver(Survey& survey, const SymbolOptions& options, const Progress& progress, ProfileBuilder& builder);
    StackResolver(const StackResolver&) = delete;
    StackResolver& operator=(const StackResolver&) = delete;

    const Tasks::Found& task(TaskId id, Moment moment)
    {
        return recentTasks_.get({static_cast<uint32_t>(id.tid), static_cast<uint32_t>(id.pid)}, moment,
                                [&] { return tasks_.find(id, moment, builder_.profile()); });
    }

    [[nodiscard]] AddressSpaces::Found mappingAt(SpaceId space, uint64_t address, Moment moment) const;
    /// `mapping` must have a module.
    [[nodiscard]] const Module& module(const Mapping& mapping) const { return modules_[mapping.module]; }

    /// Adds a frame to the stack that is being queued, whose leaf comes first.
    void addFrame(RawFrame frame, SpaceId userSpace)
    {
        // The mode picks the space, not the address: old kernel mappings cover user space too.
        const SpaceId otherSpace = frame.mode == CpuMode::Kernel ? kernel_ : nowhere_;
        const SpaceId space = frame.mode == CpuMode::User ? userSpace : otherSpace;
        const bool kernel = frame.mode == CpuMode::Kernel || frame.mode == CpuMode::GuestKernel;
        Frame& queued = frames_.emplace_back();
        queued.key = {frame.address, uint64_t{space.index()} << flagBits | (kernel ? kernelFlag : 0) |
                                         (frame.returnAddress ? returnFlag : 0)};
        recentPcs_.prefetch(queued.key);
    }

    /// Queues the frames added since the last call as one stack. Without any, it is an unknown PC.
    void endStack(CpuMode mode, Moment moment)
    {
        if (frames_.size() == (queue_.empty() ? 0 : queue_.back().end))
            frames_.push_back(
                {{0, uint64_t{nowhere_.index()} << flagBits | (mode == CpuMode::Kernel ? kernelFlag : 0)}});
        Queued& queued = queue_.emplace_back();
        queued.end = frames_.size();
        queued.moment = moment;
    }

    /// Empties the queue, and gives its stacks in order. They are good until the next call.
    std::span<const StackId> resolve();

private:
    static constexpr unsigned flagBits = 2;
    static constexpr uint64_t kernelFlag = 1;
    static constexpr uint64_t returnFlag = 2;

    struct Frame {
        std::pair<uint64_t, uint64_t> key{}; ///< The address; the space and the flags.
        PcId pc{};
        uint64_t hash = 0; ///< Of the stack that ends here.
    };

    struct Queued {
        size_t end = 0; ///< In `frames_`.
        Moment moment = 0;
    };

    struct FoundPc {
        PcId pc{};
        StackId alone{}; ///< The stack of this PC without a parent, once it is needed.
        Validity validity{};
    };

    void replay(const std::vector<SideRecord>& sideBand);
    void add(const Mmap& mmap, Moment moment);
    FoundPc lookUp(const Frame& frame, Moment moment);
    StackId findPcs(std::span<Frame> frames, Moment moment);

    ProfileBuilder& builder_;
    ModuleCatalog modules_;
    AddressSpaces spaces_;
    JitSpaces jit_;
    Tasks tasks_{spaces_};
    SpaceId kernel_ = spaces_.create();
    SpaceId nowhere_ = spaces_.create(); ///< For guests and the hypervisor: it stays empty.
    RecentAnswers<Tasks::Found> recentTasks_;
    RecentAnswers<FoundPc> recentPcs_;
    StackTable stacks_{builder_.profile().stacks};
    std::vector<Frame> frames_;
    std::vector<Queued> queue_;
    std::vector<StackId> resolved_;
};

} // namespace pclens::perf
