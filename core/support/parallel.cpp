#include "core/support/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <thread>
#include <vector>

namespace pclens {

size_t threadCount()
{
    constexpr long mostThreads = 1024;
    const char* setting = std::getenv("PCLENS_THREADS");
    if (const long wanted = setting ? std::strtol(setting, nullptr, 10) : 0; wanted > 0)
        return static_cast<size_t>(std::min(wanted, mostThreads));
    cpu_set_t cores;
    if (::sched_getaffinity(0, sizeof cores, &cores) == 0)
        return static_cast<size_t>(CPU_COUNT(&cores));
    return std::max(1U, std::thread::hardware_concurrency());
}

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
        for (size_t i = 1; i < std::min(count, threadCount()); ++i)
            helpers.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace pclens
