#pragma once

// What pclens stats prints.

#include "core/counters/series.h"
#include "core/stats/statistics.h"

namespace pclens {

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
    std::string ratioUnit{}; ///< Like "MPKI". It is named once, not after each value.

    /// The name with that unit.
    [[nodiscard]] std::string title() const { return ratioUnit.empty() ? name : name + " (" + ratioUnit + ")"; }

    /// A value of this series as people write it, or a dash.
    [[nodiscard]] std::string text(std::optional<double> value) const;
};

/// `bins` is as for histogramOf().
[[nodiscard]] std::vector<SeriesSummary> summariesOf(const SeriesSet& set, size_t bins = 0);

[[nodiscard]] std::string textStats(std::span<const SeriesSummary> summaries);
[[nodiscard]] std::string jsonStats(std::span<const SeriesSummary> summaries, const Diagnostics& warnings);
[[nodiscard]] std::string csvStats(std::span<const SeriesSummary> summaries, char separator = ',');

} // namespace pclens
