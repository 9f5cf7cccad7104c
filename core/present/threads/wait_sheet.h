#pragma once

#include "core/analysis/threads/thread_tracks.h"
#include "core/present/sheet.h"

namespace pclens {

struct Baseline;

/// Who waits for whom, a row for each pair.
struct WaitTable {
    Dataset dataset;
    std::vector<WaitPair> pairs{};
    /// With a baseline, the mean time in its runs for each pair. They are matched by names, since lines move. The pairs
    /// that only the baseline has come last, without a site, and `places` names theirs.
    std::vector<std::optional<double>> before{};
    std::vector<std::string> places{};
};

/// `baseline` may be null.
[[nodiscard]] WaitTable waitTableOf(const Dataset& dataset, const Scope& scope, const Baseline* baseline,
                                    Progress& progress, ScanCache* cache);
[[nodiscard]] Sheet sheetOf(const std::shared_ptr<const WaitTable>& table);

} // namespace pclens
