#pragma once

// Choosing among the series of an input, and the table of their statistics.

#include "core/present/charts/distribution_plot.h"

namespace pclens {

/// Which series to find, which of them to draw, and how.
struct SeriesChoice {
    SeriesRequest request{};
    size_t skip = 0;
    std::string keys{}; ///< Lines from keysOf().
    /// If they name no series, the first with several values is drawn; if possible, of the metric at this index.
    size_t usual = 0;
    bool drawsAll = false; ///< Whatever `keys` says.
    DistributionStyle style{};
    std::shared_ptr<const Baseline> baseline{};
};

/// The series of an input, and the picture of some of them.
struct ChosenSeries {
    std::shared_ptr<const ValueSet> set{};
    std::vector<size_t> chosen{};     ///< Indices into the set, in the order of their colours.
    std::vector<DrawnSeries> drawn{}; ///< Those, each followed by the baseline's if it has one.
    DistributionPlot chart{};
};

/// `before`, if given, is the result for the same request, `skip` and baseline. It saves finding and sorting the values
/// again. Throws Error if there are none.
[[nodiscard]] ChosenSeries chooseSeries(const Dataset& dataset, const SeriesChoice& choice, const ChosenSeries* before,
                                        Progress& progress, ScanCache* cache = nullptr);

/// Names series in a session, a line for each.
[[nodiscard]] std::string keysOf(const ValueSet& set, std::span<const size_t> indices);
/// Whether one of those lines is of this metric.
[[nodiscard]] bool namesMetric(const std::string& keys, const Metric& metric);

/// The statistics as sheetOf() has them, for reading: the usual figures come first, and bad values have a ⚠.
[[nodiscard]] Sheet statisticsSheet(const std::vector<SeriesSummary>& summaries);

} // namespace pclens
