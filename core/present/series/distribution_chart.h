#pragma once

// The numbers behind a picture of overlaid distributions. Drawing them is the widgets' job.

#include "core/analysis/series/indexed_values.h"
#include "core/present/series/bins.h"
#include "core/present/series/distribution_style.h"

namespace pclens {

/// More series than this cannot be told apart in one picture.
inline constexpr size_t mostLayers = 12;

using SharedValues = std::shared_ptr<const IndexedValues>;

/// One series in a chart.
struct Layer {
    SharedValues values;
    SeriesSummary summary{}; ///< Its histogram has the series' own bins; the rest of the layer follows the chart's.
    size_t number = 0;       ///< Its place among the chart's series, which gives it its colour.
    size_t leftOut = 0;      ///< Values that a logarithmic axis cannot show.
    std::optional<double> mode{};
    size_t modeCount = 0;
    size_t expectedCount = 0;

    [[nodiscard]] size_t count() const { return values->inRunOrder().size(); }
    [[nodiscard]] double shareOf(size_t some) const;
    /// Marker::ExpectedCount gives a count, and the others a value.
    [[nodiscard]] std::optional<double> valueOf(Marker marker) const;
    /// The number by which the value at `index` goes: from 1, counting those that were skipped.
    [[nodiscard]] size_t ordinalOf(size_t index) const { return values->series().skipped + index + 1; }
    /// The index of the first value whose ordinal is at least this, or else the count.
    [[nodiscard]] size_t indexAt(double ordinal) const;
    /// Of the values whose ordinals lie from `from` up to, but without, `to`.
    [[nodiscard]] Extent extentBetween(double from, double to) const;
};

/// The stretch of an overlay that is in sight.
struct Viewport {
    Axis x{};
    Axis y{};
    Bins bins{};                               ///< Finer ones when bars are zoomed into.
    std::vector<std::vector<size_t>> counts{}; ///< For each layer and bin.
};

/// Series of one unit, on common axes.
struct Overlay {
    std::vector<Layer> layers{};
    Viewport whole{};      ///< It has no bins if there is nothing to draw.
    bool inShares = false; ///< Bars show shares, since the series are not equally long.

    [[nodiscard]] std::string unit() const { return layers.front().summary.shownUnit(); }
    [[nodiscard]] double heightOf(const Layer& layer, size_t count) const;
};

struct DistributionChart {
    DistributionStyle style{};
    std::vector<Overlay> overlays{};
    size_t notDrawn = 0; ///< Series beyond mostLayers.

    [[nodiscard]] size_t layerCount() const;
    /// The sum of Layer::leftOut.
    [[nodiscard]] size_t leftOut() const;
    /// What shows of an overlay along `x`. It is quick enough to follow the mouse.
    [[nodiscard]] Viewport viewportOf(size_t overlay, const Axis& x) const;
};

/// `series` are mostLayers at most.
[[nodiscard]] DistributionChart chartOf(std::span<const SharedValues> series, const DistributionStyle& style,
                                        Progress& progress);
/// The chart of the first mostLayers of `series`.
[[nodiscard]] DistributionChart chartOf(std::vector<ValueSeries> series, const DistributionStyle& style,
                                        Progress& progress);

/// A line for each bin of each series. `viewports` has one for each overlay.
[[nodiscard]] std::string csvBins(const DistributionChart& chart, std::span<const Viewport> viewports);
/// A line for each value, in the order of the run.
[[nodiscard]] std::string csvValues(const DistributionChart& chart);

} // namespace pclens
