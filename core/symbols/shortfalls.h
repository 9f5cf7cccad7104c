#pragma once

#include "core/symbols/module_code.h"

namespace pclens::symbols {

using SamplesByStack = IdVector<StackId, uint64_t>;

[[nodiscard]] SamplesByStack countSamples(const Profile& profile);

/// Adds to `code` one diagnostic for each kind of shortfall, which names the most sampled modules that have it.
void reportShortfalls(const Job& job, const IdVector<ModuleId, std::vector<Shortfall>>& shortfalls,
                      const SamplesByStack& byStack, CodeMap& code);

} // namespace pclens::symbols
