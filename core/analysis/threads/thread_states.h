#pragma once

#include "core/model/waits.h"
#include "core/stats/interval.h"
#include "core/support/progress.h"

#include <span>

namespace pclens {

class ScanCache;

/// Those from Lock to Other are in the order of WaitKind.
enum class ThreadState : uint8_t { Running, Spinning, Lock, Io, Sleep, Join, Preempted, Other, Unknown };
inline constexpr size_t threadStateCount = 9;

[[nodiscard]] constexpr ThreadState stateOf(WaitKind kind)
{
    return static_cast<ThreadState>(static_cast<size_t>(ThreadState::Lock) + static_cast<size_t>(kind));
}
[[nodiscard]] constexpr bool isOnCpu(ThreadState state)
{
    return state <= ThreadState::Spinning;
}
[[nodiscard]] constexpr bool isOffCpu(ThreadState state)
{
    return !isOnCpu(state) && state != ThreadState::Unknown;
}
[[nodiscard]] constexpr bool isBlocked(ThreadState state)
{
    return isOffCpu(state) && state != ThreadState::Preempted;
}

/// Nanoseconds in each state.
struct StateTimes : std::array<double, threadStateCount> {
    [[nodiscard]] double& operator[](ThreadState state) { return data()[static_cast<size_t>(state)]; }
    [[nodiscard]] double operator[](ThreadState state) const { return data()[static_cast<size_t>(state)]; }
    [[nodiscard]] double sum() const;
};

/// A thread's time in one state. It lasts until the next one starts.
struct Stretch {
    static constexpr uint32_t none = UINT32_MAX;

    uint64_t start = 0;    ///< In nanoseconds from the first sample.
    uint32_t index = none; ///< Off the CPU, that of the wait among the samples; on it, that of a stack.
    ThreadState state = ThreadState::Unknown;
};

/// One thread, under all its names.
struct ThreadLife {
    ThreadId thread{}; ///< With its last name.
    /// They leave no gaps. There are at least two, of which the last only says where the life ends.
    std::vector<Stretch> stretches{};
    StateTimes times{};
    FunctionId entry{}; ///< The outermost own function that it runs, if any.

    [[nodiscard]] uint64_t start() const { return stretches.front().start; }
    [[nodiscard]] uint64_t end() const { return stretches.back().start; }
    [[nodiscard]] uint64_t lengthOf(size_t stretch) const
    {
        return stretches[stretch + 1].start - stretches[stretch].start;
    }
    /// The stretch that holds `time`, or else the nearest.
    [[nodiscard]] size_t stretchAt(double time) const;
};

/// Names a stretch of a thread.
struct StretchRef {
    uint32_t life = 0;
    uint32_t stretch = 0;

    bool operator==(const StretchRef&) const = default;
};

/// What each thread did at each moment.
struct ThreadStates {
    Dataset dataset;
    EventId clock{}; ///< Its samples show what ran. May be none.
    EventId waits{}; ///< May be none.
    std::vector<ThreadLife> lives{};
    IdVector<ThreadId, uint32_t> lifeOf{};   ///< Stretch::none for a thread without one.
    IdVector<StackId, bool> spins{};         ///< See spinningStacks().
    IdVector<StackId, FunctionId> entries{}; ///< The outermost own function on each stack.
    std::vector<Site> wakerSites{};          ///< See wakerSitesOf().

    [[nodiscard]] const Profile& profile() const { return *dataset.profile; }
    /// Whether switches were recorded. Otherwise a thread is known to run only around its samples.
    [[nodiscard]] bool hasSwitches() const { return !profile().watched.empty(); }
    /// Whether it was recorded who ends a wait, even if nobody did.
    [[nodiscard]] bool hasWakeUps() const;
    [[nodiscard]] const Stretch& operator[](StretchRef at) const { return lives[at.life].stretches[at.stretch]; }
    /// None if it was not recorded.
    [[nodiscard]] StackId stackOf(const Stretch& stretch) const;
    /// An index into the values of the key waker; 0 if none is known.
    [[nodiscard]] uint32_t wakerOf(const Stretch& stretch) const;
    /// The last stretch of the life that ends last after `from` and before `to`.
    [[nodiscard]] std::optional<StretchRef> lastEndWithin(uint64_t from, uint64_t to) const;
    /// What the thread that ended a wait was doing as it did so. The kernel stops recording a thread before its exit
    /// wakes anyone, so for a join without a waker it is the last thread that ended just before.
    [[nodiscard]] std::optional<StretchRef> wakeUpOf(StretchRef wait) const;
    /// The next link of a chain: the last time that the waker of `wait` was blocked itself.
    [[nodiscard]] std::optional<StretchRef> waitBehind(StretchRef wait) const;
};

/// The profile must have times. No filter changes the states, so the profile's `cache`, if given, keeps them.
[[nodiscard]] std::shared_ptr<const ThreadStates> threadStatesOf(const Dataset& dataset, Progress& progress,
                                                                 ScanCache* cache = nullptr);

/// The stretches of one life, with those on the CPU cut at each sample and given its stack.
[[nodiscard]] std::vector<Stretch> sampledStretches(const ThreadStates& states, uint32_t life);

/// The time that some lives spent in each of `count` equal parts of `span`.
[[nodiscard]] std::vector<StateTimes> timesAcross(const ThreadStates& states, std::span<const uint32_t> lives,
                                                  Interval span, size_t count);

} // namespace pclens
