#pragma once

#include "core/analysis/balance.h"

namespace pclens {

inline constexpr uint32_t noMember = std::numeric_limits<uint32_t>::max();

struct Membership {
    std::vector<Member> members{};
    IdVector<ThreadId, uint32_t> ofThread{}; ///< An index into `members`, or noMember.
};

/// Every source, or every process or thread that has a sample of any event, in the order of the input; less those that
/// `where` rules out whatever they ran. One that is renamed or goes on after an exec is one member, under the name with
/// the most samples.
[[nodiscard]] Membership membersOf(const Profile& profile, Key over, const PcFilter& where);

} // namespace pclens
