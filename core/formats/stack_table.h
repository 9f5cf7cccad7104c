#pragma once

#include "core/model/profile.h"
#include "core/support/huge_pages.h"

namespace pclens {

/// Interns stacks in place of ProfileBuilder::stack(), which waits for memory at every frame because it needs the
/// parent's id to find the child. Here a stack is placed by the hash of all its PCs, so the places of many frames are
/// known beforehand and are fetched together.
class StackTable {
public:
    explicit StackTable(IdVector<StackId, Stack>& stacks) : stacks_(stacks) {}

    /// The hash of the stack on which one with the hash `parent` (0 for none) called `pc`.
    [[nodiscard]] static uint32_t hash(uint32_t parent, PcId pc)
    {
        return static_cast<uint32_t>(((uint64_t{pc.index() + 1} << 32U | parent) * 0x9E3779B97F4A7C15U) >> 32U);
    }

    /// GCC takes a function that only prefetches for one without effect, and drops calls that it has not inlined.
    [[gnu::always_inline]] void prefetch(uint32_t hash) const { __builtin_prefetch(&slots_[hash & mask_]); }

    [[gnu::always_inline]] StackId intern(StackId parent, PcId pc, uint32_t hash)
    {
        Slot& slot = find(parent, pc, hash);
        if (slot.id)
            return slot.id;
        const StackId id = stacks_.add({parent, pc});
        slot = {parent, pc, id, hash};
        if (id.index() > mask_ / 2) [[unlikely]]
            grow();
        return id;
    }

    void clear()
    {
        stacks_.resize(0);
        std::ranges::fill(slots_, Slot());
    }

private:
    struct Slot {
        StackId parent{};
        PcId pc{};
        StackId id{};
        uint32_t hash = 0;
    };

    /// The slot that holds a stack, or the empty one where it belongs.
    Slot& find(StackId parent, PcId pc, uint32_t hash)
    {
        for (size_t index = hash;; ++index) {
            Slot& slot = slots_[index & mask_];
            if ((slot.pc == pc && slot.parent == parent) || !slot.id)
                return slot;
        }
    }

    [[gnu::noinline]] void grow()
    {
        TableVector<Slot> old(slots_.size() * 2);
        old.swap(slots_);
        mask_ = slots_.size() - 1;
        for (const Slot& slot : old) {
            if (slot.id)
                find(slot.parent, slot.pc, slot.hash) = slot;
        }
    }

    IdVector<StackId, Stack>& stacks_;
    TableVector<Slot> slots_ = TableVector<Slot>(256);
    size_t mask_ = slots_.size() - 1;
};

} // namespace pclens
