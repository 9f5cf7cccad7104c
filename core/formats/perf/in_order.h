#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace pclens::perf {

/// One thread's share of a job whose pieces can be worked on at once, but must be merged in order.
class OrderedWorker {
public:
    OrderedWorker() = default;
    OrderedWorker(const OrderedWorker&) = delete;
    OrderedWorker& operator=(const OrderedWorker&) = delete;
    virtual ~OrderedWorker() = default;

    /// Takes the next piece, or returns false. Only one worker is in here at a time.
    virtual bool take() = 0;
    /// Runs beside everything else.
    virtual void work() = 0;
    /// Only one worker is in here at a time, and pieces come in the order in which they were taken.
    virtual void merge() = 0;
};

/// Runs a worker on each core, or fewer for a job of few `pieces`. The first exception ends them all, and comes out.
void runInOrder(size_t pieces, const std::function<std::unique_ptr<OrderedWorker>()>& makeWorker);

} // namespace pclens::perf
