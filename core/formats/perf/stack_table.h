#pragma once

#include "core/model/profile.h"

namespace pclens::perf {

/// Interns stacks in place of ProfileBuilder::stack(), which waits for memory at every frame because it needs the
/// parent's id to find the child. Here a stack is placed by the hash of all its PCs, so the places of many frames are
/// known beforehand and are fetched together.
class StackTable {
public:
    explicit StackTable(IdVector<StackId, Stack>& stacks) : stacks_(stacks) {}

    /// The hash of the stack on which one with the hash `parent` (0 for none) called `pc`.
    [[nodiscard]] static uint64_t hash(uint64_t parent, PcId pc)
    {
        const uint64_t mixed = (parent + pc.index() + 1) * 0x9E3779B97F4A7C15U;
        return mixed ^ (mixed >> 32U);
    }

    void prefetch(uint64_t hash) const { __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]); }

    StackId intern(StackId parent, PcId pc, uint64_t hash)
    {
        Slot& slot = find(parent, pc, static_cast<uint32_t>(hash));
        if (slot.id)
            return slot.id;
        const StackId id = stacks_.add({parent, pc});
        slot = {parent, pc, id, static_cast<uint32_t>(hash)};
        if (stacks_.size() > slots_.size() / 2)
            grow();
        return id;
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
            Slot& slot = slots_[index & (slots_.size() - 1)];
            if ((slot.pc == pc && slot.parent == parent) || !slot.id)
                return slot;
        }
    }

    void grow()
    {
        std::vector<Slot> old(slots_.size() * 2);
        old.swap(slots_);
        for (const Slot& slot : old) {
            if (slot.id)
                find(slot.parent, slot.pc, slot.hash) = slot;
        }
    }

    IdVector<StackId, Stack>& stacks_;
    std::vector<Slot> slots_ = std::vector<Slot>(256);
};

} // namespace pclens::perf
