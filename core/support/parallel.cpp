#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace pclens {

void parallelFor(size_t count, const std::function<void(size_t)>& work)
{
    std::atomic<size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (size_t index = next++; index < count && !failed; index = next++)
                work(index);
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (size_t i = 1; i < std::min<size_t>(count, std::thread::hardware_concurrency()); ++i)
            helpers.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace pclens
