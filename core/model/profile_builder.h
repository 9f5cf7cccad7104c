#pragma once

#include "core/model/profile.h"
#include "core/support/hash.h"

#include <map>

namespace pclens {

/// How readers make a Profile. It interns modules, PCs and stacks; the rest is added to profile() directly.
class ProfileBuilder {
public:
    [[nodiscard]] Profile& profile() { return profile_; }

    ModuleId module(const Module& module);

    PcId pc(const Pc& pc)
    {
        const uint64_t flags = (pc.kernel ? 1U : 0U) | (pc.returnAddress ? 2U : 0U);
        const auto [entry, isNew] =
            pcs_.try_emplace({pc.address, uint64_t{pc.module.index()} << 2U | flags}, profile_.pcs.size());
        return isNew ? profile_.pcs.add(pc) : entry->second;
    }

    /// The stack on which `parent` called `pc`. An outermost frame has no parent.
    StackId stack(StackId parent, PcId pc)
    {
        const auto [entry, isNew] =
            stacks_.try_emplace(uint64_t{parent.index()} << 32U | pc.index(), profile_.stacks.size());
        return isNew ? profile_.stacks.add({parent, pc}) : entry->second;
    }

    [[nodiscard]] Profile finish() &&;

private:
    Profile profile_;
    std::map<std::tuple<ModuleKind, std::string, std::string, std::string, uint64_t, int32_t, Addressing, bool>,
             ModuleId>
        modules_;
    FlatMap<std::tuple<uint64_t, uint64_t>, PcId> pcs_;
    FlatMap<uint64_t, StackId> stacks_;
};

} // namespace pclens
