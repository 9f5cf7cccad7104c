#pragma once

#include "core/support/parallel.h"

#include <condition_variable>
#include <deque>
#include <limits>
#include <mutex>
#include <optional>

namespace pclens::callgrind {

/// Lets one thread work on items while another still makes them.
template <class Item>
class Handover {
public:
    Handover() = default;
    /// put() waits while `limit` items are there, so this needs two threads.
    explicit Handover(size_t limit) : limit_(limit) {}

    /// `produce` calls put(), and `consume` calls take() until there is nothing. With one thread they run in turn.
    void run(const std::function<void()>& produce, const std::function<void()>& consume)
    {
        parallelFor(2, [&](size_t index) {
            try {
                (index == 0 ? produce : consume)();
            } catch (...) {
                close();
                throw;
            }
            close();
        });
    }

    /// Returns false if `consume` has failed.
    bool put(Item item)
    {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return isClosed_ || items_.size() < limit_; });
        if (isClosed_)
            return false;
        items_.push_back(std::move(item));
        changed_.notify_one();
        return true;
    }

    std::optional<Item> take()
    {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return isClosed_ || !items_.empty(); });
        if (items_.empty())
            return std::nullopt;
        Item item = std::move(items_.front());
        items_.pop_front();
        changed_.notify_one();
        return item;
    }

private:
    void close()
    {
        const std::scoped_lock lock(mutex_);
        isClosed_ = true;
        changed_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    size_t limit_ = std::numeric_limits<size_t>::max();
    bool isClosed_ = false;
};

} // namespace pclens::callgrind
