#include "core/support/parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <cstdlib>
#include <utility>
#include <vector>

namespace pclens {
namespace {

/// Stands around all work that oneTBB starts or waits for.
class InParallel {
public:
    InParallel()
    {
        ++order;
        ++depth;
    }
    InParallel(const InParallel&) = delete;
    InParallel& operator=(const InParallel&) = delete;
    ~InParallel()
    {
        --depth;
        ++order;
    }

    [[nodiscard]] static bool isThisThread() { return depth > 0; }

private:
    /// oneTBB is not built with ThreadSanitizer, which otherwise cannot see what happens before what.
    static inline std::atomic<unsigned> order = 0;
    static inline thread_local unsigned depth = 0;
};

/// An inner loop stays in the arena of the outer one, so that the threads that have run out of outer work help with it.
/// Isolated, a thread that waits for it takes up no outer work. In a context of its own, it is never cut short without
/// an exception because other work has failed.
void runOnThreads(const std::function<void(tbb::task_group_context&)>& run)
{
    const bool isInner = InParallel::isThisThread();
    tbb::task_group_context context(tbb::task_group_context::isolated);
    const InParallel scope;
    if (isInner) {
        tbb::this_task_arena::isolate([&] { run(context); });
        return;
    }
    const size_t threads = threadCount();
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(static_cast<int>(threads)).execute([&] { run(context); });
}

} // namespace

size_t threadCount()
{
    constexpr long mostThreads = 256; // oneTBB may refuse more.
    const char* setting = std::getenv("PCLENS_THREADS");
    const long wanted = setting ? std::strtol(setting, nullptr, 10) : 0;
    return static_cast<size_t>(wanted > 0 ? std::min(wanted, mostThreads) : tbb::info::default_concurrency());
}

void parallelFor(size_t count, const std::function<void(size_t)>& work)
{
    if (count == 1)
        work(0);
    if (count <= 1)
        return;
    // Callers put their longest work first, and oneTBB would start in the middle.
    std::atomic<size_t> next = 0;
    const auto workOnNext = [&](size_t) {
        const InParallel scope;
        work(next++);
    };
    runOnThreads([&](tbb::task_group_context& context) {
        tbb::parallel_for(size_t{0}, count, workOnNext, tbb::simple_partitioner(), context);
    });
}

void runPipeline(const Pipeline& pipeline)
{
    size_t taken = 0;
    const auto take = [&](tbb::flow_control& control) {
        const InParallel scope;
        const size_t slot = taken++ % pipeline.depth;
        if (!pipeline.take(slot))
            control.stop();
        return slot;
    };
    const auto work = [&](size_t slot) {
        const InParallel scope;
        pipeline.work(slot);
        return slot;
    };
    const auto merge = [&](size_t slot) {
        const InParallel scope;
        pipeline.merge(slot);
    };
    runOnThreads([&](tbb::task_group_context& context) {
        tbb::parallel_pipeline(pipeline.depth,
                               tbb::make_filter<void, size_t>(tbb::filter_mode::serial_in_order, take) &
                                   tbb::make_filter<size_t, size_t>(tbb::filter_mode::parallel, work) &
                                   tbb::make_filter<size_t, void>(tbb::filter_mode::serial_in_order, merge),
                               context);
    });
}

void prepareAndRunInOrder(size_t count, const std::function<std::function<void()>(size_t, Progress&)>& prepare,
                          Progress& progress)
{
    // The stages of many readers at once would make the user's progress bar jump about.
    Progress inner(&progress);
    std::vector<size_t> indices(threadCount());
    std::vector<std::function<void()>> steps(indices.size());
    size_t next = 0;
    const auto work = [&](size_t slot) {
        try {
            steps[slot] = prepare(indices[slot], inner);
        } catch (...) {
            steps[slot] = [cause = std::current_exception()] { std::rethrow_exception(cause); };
        }
    };
    const auto merge = [&](size_t slot) {
        try {
            std::exchange(steps[slot], {})();
            progress.advance(static_cast<double>(indices[slot] + 1) / static_cast<double>(count));
        } catch (...) {
            inner.cancel();
            throw;
        }
    };
    const auto take = [&](size_t slot) { return (indices[slot] = next++) < count; };
    runPipeline({.depth = steps.size(), .take = take, .work = work, .merge = merge});
}

} // namespace pclens
