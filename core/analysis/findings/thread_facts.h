#pragma once

#include "core/analysis/findings/run_facts.h"
#include "core/analysis/threads/thread_tracks.h"

namespace pclens {

/// What the rules know about the threads of a run whose switches were recorded. A thread is active while it runs or
/// waits for a CPU, unless it only spins.
struct ThreadFacts {
    explicit ThreadFacts(const RunFacts& facts);

    /// A time in which no thread was active, and the wait whose end ended it.
    struct Stall {
        Interval time{};
        StretchRef wait{};
    };
    /// A time in which one thread was active, and none waited for a lock.
    struct Solo {
        Interval time{};
        uint32_t life = 0;
    };
    /// A sample of work, which is not one of spinning.
    struct Work {
        uint32_t life = 0;
        double time = 0;
        StackId stack{};
        double weight = 0;
    };

    const RunFacts& run;
    ThreadTracks threads;
    const ThreadStates& states = threads.states;
    double wall = 0;
    StateTimes times{}; ///< Of all threads together.
    std::vector<Stall> stalls{};
    std::vector<Solo> solos{};
    double parallel = 0;           ///< The time with several active threads.
    std::vector<double> onCpus{};  ///< By the number of threads on a CPU, the time for which there were so many.
    std::vector<double> wanting{}; ///< The same with those that waited for one.
    /// For each stack, the outermost function on it that several threads were started or sent to run. May be none.
    IdVector<StackId, FunctionId> shared{};

    void forEachWork(const std::function<void(const Work&)>& take) const;
    /// The first frame of that function and line that it was asked for, so that inlined copies count together.
    [[nodiscard]] FrameId lineOf(FrameId frame) const;

private:
    void takeCensus();
    void findSharedFunctions();

    mutable std::map<std::tuple<FunctionId, FileId, uint32_t>, FrameId> lines_;
};

namespace rules {

// threads() asks these in this order.

void lockWaits(const ThreadFacts& facts, std::vector<Finding>& findings);
void imbalance(const ThreadFacts& facts, std::vector<Finding>& findings);
void serialPhase(const ThreadFacts& facts, std::vector<Finding>& findings);
void oversubscribed(const ThreadFacts& facts, std::vector<Finding>& findings);
void waiting(const ThreadFacts& facts, std::vector<Finding>& findings);

} // namespace rules
} // namespace pclens
