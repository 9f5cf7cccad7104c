#pragma once

#include "core/symbols/module_code.h"

namespace pclens::symbols {

struct SampleCounts {
    /// For each event, its samples with those of one stack joined, their weights without sign. It has none where that
    /// would not make them far fewer.
    IdVector<EventId, Samples> joined{};
    IdVector<PcId, uint64_t> ofPcs{};
};

[[nodiscard]] SampleCounts countSamples(const Profile& profile);

/// Adds to `code` one diagnostic for each kind of shortfall, which names the most sampled modules that have it.
void reportShortfalls(const Job& job, const IdVector<ModuleId, std::vector<Shortfall>>& shortfalls,
                      const SampleCounts& samples, CodeMap& code);

} // namespace pclens::symbols
