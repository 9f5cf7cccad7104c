#include "core/formats/perf/in_order.h"

#include "core/support/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>

namespace pclens::perf {
namespace {

/// Each worker has tables of its own. More workers than this would only add memory, and wait for their turn to merge.
constexpr size_t mostWorkers = 16;
constexpr size_t fewestPiecesEach = 4;

class Turns {
public:
    /// The number of the piece that `worker` took.
    std::optional<size_t> take(OrderedWorker& worker)
    {
        const std::scoped_lock lock(taking_);
        return worker.take() ? std::optional(taken_++) : std::nullopt;
    }

    /// Returns false if another worker has failed.
    bool merge(OrderedWorker& worker, size_t piece)
    {
        std::unique_lock lock(merging_);
        changed_.wait(lock, [&] { return merged_ == piece || failed_; });
        if (failed_)
            return false;
        worker.merge();
        ++merged_;
        lock.unlock();
        changed_.notify_all();
        return true;
    }

    void fail()
    {
        const std::scoped_lock lock(merging_);
        failed_ = true;
        changed_.notify_all();
    }

private:
    std::mutex taking_;
    size_t taken_ = 0;
    std::mutex merging_;
    std::condition_variable changed_;
    size_t merged_ = 0;
    bool failed_ = false;
};

} // namespace

void runInOrder(size_t pieces, const std::function<std::unique_ptr<OrderedWorker>()>& makeWorker)
{
    Turns turns;
    parallelFor(std::min({threadCount(), mostWorkers, 1 + pieces / fewestPiecesEach}), [&](size_t) {
        try {
            const std::unique_ptr<OrderedWorker> worker = makeWorker();
            while (const std::optional<size_t> piece = turns.take(*worker)) {
                worker->work();
                if (!turns.merge(*worker, *piece))
                    return;
            }
        } catch (...) {
            turns.fail();
            throw;
        }
    });
}

} // namespace pclens::perf
