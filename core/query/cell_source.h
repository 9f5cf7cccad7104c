#pragma once

#include "core/query/sample_scan.h"
#include "core/query/table.h"

namespace pclens {

/// Where the cells of a table come from. Samples, counts and timings add up, so they are scanned and summed. A counter
/// file's readings must be paired first. Code outside the sources asks only for Capabilities.
struct CellSource {
    /// The rows and their cells, in any order.
    Table (*table)(const Dataset& dataset, Query query, Progress& progress, ScanCache& cache);
    /// As sliceTime().
    TimeGrid (*slices)(const Profile& profile, const PcFilter& where, const std::vector<Metric>& metrics,
                       uint32_t count);
};

[[nodiscard]] const CellSource& cellSourceOf(const Profile& profile);

// What the sources are made of.
[[nodiscard]] Table tableOfSums(const Dataset& dataset, Query query, Progress& progress, ScanCache& cache);
[[nodiscard]] Table tableOfReadings(const Dataset& dataset, Query query, Progress& progress, ScanCache& cache);
[[nodiscard]] TimeGrid evenSlices(const Profile& profile, const PcFilter& where, const std::vector<Metric>& metrics,
                                  uint32_t count);

} // namespace pclens
