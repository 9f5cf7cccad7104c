#pragma once

// Loops and pipelines on oneTBB's threads. Only parallel.cpp includes its headers, which are slow to compile.

#include "core/support/progress.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <functional>

namespace pclens {

/// How many threads do the work: PCLENS_THREADS if that is set, or else the cores that the process may run on.
[[nodiscard]] size_t threadCount();

/// Calls `work` for 0 to count - 1 on all cores, starting the indices in order. If one call throws, those not yet
/// started are left out and the exception comes out here.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

/// The stages of a job whose pieces can be worked on at once, but must be merged in order. Each is given the piece's
/// slot: a number below `depth` that no other piece has until this one is merged.
struct Pipeline {
    size_t depth = 1;                   ///< How many pieces may be under way.
    std::function<bool(size_t)> take{}; ///< One piece at a time. Returns false if there is none left.
    std::function<void(size_t)> work = [](size_t) {};
    std::function<void(size_t)> merge{}; ///< One piece at a time, in the order in which they were taken.
};

/// The first exception ends it, and comes out here.
void runPipeline(const Pipeline& pipeline);

/// Runs a pipeline of about so many `pieces` with a Worker(job) in each slot, whose members are the stages.
template <class Worker, class Job>
void runWorkers(size_t pieces, Job& job)
{
    // Each worker fills tables of its own, so more workers than threads would repeat work.
    constexpr size_t mostWorkers = 16;
    constexpr size_t fewestPiecesEach = 4;
    std::deque<Worker> workers;
    while (workers.size() < std::min({threadCount(), mostWorkers, 1 + pieces / fewestPiecesEach}))
        workers.emplace_back(job);
    runPipeline({.depth = workers.size(),
                 .take = [&](size_t slot) { return workers[slot].take(); },
                 .work = [&](size_t slot) { workers[slot].work(); },
                 .merge = [&](size_t slot) { workers[slot].merge(); }});
}

/// Calls `prepare` for 0 to count - 1 on all cores, and the steps that those calls return one at a time, in the order
/// of the indices. Of several failures the one with the lowest index comes out. `progress` counts the steps; `prepare`
/// gets one of its own.
void prepareAndRunInOrder(size_t count, const std::function<std::function<void()>(size_t, Progress&)>& prepare,
                          Progress& progress);

} // namespace pclens
