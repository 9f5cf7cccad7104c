#pragma once

// Metrics over time: per interval of a counter file, or per time slice of a profile.

#include "core/analysis/series/point_grid.h"
#include "core/metrics/catalog.h"
#include "core/query/figure.h"
#include "core/support/progress.h"

namespace pclens {

class ScanCache;

/// One metric over time.
struct Series {
    Metric metric;
    Builtin builtin{}; ///< Its unit and warning level, if it is a built-in metric.
    Figure overall{};
    std::vector<Point> combined{}; ///< One for each slice.
    /// A row for each of SeriesSet::places; or just the combined one if no place has any point, as for a socket's event
    /// over its CPUs'.
    PointGrid rows{};
    bool isCombined = true;

    /// `place` is an index into SeriesSet::places.
    [[nodiscard]] Point at(size_t place, size_t slice) const { return isCombined ? Point() : rows.at(place, slice); }
    /// Whether `value` lies on the bad side of the warning level.
    [[nodiscard]] bool warnsOf(std::optional<double> value) const;
};

/// Which values to work out.
struct SeriesRequest {
    std::vector<Metric> metrics{};
    Scope scope{};
    bool perPlace = false; ///< Also keep CPUs apart, or whatever else a counter file does.
    uint32_t slices = 0;   ///< For a profile; 0 chooses a fitting number.
    /// In nanoseconds, in place of `slices`, so that two runs' sums compare. A shorter rest at the end is left out.
    uint64_t sliceWidth = 0;
    /// For valueSetOf(): a value for each row of this key, in place of the input's own values.
    std::optional<Key> by{};
};

/// Several metrics on the same slices.
struct SeriesSet {
    Dataset dataset;
    Scope scope;
    TimeGrid grid{};
    /// Like "CPU 3" or "S0". Empty unless they were asked for and the input has several.
    std::vector<std::string> places{};
    std::vector<Series> series{};
    Diagnostics diagnostics{};

    /// The index in Profile::intervals of a counter file's slice.
    [[nodiscard]] size_t intervalOf(size_t slice) const;
    /// Whether each slice is a whole run, so that time means little.
    [[nodiscard]] bool ofRuns() const;
    /// What a value is per, like "time slice of 20 ms".
    [[nodiscard]] Message per(const Series& one) const;
};

/// Throws Error if the samples have no times.
[[nodiscard]] SeriesSet seriesOf(const Dataset& dataset, const SeriesRequest& request, Progress& progress,
                                 ScanCache* cache = nullptr);

} // namespace pclens
