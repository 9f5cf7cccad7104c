#pragma once

// Which ratios an input offers, which of them look bad, and what each is made of.

#include "core/analysis/baseline.h"
#include "core/analysis/series/series.h"

namespace pclens {

/// The user's metrics, then the built-in ratios that the events allow, then the events and the built-in sums. All have
/// values.
[[nodiscard]] std::vector<Metric> chartableMetrics(const Catalog& catalog);

/// Those of chartableMetrics() to show until the user chooses.
[[nodiscard]] std::vector<Metric> usualMetrics(const Catalog& catalog);

/// A warning for each built-in ratio that is past its warning level in `scope`, and for a counter file a note on each
/// that is so only at times.
[[nodiscard]] Diagnostics ratioWarnings(const Dataset& dataset, const Scope& scope, Progress& progress,
                                        ScanCache* cache = nullptr);

/// A ratio's numerator against its denominator, without constant factors: for each function of a profile, or each
/// interval and CPU of a counter file.
struct Scatter {
    struct Side {
        std::string name;
        std::string unit;
    };
    struct Dot {
        std::string name;
        double denominator = 0;
        double numerator = 0;
        Point ratio{};
        RowId row{};                    ///< Of `functions`.
        std::optional<Change> change{}; ///< In a function's ratio.
    };

    Series ratio; ///< Without points.
    Side numerator{};
    Side denominator{};
    double factor = 1; ///< The ratio is this times the numerator over the denominator.
    std::vector<Dot> dots{};
    std::shared_ptr<const Table> functions{}; ///< Null for a counter file.
    std::shared_ptr<const Changes> changes{}; ///< Null without a baseline.
    std::optional<Change> change{};           ///< In the overall ratio.
};

/// One for each metric of `request` that is a quotient.
[[nodiscard]] std::vector<Scatter> scattersOf(const Dataset& dataset, const SeriesRequest& request, Progress& progress,
                                              const Baseline* baseline = nullptr);

} // namespace pclens
