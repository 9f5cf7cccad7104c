#pragma once

// Any input as plain lists of values: timings as they were measured, a counter file's intervals, a profile's slices.

#include "core/analysis/series/series.h"
#include "core/stats/statistics.h"

namespace pclens {

struct Baseline;

/// The statistics of one series.
struct SeriesSummary {
    std::string name;
    std::string unit{};
    bool fraction = false;
    std::optional<Statistics> statistics{}; ///< None if it has no value at all.
    std::optional<double> overall{};        ///< The metric on the sums.
    size_t gaps = 0;
    size_t doubtful = 0;
    std::optional<double> warningLevel{};
    bool higherIsBetter = false;
    std::string ratioUnit{}; ///< Like "MPKI". It is named once, not after each value.
    std::string metric{};
    std::string subject{}; ///< What timings measured, if the input names it.
    Message per{};         ///< What each value is of, like "time slice of 20 ms".

    /// The name with that unit.
    [[nodiscard]] std::string title() const { return ratioUnit.empty() ? name : name + " (" + ratioUnit + ")"; }
    /// The unit that formatValue() takes.
    [[nodiscard]] std::string shownUnit() const { return fraction ? "%" : unit; }

    /// A value of this series as people write it, with digits enough to show its spread; or a dash.
    [[nodiscard]] std::string text(std::optional<double> value) const;
};

/// A list of values, and where they come from.
struct ValueSeries {
    SeriesSummary summary;        ///< Without statistics.
    std::vector<double> values{}; ///< Finite, and in the order of the run.
    size_t skipped = 0;           ///< How many came before them.
    /// For each value, its row of `table` if there is one, or else its slice of `grid`. Empty for single measurements.
    std::vector<uint32_t> sources{};
    TimeGrid grid{};
    std::shared_ptr<const Table> table{};
    size_t metric = 0; ///< Its place among those that were asked for.
};

/// The series of one input.
struct ValueSet {
    std::vector<ValueSeries> series{};
    Diagnostics diagnostics{};
};

/// Leaves out the first `skip` values of each series of timings that pass the filters, or else as many slices.
/// Each metric gets the slices that suit it, so its values never depend on which others are asked for.
/// Throws Error for samples without times.
[[nodiscard]] ValueSet valueSetOf(const Dataset& dataset, const SeriesRequest& request, size_t skip, Progress& progress,
                                  ScanCache* cache = nullptr);

/// The values that the baseline's runs give for `series`, which `request` and `skip` gave, on slices as long and in the
/// same unit. Throws Error if they have none.
[[nodiscard]] ValueSeries baselineValuesOf(const ValueSeries& series, SeriesRequest request, size_t skip,
                                           const Baseline& baseline, Progress& progress);

/// Keeps the series whose name, metric or subject matches one of `globs`, or all if there is no glob. Throws Error for
/// a glob that matches nothing.
void keepMatching(ValueSet& set, const std::vector<std::string>& globs);

/// `bins` is as for histogramOf().
[[nodiscard]] std::vector<SeriesSummary> summariesOf(std::vector<ValueSeries> series, size_t bins = 0);

} // namespace pclens
