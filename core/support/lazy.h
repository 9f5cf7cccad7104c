#pragma once

#include <memory>
#include <mutex>

namespace pclens {

/// A value that is worked out from its owner when a thread first asks for it. A copy starts without it, since the
/// owner's copy may be changed.
template <class Value>
class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy& /*other*/) noexcept {}
    ~Lazy() = default;

    Lazy& operator=(const Lazy& other) noexcept
    {
        if (this != &other)
            value_.reset();
        return *this;
    }

    template <class Make>
    [[nodiscard]] const Value& get(Make make) const
    {
        const std::scoped_lock lock(mutex_);
        if (!value_)
            value_ = std::make_shared<const Value>(make());
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const Value> value_; ///< Unlike unique_ptr, it needs no complete type.
};

} // namespace pclens
