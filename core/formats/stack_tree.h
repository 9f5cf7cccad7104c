#pragma once

#include "core/model/profile.h"
#include "core/support/hash.h"

namespace pclens {

/// Interns all the stacks of a profile, in place of ProfileBuilder::stack(), for readers that walk each from its root.
/// Most nodes of deep stacks then directly follow their parent. Those stay out of the hash table, each look-up in which
/// would miss the processor's caches.
class StackTree {
public:
    explicit StackTree(Profile& profile) : stacks_(profile.stacks) {}

    StackId stack(StackId parent, PcId pc)
    {
        if (parent) {
            const StackId next(parent.index() + size_t{1});
            if (!stacks_.contains(next))
                return stacks_.add({parent, pc});
            if (stacks_[next].parent == parent && stacks_[next].pc == pc)
                return next;
        }
        const auto [entry, isNew] = others_.try_emplace(uint64_t{parent.index()} << 32U | pc.index(), stacks_.size());
        return isNew ? stacks_.add({parent, pc}) : entry->second;
    }

private:
    IdVector<StackId, Stack>& stacks_;
    FlatMap<uint64_t, StackId> others_;
};

} // namespace pclens
