#pragma once

#include "core/support/parallel.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace pclens::callgrind {

/// Lets one thread work on items while another still makes them.
template <class Item>
class Handover {
public:
    /// `produce` calls put(), and `consume` calls take() until there is nothing. With one thread they run in turn.
    void run(const std::function<void()>& produce, const std::function<void()>& consume)
    {
        parallelFor(2, [&](size_t index) {
            if (index == 1) {
                consume();
                return;
            }
            try {
                produce();
            } catch (...) {
                close();
                throw;
            }
            close();
        });
    }

    void put(Item item)
    {
        const std::scoped_lock lock(mutex_);
        items_.push_back(std::move(item));
        changed_.notify_one();
    }

    std::optional<Item> take()
    {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return isClosed_ || !items_.empty(); });
        if (items_.empty())
            return std::nullopt;
        Item item = std::move(items_.front());
        items_.pop_front();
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
    bool isClosed_ = false;
};

} // namespace pclens::callgrind
