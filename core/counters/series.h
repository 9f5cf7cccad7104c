#pragma once

// Metrics over time: per interval of a counter file, or per time slice of a profile.

#include "core/metrics/catalog.h"
#include "core/query/figure.h"
#include "core/support/progress.h"

namespace pclens {

struct Point {
    std::optional<double> value{}; ///< None is a gap.
    std::optional<Interval> interval{};
    bool doubtful = false; ///< It is badly multiplexed, or rests on few samples.
};

struct Series {
    Metric metric;
    Figure overall{};
    std::vector<Point> combined{}; ///< One for each slice.
};

struct SeriesRequest {
    std::vector<Metric> metrics{};
    Scope scope{};
    uint32_t slices = 0; ///< For a profile; 0 chooses a fitting number.
};

struct SeriesSet {
    Dataset dataset;
    Scope scope;
    TimeGrid grid{};
    std::vector<Series> series{};
    Diagnostics diagnostics{};
};

/// Throws Error if the samples have no times.
[[nodiscard]] SeriesSet seriesOf(const Dataset& dataset, const SeriesRequest& request, Progress& progress);

} // namespace pclens
