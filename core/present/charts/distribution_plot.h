#pragma once

// The histogram, the cumulative curve and the run order of any lists of values.

#include "core/analysis/series/indexed_values.h"
#include "core/present/charts/chart_plot.h"
#include "core/present/sheet.h"

namespace pclens {

/// A figure of a series that its picture can show.
enum class Marker : uint8_t { Mean, Median, Mode, First, ExpectedCount };

inline constexpr std::array allMarkers{Marker::Mean, Marker::Median, Marker::Mode, Marker::First,
                                       Marker::ExpectedCount};

/// How lists of values are drawn.
struct DistributionStyle {
    enum class Kind : uint8_t { Bars, Cumulative, Order };

    Kind kind = Kind::Bars;
    size_t bins = 0;        ///< 0 for ceil(√count) of the longest list.
    bool logValues = false; ///< The bins are then equal on that axis, and values of 0 or less are left out.
    bool logCounts = false; ///< The cumulative curve then shows the tail: the share at or above each value.
    bool apart = false;     ///< Each metric has a panel, even where units are equal.
    std::array<bool, allMarkers.size()> markers{true, true, true, true, true};

    [[nodiscard]] bool shows(Marker marker) const { return markers.at(static_cast<size_t>(marker)); }

    /// "cumulative" or "order"; any other word gives bars.
    [[nodiscard]] static Kind kindNamed(std::string_view word)
    {
        if (word == "order")
            return Kind::Order;
        return word == "cumulative" ? Kind::Cumulative : Kind::Bars;
    }
};

/// More series than this cannot be told apart in one picture.
inline constexpr size_t mostSeries = 12;

/// A series to draw.
struct DrawnSeries {
    std::shared_ptr<const IndexedValues> values{};
    bool ofBaseline = false; ///< It is drawn faintly, in the colour of the series before it.
};

/// Overlays of series, with the numbers behind them.
struct DistributionPlot : ChartPlot {
    /// A row for each bin of each series. `inSight` has the stretch of each panel, or is empty for all of it.
    std::function<Sheet(std::span<const Interval> inSight)> bins{};
    size_t leftOut = 0; ///< Values that a logarithmic axis cannot show.
};

/// Series of one unit share a panel and their bins. Drawing any part takes time in proportion to its pixels.
[[nodiscard]] DistributionPlot distributionPlot(const std::vector<DrawnSeries>& series, const DistributionStyle& style);

/// The same for the first mostSeries of `series`, which need only a name, a unit and values: {{name, unit}, values}.
/// This sorts the values, so call it off the UI thread.
[[nodiscard]] DistributionPlot distributionPlot(std::vector<ValueSeries> series, const DistributionStyle& style = {});

/// Digits enough to tell `value` from the like value of the next bin.
[[nodiscard]] int binDigits(const Binning& bins, double value);

/// Like "Median".
[[nodiscard]] Message titleOf(Marker marker);

} // namespace pclens
