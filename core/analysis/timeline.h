#pragma once

#include "core/query/run_query.h"

namespace pclens {

/// One thread, process or CPU.
struct Track {
    RowId row;                      ///< Its children are its slices of time.
    std::vector<uint64_t> losses{}; ///< When records were lost, in nanoseconds from the first sample.
};

/// A metric over time, on a track for each thread, process or CPU, the busiest first.
struct Timeline {
    Table table;
    std::vector<Track> tracks{};
    std::vector<uint64_t> losses{}; ///< All of them, as in Track.
    double peak = 0;                ///< The value that fills the height of a track.
};

/// The scope's time range is the timeline's.
[[nodiscard]] Timeline makeTimeline(const Dataset& dataset, const Metric& metric, const Scope& scope, Key by,
                                    Progress& progress, ScanCache* cache = nullptr);

} // namespace pclens
