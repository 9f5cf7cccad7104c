#pragma once

#include "core/formats/perf/address_space.h"
#include "core/support/huge_pages.h"

namespace pclens::perf {

/// A cache for answers that hold for a while. It is asked for every frame, so it is as small as it can be: it grows
/// with its contents up to a limit, and the many answers that hold for the same moments share the note of that.
template <class Answer>
class RecentAnswers {
public:
    struct Key {
        uint64_t item = 0;
        uint32_t context = 0;
    };

    [[gnu::always_inline]] void prefetch(Key key) const { __builtin_prefetch(&slots_[homeOf(key)]); }

    /// The answer for `key` at `moment`. If need be, `lookUp` gives it and its Validity.
    template <class LookUp>
    [[gnu::always_inline]] Answer get(Key key, Moment moment, LookUp lookUp)
    {
        const Slot& home = slots_[homeOf(key)];
        const Scope& scope = scopes_[home.scope];
        if (home.item == key.item && scope.context == key.context && scope.validity.contains(moment)) [[likely]]
            return home.answer;
        return search(key, moment, lookUp);
    }

private:
    /// A key may lie in any slot of the aligned group that its home is in.
    static constexpr size_t groupSize = 4;
    static constexpr size_t mostSlots = size_t{1} << 18U;

    struct Scope {
        uint32_t context = 0;
        Validity validity{1, 0};
    };

    struct Slot {
        uint64_t item = 0;
        uint32_t scope = 0; ///< 0 in an empty slot, which holds at no moment.
        Answer answer{};
    };

    [[nodiscard]] size_t homeOf(Key key) const
    {
        return ((key.item + (uint64_t{key.context} << 40U)) * 0x9E3779B97F4A7C15U) >> shift_;
    }

    /// The slot that has `key`, or else an empty one, or else one that has not been used lately.
    Slot& slotFor(Key key)
    {
        for (size_t step = 0;; ++step) {
            Slot& slot = slots_[homeOf(key) ^ step];
            if ((slot.item == key.item && scopes_[slot.scope].context == key.context) || slot.scope == 0 ||
                step + 1 == groupSize)
                return slot;
        }
    }

    template <class LookUp>
    [[gnu::noinline]] Answer search(Key key, Moment moment, LookUp lookUp)
    {
        if (used_ > slots_.size() / 2 && slots_.size() < mostSlots)
            grow();
        Slot& slot = slotFor(key);
        const Scope& scope = scopes_[slot.scope];
        if (slot.item != key.item || scope.context != key.context || !scope.validity.contains(moment)) {
            const auto [answer, validity] = lookUp();
            used_ += slot.scope == 0 ? 1 : 0;
            slot = {key.item, scopeOf(key.context, validity), answer};
        }
        Slot& home = slots_[homeOf(key)];
        std::swap(slot, home);
        return home.answer;
    }

    uint32_t scopeOf(uint32_t context, Validity validity)
    {
        const auto [entry, isNew] =
            scopeIds_.try_emplace({context, validity.first, validity.last}, static_cast<uint32_t>(scopes_.size()));
        if (isNew)
            scopes_.push_back({context, validity});
        return entry->second;
    }

    void grow()
    {
        TableVector<Slot> old(slots_.size() * 2);
        old.swap(slots_);
        --shift_;
        for (const Slot& slot : old) {
            if (slot.scope != 0)
                slotFor({slot.item, scopes_[slot.scope].context}) = slot;
        }
    }

    TableVector<Slot> slots_ = TableVector<Slot>(256);
    int shift_ = std::countl_zero(uint64_t{slots_.size() - 1});
    size_t used_ = 0;
    std::vector<Scope> scopes_ = std::vector<Scope>(1);
    FlatMap<std::tuple<uint32_t, Moment, Moment>, uint32_t> scopeIds_;
};

} // namespace pclens::perf
