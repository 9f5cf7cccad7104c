#pragma once

#include "core/formats/perf/address_space.h"

namespace pclens::perf {

/// A cache of fixed size, which keeps the last answer for each hash of a two-word key. An Answer has a `validity`.
template <class Answer>
class RecentAnswers {
public:
    using Key = std::pair<uint64_t, uint64_t>;

    /// It has at least `capacity` slots, which must be 2 or more.
    explicit RecentAnswers(uint64_t capacity) : slots_(std::bit_ceil(capacity)), shift_(std::countl_zero(capacity - 1))
    {
    }

    void prefetch(Key key) const { __builtin_prefetch(&slots_[indexOf(key)]); }

    /// The answer for `key` at `moment`, from `lookUp` if need be. It is good until the next call.
    template <class LookUp>
    Answer& get(Key key, Moment moment, LookUp lookUp)
    {
        Slot& slot = slots_[indexOf(key)];
        if (slot.key != key || !slot.answer.validity.contains(moment)) [[unlikely]]
            slot = {key, lookUp()};
        return slot.answer;
    }

private:
    struct Slot {
        Key key{};
        Answer answer{.validity = {1, 0}};
    };

    [[nodiscard]] size_t indexOf(Key key) const
    {
        return (key.first * 0x9E3779B97F4A7C15U + key.second * 0xC2B2AE3D27D4EB4FU) >> shift_;
    }

    std::vector<Slot> slots_;
    int shift_;
};

} // namespace pclens::perf
