#pragma once

// Every chart but the distributions, for the window and the command line alike.

#include "core/analysis/chart.h"
#include "core/present/plot.h"
#include "core/support/wording.h"

namespace pclens {

/// What a click on a chart selects: a row of `table` if there is one, and otherwise a stretch of time.
struct ChartTarget {
    std::shared_ptr<const Table> table{};
    RowId row{};
    Term time{};
};

using TargetTest = std::function<bool(const ChartTarget& target)>;

/// A chart's picture, and what its items stand for.
struct ChartPlot {
    Plot plot{};
    /// A bin has several, and an item that cannot be selected has none.
    std::function<std::vector<ChartTarget>(PlotItem item)> targetsOf{};
    /// The items, at any zoom, that have a target which is wanted.
    std::function<std::vector<PlotItem>(const TargetTest& isWanted)> itemsOf{};
    /// Its numbers. `inSight` has the stretch of each panel, or is empty for all of it.
    std::function<std::string(std::span<const Interval> inSight)> csv{};
    /// Where x is time: the slices that a stretch of it touches, and the reverse.
    std::function<Term(Interval x)> timeOf{};
    std::function<Interval(const Term& time)> stretchOf{};
    /// It has the totals and the diagnostics. Null for a distribution.
    std::shared_ptr<const Table> table{};
};

/// Throws Error if the input cannot give such a chart. Histograms come from distributionPlot().
[[nodiscard]] ChartPlot chartPlot(const Dataset& dataset, const ChartRequest& request, Progress& progress,
                                  ScanCache* cache = nullptr);

/// Text from a profile, where a Message is wanted.
[[nodiscard]] inline Message verbatim(std::string text)
{
    return {"%1", {std::move(text)}};
}

/// A stretch without length.
[[nodiscard]] constexpr Interval at(double value)
{
    return {value, value};
}

} // namespace pclens
