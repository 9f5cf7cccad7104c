#pragma once

// What pclens stats prints.

#include "core/analysis/series/ratios.h"
#include "core/analysis/series/value_series.h"

namespace pclens {

/// One figure of a summary. JSON nests it under `group`.
struct SummaryField {
    std::string_view group;
    std::string name;
    std::optional<double> value;
    bool isCount = false;

    [[nodiscard]] std::string flatName() const { return group == "percentiles" ? "p" + name : name; }
};

[[nodiscard]] std::vector<SummaryField> fieldsOf(const SeriesSummary& summary);

/// Every figure and the histogram of each series; or, of many series and unless `inFull`, a line for each.
[[nodiscard]] std::string textStats(std::span<const SeriesSummary> summaries, bool inFull = false);
[[nodiscard]] std::string jsonStats(std::span<const SeriesSummary> summaries, const Diagnostics& warnings);
[[nodiscard]] std::string csvStats(std::span<const SeriesSummary> summaries, char separator = ',');

/// Every value, a line for each slice and place.
[[nodiscard]] std::string csvSeries(const SeriesSet& set);

[[nodiscard]] std::string csvScatters(std::span<const Scatter> scatters);

} // namespace pclens
