#pragma once

// Series and their statistics as sheets, and what pclens stats prints.

#include "core/analysis/series/ratios.h"
#include "core/analysis/series/value_series.h"
#include "core/present/sheet_writers.h"

namespace pclens {

/// A row for each series, with its title and then every figure. The keys are those of csvStats().
[[nodiscard]] Sheet sheetOf(std::vector<SeriesSummary> summaries);

/// Every figure and the histogram of each series; or, of many series and unless `inFull`, a line for each. `width` is
/// as in TextLayout.
[[nodiscard]] std::string textStats(std::span<const SeriesSummary> summaries, bool inFull = false, size_t width = 0);
[[nodiscard]] std::string jsonStats(std::span<const SeriesSummary> summaries, const Diagnostics& warnings);
[[nodiscard]] std::string csvStats(std::span<const SeriesSummary> summaries, char separator = ',');

/// Every value, a line for each slice and place.
[[nodiscard]] std::string csvSeries(const SeriesSet& set);

[[nodiscard]] std::string csvScatters(std::span<const Scatter> scatters);

} // namespace pclens
