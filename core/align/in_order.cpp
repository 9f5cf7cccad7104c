#include "core/align/in_order.h"

#include "core/support/parallel.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace pclens {

void prepareAndRunInOrder(size_t count, const std::function<std::function<void()>(size_t, Progress&)>& prepare,
                          Progress& progress)
{
    // The stages of many readers at once would make the user's progress bar jump about, so only cancelling gets
    // through.
    Progress inner;
    const std::jthread relay([&](const std::stop_token& stop) {
        std::mutex own;
        std::unique_lock lock(own);
        std::condition_variable_any never;
        while (!stop.stop_requested() && !progress.cancelled())
            never.wait_for(lock, stop, std::chrono::milliseconds(20), [] { return false; });
        inner.cancel();
    });

    std::mutex mutex;
    std::condition_variable turnTaken;
    size_t turn = 0;
    std::exception_ptr failure;
    parallelFor(count, [&](size_t index) {
        std::function<void()> step;
        try {
            inner.throwIfCancelled();
            step = prepare(index, inner);
        } catch (...) {
            step = [cause = std::current_exception()] { std::rethrow_exception(cause); };
        }
        std::unique_lock lock(mutex);
        turnTaken.wait(lock, [&] { return turn == index || failure; });
        if (failure)
            return;
        try {
            step();
            progress.advance(static_cast<double>(++turn) / static_cast<double>(count));
        } catch (...) {
            failure = std::current_exception();
            inner.cancel();
        }
        turnTaken.notify_all();
    });
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace pclens
