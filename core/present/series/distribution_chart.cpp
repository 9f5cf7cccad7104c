#include "core/present/series/distribution_chart.h"

#include "core/present/report.h"

#include <fmt/format.h>

#include <cmath>

namespace pclens {
namespace {

using Kind = DistributionStyle::Kind;

/// Unless the user has chosen, zoomed bars stay a few pixels wide.
constexpr size_t mostZoomedBins = 150;

bool shareAnAxis(const SeriesSummary& first, const SeriesSummary& second)
{
    return first.shownUnit() == second.shownUnit() && first.ratioUnit == second.ratioUnit;
}

void fillBins(Viewport& viewport, const Overlay& overlay)
{
    viewport.counts.clear();
    for (const Layer& layer : overlay.layers)
        viewport.counts.push_back(viewport.bins.countsOf(layer.values->sorted(viewport.bins.logarithmic)));
}

Axis orderAxis(const Overlay& overlay, const Axis& x, bool logarithmic)
{
    Extent extent;
    for (const Layer& layer : overlay.layers)
        extent.add(layer.extentBetween(x.low, x.high));
    const double least = logarithmic ? extent.leastPositive : extent.min;
    return least <= extent.max ? Axis::around(least, extent.max, logarithmic) : overlay.whole.y;
}

Axis heightAxis(const Overlay& overlay, const Viewport& viewport, const DistributionStyle& style)
{
    if (style.kind == Kind::Order)
        return orderAxis(overlay, viewport.x, style.logValues);
    const Layer& longest = *std::ranges::max_element(overlay.layers, {}, &Layer::count);
    if (style.kind == Kind::Cumulative)
        return style.logCounts ? Axis{longest.shareOf(1) / 2, 1.3, true} : Axis{0, 1.03};
    const double one = overlay.heightOf(longest, 1);
    double tallest = one;
    for (size_t i = 0; i < overlay.layers.size(); ++i)
        tallest = std::max(tallest, overlay.heightOf(overlay.layers[i], std::ranges::max(viewport.counts[i])));
    return style.logCounts ? Axis{one / 2, 1.5 * tallest, true} : Axis{0, 1.08 * tallest};
}

void addBinFigures(Layer& layer, const Bins& bins, const std::vector<size_t>& counts)
{
    const std::span<const double> binned = layer.values->sorted(bins.logarithmic);
    if (binned.empty())
        return;
    const auto fullest = std::ranges::max_element(counts);
    layer.mode =
        binned.front() == binned.back() ? binned.front() : bins.centre(static_cast<size_t>(fullest - counts.begin()));
    layer.modeCount = *fullest;
    layer.expectedCount = (2 * binned.size() + bins.count) / (2 * bins.count);
}

void layOut(Overlay& overlay, const DistributionStyle& style)
{
    Extent values;
    Extent ordinals;
    size_t longest = 0;
    for (const Layer& layer : overlay.layers) {
        const std::span<const double> binned = layer.values->sorted(style.logValues);
        if (binned.empty())
            continue;
        values.add({binned.front(), binned.back(), 0, 0, 1});
        ordinals.add({static_cast<double>(layer.ordinalOf(0)), static_cast<double>(layer.ordinalOf(layer.count() - 1)),
                      0, 0, 1});
        overlay.inShares |= longest > 0 && layer.count() != longest;
        longest = std::max(longest, layer.count());
    }
    Viewport& whole = overlay.whole;
    whole.counts.resize(overlay.layers.size());
    if (longest == 0)
        return;
    const size_t count = style.bins > 0 ? style.bins : static_cast<size_t>(std::ceil(std::sqrt(longest)));
    whole.bins = Bins::covering(values.min, values.max, count, style.logValues);
    fillBins(whole, overlay);
    for (size_t i = 0; i < overlay.layers.size(); ++i)
        addBinFigures(overlay.layers[i], whole.bins, whole.counts[i]);

    // Rounding the width up may leave bins beyond the greatest value, which need no room.
    const size_t last = whole.bins.binAt(values.max).value_or(count - 1);
    const double end = style.kind == Kind::Bars ? std::max(values.max, whole.bins.lowerEdge(last + 1)) : values.max;
    whole.x = style.kind == Kind::Order ? Axis::around(ordinals.min - 0.5, ordinals.max + 0.5, false)
                                        : Axis::around(values.min, end, style.logValues);
    whole.y = heightAxis(overlay, whole, style);
}

} // namespace

double Layer::shareOf(size_t some) const
{
    return some == 0 ? 0 : static_cast<double>(some) / static_cast<double>(count());
}

std::optional<double> Layer::valueOf(Marker marker) const
{
    if (!summary.statistics)
        return std::nullopt;
    switch (marker) {
    case Marker::Mean: return summary.statistics->mean;
    case Marker::Median: return summary.statistics->median;
    case Marker::Mode: return mode;
    case Marker::First: return summary.statistics->first;
    case Marker::ExpectedCount: break;
    }
    return static_cast<double>(expectedCount);
}

size_t Layer::indexAt(double ordinal) const
{
    return static_cast<size_t>(
        std::clamp(std::ceil(ordinal) - static_cast<double>(ordinalOf(0)), 0.0, static_cast<double>(count())));
}

Extent Layer::extentBetween(double from, double to) const
{
    return values->extentOf(indexAt(from), indexAt(to));
}

double Overlay::heightOf(const Layer& layer, size_t count) const
{
    return inShares ? layer.shareOf(count) : static_cast<double>(count);
}

size_t DistributionChart::layerCount() const
{
    size_t count = 0;
    for (const Overlay& overlay : overlays)
        count += overlay.layers.size();
    return count;
}

size_t DistributionChart::leftOut() const
{
    size_t count = 0;
    for (const Overlay& overlay : overlays) {
        for (const Layer& layer : overlay.layers)
            count += layer.leftOut;
    }
    return count;
}

Viewport DistributionChart::viewportOf(size_t overlay, const Axis& x) const
{
    const Overlay& source = overlays[overlay];
    Viewport viewport = source.whole;
    if (x == viewport.x || viewport.bins.count == 0)
        return viewport;
    viewport.x = x;
    if (style.kind == Kind::Bars) {
        const Bins& all = source.whole.bins;
        viewport.bins = all.within(x, style.bins > 0 ? style.bins : std::min(all.count, mostZoomedBins));
        fillBins(viewport, source);
    }
    viewport.y = heightAxis(source, viewport, style);
    return viewport;
}

DistributionChart chartOf(std::span<const SharedValues> series, const DistributionStyle& style, Progress& progress)
{
    DistributionChart chart{style};
    for (size_t number = 0; number < series.size(); ++number) {
        progress.throwIfCancelled();
        const IndexedValues& values = *series[number];
        Layer layer{series[number], values.series().summary, number};
        layer.summary.statistics = statisticsOf(values.inRunOrder(), values.sorted(), style.bins);
        layer.leftOut = layer.count() - values.sorted(style.logValues).size();
        const auto home = std::ranges::find_if(chart.overlays, [&](const Overlay& overlay) {
            return shareAnAxis(overlay.layers.front().summary, layer.summary);
        });
        (home == chart.overlays.end() ? chart.overlays.emplace_back() : *home).layers.push_back(std::move(layer));
    }
    for (Overlay& overlay : chart.overlays)
        layOut(overlay, style);
    return chart;
}

DistributionChart chartOf(std::vector<ValueSeries> series, const DistributionStyle& style, Progress& progress)
{
    std::vector<SharedValues> indexed;
    for (ValueSeries& one : series | std::views::take(mostLayers))
        indexed.push_back(std::make_shared<const IndexedValues>(std::make_shared<const ValueSeries>(std::move(one))));
    DistributionChart chart = chartOf(indexed, style, progress);
    chart.notDrawn = series.size() - indexed.size();
    return chart;
}

std::string csvBins(const DistributionChart& chart, std::span<const Viewport> viewports)
{
    std::string text = "series,unit,from,to,centre,count,percent,cumulative_percent\n";
    for (size_t overlay = 0; overlay < chart.overlays.size(); ++overlay) {
        const Bins& bins = viewports[overlay].bins;
        const std::vector<Layer>& layers = chart.overlays[overlay].layers;
        for (size_t i = 0; i < layers.size(); ++i) {
            const Layer& layer = layers[i];
            const std::string name = csvField(layer.summary.name) + "," + csvField(layer.summary.unit);
            size_t soFar = layer.leftOut + bins.countBefore(layer.values->sorted(bins.logarithmic));
            for (size_t bin = 0; bin < bins.count; ++bin) {
                const size_t count = viewports[overlay].counts[i][bin];
                soFar += count;
                text += fmt::format("{},{:.15g},{:.15g},{:.15g},{},{:.10g},{:.10g}\n", name, bins.lowerEdge(bin),
                                    bins.lowerEdge(bin + 1), bins.centre(bin), count, 100 * layer.shareOf(count),
                                    100 * layer.shareOf(soFar));
            }
        }
    }
    return text;
}

std::string csvValues(const DistributionChart& chart)
{
    std::string text = "series,unit,number,value\n";
    for (const Overlay& overlay : chart.overlays) {
        for (const Layer& layer : overlay.layers) {
            const std::string name = csvField(layer.summary.name) + "," + csvField(layer.summary.unit);
            for (size_t i = 0; i < layer.count(); ++i)
                fmt::format_to(std::back_inserter(text), "{},{},{}\n", name, layer.ordinalOf(i),
                               layer.values->inRunOrder()[i]);
        }
    }
    return text;
}

} // namespace pclens
