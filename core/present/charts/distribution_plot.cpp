#include "core/present/charts/distribution_plot.h"

#include "core/present/charts/chart_parts.h"
#include "core/present/sheet_writers.h"

#include <bit>
#include <set>

namespace pclens {
namespace {

using Kind = DistributionStyle::Kind;
using Shape = Mark::Shape;

/// Unless the user has chosen, zoomed bars stay a few pixels wide.
constexpr size_t mostZoomedBins = 150;
constexpr size_t namesInATip = 5;
/// So many values in run order may have to share pixels.
constexpr size_t crowded = 300;
constexpr size_t deepestLevel = 34;
constexpr size_t ofMarker = 63;

/// What a PlotItem stands for. It holds all that a tooltip needs, whatever was in sight when it was made.
struct Spot {
    size_t overlay = 0;
    /// Bars: how often the stretch in sight has been halved. Run order: a block has 2^level values. Cumulative: the
    /// layer. Or else `ofMarker`.
    size_t level = 0;
    size_t index = 0; ///< Of the bin, the block, the sorted value, or the marker among those of all layers.
};

PlotItem itemOf(size_t overlay, size_t level, size_t index)
{
    return overlay << 56U | level << 50U | index;
}

Spot spotOf(PlotItem item)
{
    return {item >> 56U, item >> 50U & 63U, item & ((1ULL << 50U) - 1)};
}

/// One series in a panel.
struct Layer {
    std::shared_ptr<const IndexedValues> values;
    SeriesSummary summary{};
    Ink ink{};
    std::span<const double> binned{}; ///< Sorted, and without those that a logarithmic axis cannot show.
    Histogram histogram{};            ///< On the overlay's bins.

    [[nodiscard]] size_t count() const { return values->inRunOrder().size(); }
    [[nodiscard]] double shareOf(size_t some) const
    {
        return static_cast<double>(some) / static_cast<double>(std::max<size_t>(count(), 1));
    }
    /// The number by which the first value goes: from 1, counting those that were skipped.
    [[nodiscard]] size_t firstOrdinal() const { return values->series().skipped + 1; }
    /// Of the values with the ordinals from `first` up to, but without, `end`.
    [[nodiscard]] Extent extentOf(size_t first, size_t end) const
    {
        return values->extentOf(first - std::min(first, firstOrdinal()), end - std::min(end, firstOrdinal()));
    }
    /// There must be binned values.
    [[nodiscard]] double valueOf(Marker marker) const
    {
        const Statistics& all = *summary.statistics;
        const std::array figures{all.mean, all.median, modeOf(histogram, binned), all.first,
                                 static_cast<double>(histogram.expectedCount())};
        return figures.at(static_cast<size_t>(marker));
    }
    [[nodiscard]] Message countText(size_t some) const
    {
        return {PCLENS_TEXT("%1: %2 (%L3)"), {summary.name, std::to_string(some), formatShare(shareOf(some))}};
    }
};

/// The bins from `first` up to `end` are in sight.
struct Zoom {
    size_t level = 0;
    Binning bins{};
    size_t first = 0;
    size_t end = 0;
};

/// Series of one unit, on common axes.
struct Overlay {
    size_t number = 0;
    DistributionStyle style{};
    std::vector<Layer> layers{};
    Binning bins{};        ///< None if there is nothing to draw.
    Interval values{};     ///< From the least that is drawn to the greatest.
    Interval ordinals{};   ///< Likewise.
    bool inShares = false; ///< Bars show shares, since the series are not equally long.

    [[nodiscard]] std::string unit() const { return layers.front().summary.shownUnit(); }
    [[nodiscard]] double heightOf(const Layer& layer, size_t count) const
    {
        return inShares ? layer.shareOf(count) : static_cast<double>(count);
    }
    /// Where bars stand. On a logarithmic axis that is half a value.
    [[nodiscard]] double floor() const
    {
        const Layer& longest = *std::ranges::max_element(layers, {}, &Layer::count);
        const double one = style.kind == Kind::Bars ? heightOf(longest, 1) : longest.shareOf(1);
        return style.logCounts ? one / 2 : 0;
    }
    [[nodiscard]] Binning binsAt(size_t level) const
    {
        const size_t inSight = style.bins > 0 ? style.bins : std::min(bins.count, mostZoomedBins);
        const double factor =
            std::ldexp(static_cast<double>(inSight) / static_cast<double>(bins.count), static_cast<int>(level));
        return factor > 1 ? bins.finer(factor) : bins;
    }
    [[nodiscard]] Zoom zoomOf(Interval x) const
    {
        const double halvings =
            std::log2(static_cast<double>(bins.count) / (bins.positionOf(x.high) - bins.positionOf(x.low)));
        const bool zooms = style.kind == Kind::Bars && halvings >= 1 && (x.low > values.low || x.high < values.high);
        const size_t level = zooms ? static_cast<size_t>(std::min<double>(halvings, deepestLevel)) : 0;
        const Binning finer = binsAt(level);
        return {level, finer, finer.binOf(x.low), finer.binOf(x.high) + 1};
    }
};

void layOut(Overlay& overlay)
{
    overlay.values = overlay.ordinals = {unbounded.high, unbounded.low};
    const auto widen = [](Interval& reach, double low, double high) {
        reach = {std::min(reach.low, low), std::max(reach.high, high)};
    };
    size_t longest = 0;
    for (const Layer& layer : overlay.layers) {
        if (layer.binned.empty())
            continue;
        widen(overlay.values, layer.binned.front(), layer.binned.back());
        widen(overlay.ordinals, static_cast<double>(layer.firstOrdinal()),
              static_cast<double>(layer.firstOrdinal() + layer.count() - 1));
        overlay.inShares |= longest > 0 && layer.count() != longest;
        longest = std::max(longest, layer.count());
    }
    if (longest == 0)
        return;
    overlay.bins = Binning::covering(overlay.values.low, overlay.values.high, longest, overlay.style.bins,
                                     overlay.style.logValues);
    for (Layer& layer : overlay.layers)
        layer.histogram = histogramIn(overlay.bins, layer.binned);
}

std::vector<Overlay> overlaysOf(const std::vector<DrawnSeries>& series, const DistributionStyle& style)
{
    std::vector<Overlay> overlays;
    double colour = -1;
    for (const auto& [values, ofBaseline] : series) {
        colour += ofBaseline ? 0 : 1;
        Layer layer{
            values, values->series().summary, {Ink::Kind::Series, colour, ofBaseline}, values->sorted(style.logValues)};
        layer.summary.statistics = statisticsOf(values->inRunOrder(), values->sorted(), style.bins);
        const auto home = std::ranges::find_if(overlays, [&](const Overlay& overlay) {
            const SeriesSummary& first = overlay.layers.front().summary;
            const SeriesSummary& own = layer.summary;
            return first.shownUnit() == own.shownUnit() && first.ratioUnit == own.ratioUnit && first.per == own.per &&
                   (!style.apart || first.metric == own.metric);
        });
        (home == overlays.end() ? overlays.emplace_back(Overlay{overlays.size(), style}) : *home)
            .layers.push_back(std::move(layer));
    }
    std::ranges::for_each(overlays, layOut);
    return overlays;
}

Ink faded(Ink ink)
{
    ink.faint = true;
    return ink;
}

std::vector<Mark> barsOf(const Overlay& overlay, Interval x)
{
    const Zoom zoom = overlay.zoomOf(x);
    const double floor = overlay.floor();
    std::vector<Mark> marks;
    std::vector<Mark> outlines;
    for (const Layer& layer : overlay.layers) {
        Mark bars{Shape::Boxes, faded(layer.ink)};
        Mark outline{.shape = Shape::Steps, .ink = {Ink::Kind::Series, layer.ink.value}, .dashed = layer.ink.faint};
        for (size_t bin = zoom.first; bin < zoom.end; ++bin) {
            const size_t count = zoom.bins.valuesIn(bin, layer.binned).size();
            const Interval edges{zoom.bins.lowerEdge(bin), zoom.bins.lowerEdge(bin + 1)};
            const double height = std::max(overlay.heightOf(layer, count), floor);
            const PlotItem item = itemOf(overlay.number, zoom.level, bin);
            if (count > 0)
                bars.data.push_back({.x = edges, .y = {floor, height}, .item = item});
            outline.data.push_back({.x = edges, .y = at(height)});
        }
        // The baseline's bars are grey, and lie behind.
        if (layer.ink.faint)
            bars.ink = {Ink::Kind::Neutral, 0, true};
        marks.insert(layer.ink.faint ? marks.begin() : marks.end(), std::move(bars));
        outlines.push_back(std::move(outline));
    }
    std::ranges::move(outlines, std::back_inserter(marks));
    return marks;
}

/// A step for each pixel in which the share changes. A tail ends at the greatest value.
std::vector<Mark> curvesOf(const Overlay& overlay, Interval x, int pixels)
{
    const Binning& bins = overlay.bins;
    const auto edgeOf = [&, from = bins.positionOf(x.low), to = bins.positionOf(x.high)](int pixel) {
        return bins.valueAt(std::lerp(from, to, static_cast<double>(pixel) / pixels));
    };
    const bool ofTail = overlay.style.logCounts;
    std::vector<Mark> marks;
    for (size_t number = 0; number < overlay.layers.size(); ++number) {
        const Layer& layer = overlay.layers[number];
        const std::span<const double> sorted = layer.values->sorted();
        Mark& curve = marks.emplace_back(Mark{.shape = Shape::Steps, .ink = layer.ink, .dashed = layer.ink.faint});
        for (int pixel = 0; pixel < pixels && !sorted.empty(); ++pixel) {
            const auto below = static_cast<size_t>(std::ranges::upper_bound(sorted, edgeOf(pixel)) - sorted.begin());
            const size_t count = ofTail ? sorted.size() - below : below;
            if (ofTail && count == 0)
                break;
            if (curve.data.empty() || curve.data.back().y.low != layer.shareOf(count))
                curve.data.push_back(
                    {.x = at(edgeOf(pixel)),
                     .y = at(layer.shareOf(count)),
                     .item = count == 0 ? noItem : itemOf(overlay.number, number, ofTail ? below : below - 1)});
            curve.data.back().x.high = edgeOf(pixel + 1);
        }
    }
    return marks;
}

/// Values that share a pixel become a band from the least to the greatest, with a line at their mean.
std::vector<Mark> runOf(const Overlay& overlay, Interval x, int pixels)
{
    const auto first = static_cast<size_t>(std::clamp(x.low, overlay.ordinals.low, overlay.ordinals.high));
    const auto last = static_cast<size_t>(std::clamp(x.high + 1, overlay.ordinals.low, overlay.ordinals.high));
    const auto level = static_cast<size_t>(std::bit_width((last - first) / static_cast<size_t>(pixels)));
    const bool logarithmic = overlay.style.logValues;
    std::vector<Mark> marks;
    for (const Layer& layer : overlay.layers) {
        Mark values{level == 0 ? Shape::Points : Shape::Boxes, level == 0 ? layer.ink : faded(layer.ink)};
        Mark line{Shape::Line, level == 0 ? faded(layer.ink) : layer.ink};
        for (size_t block = first >> level; block <= last >> level; ++block) {
            const Extent extent = layer.extentOf(block << level, (block + 1) << level);
            if (extent.count == 0 || (logarithmic && extent.max <= 0))
                continue;
            const auto from = static_cast<double>(std::max(block << level, layer.firstOrdinal())) - 0.5;
            const Interval across{from, from + static_cast<double>(extent.count)};
            const Interval middle = at(std::midpoint(across.low, across.high));
            const double least = logarithmic ? extent.leastPositive : extent.min;
            values.data.push_back({.x = level == 0 ? middle : across,
                                   .y = {least, extent.max},
                                   .item = itemOf(overlay.number, level, block)});
            line.data.push_back({middle, at(std::max(extent.mean, least))});
        }
        marks.push_back(std::move(level == 0 ? line : values));
        marks.push_back(std::move(level == 0 ? values : line));
    }
    return marks;
}

std::string markerText(const Layer& layer, Marker marker)
{
    const double value = layer.valueOf(marker);
    return marker == Marker::ExpectedCount ? formatValue(value, "") : layer.summary.text(value);
}

/// A single series has a rule for each marker. Four for each of several would hide them, so all but the median are
/// dots.
Mark markOf(const Overlay& overlay, size_t number, Marker marker)
{
    constexpr std::array<Ink, allMarkers.size()> inks{
        {{Ink::Kind::Text}, {Ink::Kind::Text}, {Ink::Kind::Series, 2}, {Ink::Kind::Series, 1}, {Ink::Kind::Dim}}};
    const Layer& layer = overlay.layers[number];
    const bool alone = overlay.layers.size() == 1;
    const bool inOrder = overlay.style.kind == Kind::Order;
    const double value = layer.valueOf(marker);
    Mark mark{.shape = Shape::Rules, .ink = layer.ink, .dashed = marker != Marker::Median};
    Datum datum{.x = at(value),
                .y = unbounded,
                .item = itemOf(overlay.number, ofMarker, number * allMarkers.size() + static_cast<size_t>(marker))};
    if (marker == Marker::ExpectedCount) {
        datum.x = unbounded;
        datum.y = at(std::max(overlay.heightOf(layer, layer.histogram.expectedCount()), overlay.floor()));
    } else if (!alone && marker != Marker::Median) {
        mark.shape = Shape::Points;
        datum.y = at(inOrder ? overlay.ordinals.low : overlay.floor());
    }
    if (inOrder)
        std::swap(datum.x, datum.y);
    if (alone) {
        mark.ink = inks.at(static_cast<size_t>(marker));
        mark.name = {"%t1 %L2", {titleOf(marker).pattern, markerText(layer, marker)}};
    }
    mark.data = {datum};
    return mark;
}

/// Whether a marker belongs to what is in sight, and would not stretch the other axis beyond that.
bool fits(const Overlay& overlay, const Layer& layer, Marker marker, Interval x)
{
    const DistributionStyle& style = overlay.style;
    if (!style.shows(marker) || layer.binned.empty())
        return false;
    if (marker == Marker::ExpectedCount)
        return style.kind == Kind::Bars && overlay.zoomOf(x).level == 0;
    const double value = layer.valueOf(marker);
    if (style.kind != Kind::Order)
        return value > 0 || !style.logValues;
    const Extent inSight =
        layer.extentOf(static_cast<size_t>(std::max(x.low, 0.0)), static_cast<size_t>(std::max(x.high + 1, 0.0)));
    return (style.logValues ? inSight.leastPositive : inSight.min) <= value && value <= inSight.max;
}

std::vector<Mark> marksOf(const Overlay& overlay, Interval x, int pixels)
{
    const Kind kind = overlay.style.kind;
    const auto curves = kind == Kind::Order ? runOf : curvesOf;
    std::vector<Mark> marks = kind == Kind::Bars ? barsOf(overlay, x) : curves(overlay, x, pixels);
    for (size_t number = 0; number < overlay.layers.size(); ++number) {
        for (const Marker marker : allMarkers) {
            if (fits(overlay, overlay.layers[number], marker, x))
                marks.push_back(markOf(overlay, number, marker));
        }
    }
    return marks;
}

Scale valueScale(const Overlay& overlay)
{
    const SeriesSummary& first = overlay.layers.front().summary;
    const bool oneMetric =
        std::ranges::all_of(overlay.layers, [&](const Layer& layer) { return layer.summary.metric == first.metric; });
    Message title = oneMetric && !first.metric.empty() ? verbatim(first.metric) : Message{PCLENS_TEXT("Value")};
    if (!first.ratioUnit.empty())
        title = {"%t1 (%2)", {nested(title), first.ratioUnit}};
    if (!first.per.pattern.empty())
        title = {PCLENS_TEXT("%t1 per %t2"), {nested(title), nested(first.per)}};
    return {overlay.style.logValues ? Scale::Kind::Logarithmic : Scale::Kind::Linear, title, overlay.unit()};
}

Scale countScale(const Overlay& overlay)
{
    const bool logarithmic = overlay.style.logCounts;
    const Scale::Kind kind = logarithmic ? Scale::Kind::Logarithmic : Scale::Kind::Linear;
    if (overlay.style.kind == Kind::Cumulative)
        return {.kind = kind,
                .title = {logarithmic ? PCLENS_TEXT("Share at or above") : PCLENS_TEXT("Share at or below")},
                .unit = "%",
                .range = Interval{overlay.floor(), logarithmic ? 1.3 : 1.03}};
    return overlay.inShares ? Scale{kind, {PCLENS_TEXT("Share of the series")}, "%"}
                            : Scale{.kind = kind, .title = {PCLENS_TEXT("Count")}, .whole = true};
}

Panel panelOf(const std::shared_ptr<const Overlay>& shared)
{
    const Overlay& overlay = *shared;
    if (overlay.bins.count == 0)
        return {.title = {PCLENS_TEXT("No values to draw")}};
    Panel panel{.x = valueScale(overlay), .y = countScale(overlay)};
    const Binning& bins = overlay.bins;
    // Rounding the width up may leave bins beyond the greatest value, which need no room.
    const auto end = static_cast<double>(bins.binOf(overlay.values.high) + 1);
    panel.x.range = {bins.valueAt(-0.02 * end), bins.valueAt(1.02 * end)};
    if (overlay.style.kind == Kind::Order) {
        panel.y = valueScale(overlay);
        const double room = 0.5 + 0.01 * (overlay.ordinals.high - overlay.ordinals.low);
        panel.x = {.title = {PCLENS_TEXT("Place in the run")},
                   .range = Interval{overlay.ordinals.low - room, overlay.ordinals.high + room},
                   .whole = true};
    }
    for (const Layer& layer : overlay.layers)
        panel.marks.push_back({layer.ink.faint ? Shape::Line : Shape::Boxes,
                               {Ink::Kind::Series, layer.ink.value},
                               verbatim(layer.summary.name),
                               layer.ink.faint});
    panel.detail = [shared](Interval x, int pixels) { return marksOf(*shared, x, std::max(pixels, 1)); };
    return panel;
}

ChartTarget targetOf(const ValueSeries& series, size_t index)
{
    const uint32_t source = series.sources[index];
    return series.table ? ChartTarget{series.table, RowId(source)}
                        : ChartTarget{.time = series.grid.filter(source, source).term};
}

/// The item that holds a layer's value at a level, if any does.
PlotItem itemHolding(const Overlay& overlay, const Layer& layer, size_t index, size_t level)
{
    const double value = layer.values->inRunOrder()[index];
    if (overlay.style.kind == Kind::Cumulative || layer.ink.faint || (overlay.style.logValues && value <= 0))
        return noItem;
    return itemOf(overlay.number, level,
                  overlay.style.kind == Kind::Order ? (layer.firstOrdinal() + index) >> level
                                                    : overlay.binsAt(level).binOf(value));
}

std::vector<ChartTarget> targetsAt(const Overlay& overlay, PlotItem item)
{
    std::vector<ChartTarget> targets;
    // The CPUs of an interval are one stretch of time, and several series may have the same row.
    std::set<uint32_t> seen;
    const size_t level = spotOf(item).level;
    for (const Layer& layer : overlay.layers) {
        const ValueSeries& series = layer.values->series();
        for (size_t i = 0; i < series.sources.size() && level != ofMarker; ++i) {
            if (itemHolding(overlay, layer, i, level) == item && seen.insert(series.sources[i]).second)
                targets.push_back(targetOf(series, i));
        }
    }
    return targets;
}

void addItems(std::vector<PlotItem>& items, const Overlay& overlay, const TargetTest& isWanted)
{
    for (const Layer& layer : overlay.layers) {
        const ValueSeries& series = layer.values->series();
        for (size_t i = 0; i < series.sources.size() && !layer.ink.faint; ++i) {
            const size_t levels = isWanted(targetOf(series, i)) ? deepestLevel + 1 : 0;
            for (size_t level = 0; level < levels; ++level)
                items.push_back(itemHolding(overlay, layer, i, level));
        }
    }
    std::erase(items, noItem);
}

std::vector<Message> describeBin(const Overlay& overlay, const Spot& spot)
{
    const Binning bins = overlay.binsAt(spot.level);
    const auto edge = [&](size_t bin) {
        return formatValue(bins.lowerEdge(bin), overlay.unit(), binDigits(bins, bins.lowerEdge(bin)));
    };
    std::vector<Message> lines{{PCLENS_TEXT("%L1 to %L2"), {edge(spot.index), edge(spot.index + 1)}}};
    for (const Layer& layer : overlay.layers)
        lines.push_back(layer.countText(bins.valuesIn(spot.index, layer.binned).size()));
    return lines;
}

std::vector<Message> describeShare(const Overlay& overlay, const Spot& spot)
{
    const Layer& source = overlay.layers[spot.level];
    const double value = source.values->sorted()[spot.index];
    const bool ofTail = overlay.style.logCounts;
    std::vector<Message> lines{
        {ofTail ? PCLENS_TEXT("%L1 or more") : PCLENS_TEXT("%L1 or less"), {source.summary.text(value)}}};
    for (const Layer& layer : overlay.layers) {
        const std::span<const double> sorted = layer.values->sorted();
        const auto [from, to] = std::ranges::equal_range(sorted, value);
        lines.push_back(layer.countText(static_cast<size_t>(ofTail ? sorted.end() - from : to - sorted.begin())));
    }
    return lines;
}

std::vector<Message> describeBlock(const Overlay& overlay, const Spot& spot)
{
    const size_t first = std::max(spot.index << spot.level, static_cast<size_t>(overlay.ordinals.low));
    const size_t end = std::min((spot.index + 1) << spot.level, static_cast<size_t>(overlay.ordinals.high) + 1);
    std::vector<Message> lines{{end - first > 1 ? PCLENS_TEXT("Values %1 to %2") : PCLENS_TEXT("Value %1"),
                                {std::to_string(first), std::to_string(end - 1)}}};
    for (const Layer& layer : overlay.layers) {
        const Extent extent = layer.extentOf(first, end);
        const auto text = [&](double value) {
            return layer.summary.text(extent.count > 0 ? std::optional(value) : std::nullopt);
        };
        lines.push_back({extent.count > 1 ? PCLENS_TEXT("%1: %L2 to %L3, mean %L4") : PCLENS_TEXT("%1: %L2"),
                         {layer.summary.name, text(extent.min), text(extent.max), text(extent.mean)}});
    }
    return lines;
}

std::vector<Message> describeSpot(const Overlay& overlay, PlotItem item)
{
    const Spot spot = spotOf(item);
    if (spot.level == ofMarker) {
        const Layer& layer = overlay.layers[spot.index / allMarkers.size()];
        const Marker marker = allMarkers.at(spot.index % allMarkers.size());
        return {titleOf(marker), {PCLENS_TEXT("%1: %L2"), {layer.summary.name, markerText(layer, marker)}}};
    }
    constexpr std::array describers{describeBin, describeShare, describeBlock};
    std::vector<Message> lines = describers.at(static_cast<size_t>(overlay.style.kind))(overlay, spot);
    const std::vector<ChartTarget> targets = targetsAt(overlay, item);
    for (const ChartTarget& target : targets | std::views::take(namesInATip)) {
        if (target.table)
            lines.push_back(verbatim(shortLabelOf(*target.table, target.row)));
    }
    if (targets.size() > 1)
        lines.push_back({PCLENS_TEXT("Each click selects the next of them.")});
    return lines;
}

using Overlays = std::shared_ptr<const std::vector<Overlay>>;

SheetColumn numberColumn(const char* key, const char* title, const char* explanation = "")
{
    return {.type = SheetColumn::Type::Number, .title = {title}, .explanation = {explanation}, .key = key};
}

/// The columns that say whose values a row has, and then `others`.
std::vector<SheetColumn> afterSeriesColumns(std::vector<SheetColumn> others)
{
    others.insert(others.begin(), {{.type = SheetColumn::Type::Name,
                                    .title = {PCLENS_TEXT("Series")},
                                    .explanation = {PCLENS_TEXT("Whose values are counted")},
                                    .key = "series"},
                                   {.key = "unit"}});
    return others;
}

Sheet binSheet(const Overlays& overlays, std::span<const Interval> inSight)
{
    struct Line {
        const Layer* layer;
        Binning bins;
        size_t bin;
    };
    std::vector<Line> lines;
    for (const Overlay& overlay : *overlays) {
        Zoom zoom{0, overlay.bins, 0, overlay.bins.count};
        if (overlay.number < inSight.size() && overlay.style.kind != Kind::Order && zoom.end > 0)
            zoom = overlay.zoomOf(inSight[overlay.number]);
        for (const Layer& layer : overlay.layers) {
            for (size_t bin = zoom.first; bin < zoom.end; ++bin)
                lines.push_back({&layer, zoom.bins, bin});
        }
    }
    return {
        .columns = afterSeriesColumns(
            {numberColumn("from", PCLENS_TEXT("From"), PCLENS_TEXT("Where the bin starts")),
             numberColumn("to", PCLENS_TEXT("To"), PCLENS_TEXT("Where the next bin starts")),
             numberColumn("centre", PCLENS_TEXT("Centre"), PCLENS_TEXT("The value in the middle of the bin")),
             numberColumn("count", PCLENS_TEXT("Count"), PCLENS_TEXT("How many values are in the bin")),
             numberColumn("percent", PCLENS_TEXT("Share"), PCLENS_TEXT("The bin's part of all values of the series")),
             numberColumn("cumulative_percent", PCLENS_TEXT("Cumulative"),
                          PCLENS_TEXT("The part in this bin and below it"))}),
        .rows = lines.size(),
        .cell = [overlays, lines](size_t row, size_t column) -> SheetCell {
            const auto& [layer, bins, bin] = lines[row];
            const SeriesSummary& summary = layer->summary;
            if (column < 2)
                return SheetName{column == 0 ? summary.name : summary.unit};
            if (column < 5) {
                const double value =
                    std::array{bins.lowerEdge(bin), bins.lowerEdge(bin + 1), bins.centre(bin)}.at(column - 2);
                return SheetNumber{value, summary.shownUnit(), binDigits(bins, value)};
            }
            const std::span<const double> inside = bins.valuesIn(bin, layer->binned);
            const auto upTo = static_cast<size_t>(inside.end() - layer->values->sorted().begin());
            if (column == 5)
                return SheetNumber{static_cast<double>(inside.size())};
            return SheetNumber{100 * layer->shareOf(column == 6 ? inside.size() : upTo), "percent"};
        }};
}

Sheet valueSheet(const Overlays& overlays)
{
    std::vector<const Layer*> layers;
    std::vector<size_t> starts{0};
    for (const Overlay& overlay : *overlays) {
        for (const Layer& layer : overlay.layers) {
            layers.push_back(&layer);
            starts.push_back(starts.back() + layer.count());
        }
    }
    return {.columns = afterSeriesColumns(
                {numberColumn("number", PCLENS_TEXT("Place in the run")), numberColumn("value", PCLENS_TEXT("Value"))}),
            .rows = starts.back(),
            .cell = [overlays, layers, starts](size_t row, size_t column) -> SheetCell {
                const auto number = static_cast<size_t>(std::ranges::upper_bound(starts, row) - starts.begin() - 1);
                const Layer& layer = *layers[number];
                const size_t index = row - starts[number];
                if (column < 2)
                    return SheetName{column == 0 ? layer.summary.name : layer.summary.unit};
                return column == 2 ? SheetNumber{static_cast<double>(layer.firstOrdinal() + index), "", 15}
                                   : SheetNumber{layer.values->inRunOrder()[index], layer.summary.shownUnit()};
            }};
}

void addNotes(DistributionPlot& result, const std::vector<DrawnSeries>& series, const DistributionStyle& style)
{
    std::array<size_t, 4> counts{};
    for (const DrawnSeries& drawn : series) {
        const ValueSeries& one = drawn.values->series();
        const std::array own{one.values.size() - drawn.values->sorted(style.logValues).size(), one.skipped,
                             one.summary.gaps, one.summary.doubtful};
        std::ranges::transform(counts, own, counts.begin(), std::plus());
    }
    constexpr std::array sentences{PCLENS_TEXT("Values of 0 or less, which a logarithmic axis leaves out: %1."),
                                   PCLENS_TEXT("Values skipped at the start: %1."),
                                   PCLENS_TEXT("Gaps without a value: %1."),
                                   PCLENS_TEXT("Values that are thinly sampled or badly multiplexed: %1.")};
    std::vector<Message> notes;
    for (size_t i = 0; i < counts.size(); ++i) {
        if (counts.at(i) > 0)
            notes.push_back({sentences.at(i), {std::to_string(counts.at(i))}});
    }
    result.leftOut = counts[0];
    if (style.kind == Kind::Order &&
        std::ranges::any_of(series, [](const DrawnSeries& one) { return one.values->sorted().size() > crowded; }))
        notes.push_back({PCLENS_TEXT("Where values crowd, a band spans them and the line is their mean.")});
    if (series.size() > result.plot.panels.size() && style.shows(Marker::Median))
        notes.push_back({PCLENS_TEXT("Solid lines are medians. Point at a dot to see which statistic it marks.")});
    result.plot.notes = inSequence(notes);
}

} // namespace

DistributionPlot distributionPlot(const std::vector<DrawnSeries>& series, const DistributionStyle& style)
{
    const auto overlays = std::make_shared<const std::vector<Overlay>>(overlaysOf(series, style));
    DistributionPlot result;
    Plot& plot = result.plot;
    constexpr std::array titles{PCLENS_TEXT("Distribution of %t1"), PCLENS_TEXT("Cumulative distribution of %t1"),
                                PCLENS_TEXT("Values of %t1 in run order")};
    const auto count = std::ranges::count(series, false, &DrawnSeries::ofBaseline);
    const Message what = count == 1 ? verbatim(series.front().values->series().summary.name)
                                    : Message{PCLENS_TEXT("%1 series"), {std::to_string(count)}};
    plot.title = {titles.at(static_cast<size_t>(style.kind)), {nested(what)}};
    for (const Overlay& overlay : *overlays)
        plot.panels.push_back(panelOf({overlays, &overlay}));
    arrangePanels(plot, 2, 8 + series.size() / 3);
    plot.describe = [overlays](PlotItem item) { return describeSpot(overlays->at(spotOf(item).overlay), item); };
    result.targetsOf = [overlays](PlotItem item) { return targetsAt(overlays->at(spotOf(item).overlay), item); };
    result.itemsOf = [overlays](const TargetTest& isWanted) {
        std::vector<PlotItem> items;
        for (const Overlay& overlay : *overlays)
            addItems(items, overlay, isWanted);
        return items;
    };
    result.bins = [overlays](std::span<const Interval> inSight) { return binSheet(overlays, inSight); };
    result.csv = [overlays, inOrder = style.kind == Kind::Order](std::span<const Interval> inSight) {
        return csvOf(inOrder ? valueSheet(overlays) : binSheet(overlays, inSight));
    };
    addNotes(result, series, style);
    return result;
}

DistributionPlot distributionPlot(std::vector<ValueSeries> series, const DistributionStyle& style)
{
    std::vector<DrawnSeries> drawn;
    for (ValueSeries& one : series | std::views::take(mostSeries))
        drawn.push_back({std::make_shared<const IndexedValues>(std::make_shared<const ValueSeries>(std::move(one)))});
    DistributionPlot result = distributionPlot(drawn, style);
    if (series.size() > drawn.size())
        result.plot.notes.push_back(
            {PCLENS_TEXT("Series not drawn: %1."), {std::to_string(series.size() - drawn.size())}});
    return result;
}

int binDigits(const Binning& bins, double value)
{
    return digitsFor(value, bins.logarithmic ? value * (std::pow(10.0, bins.width) - 1) : bins.width);
}

Message titleOf(Marker marker)
{
    constexpr std::array titles{PCLENS_TEXT("Mean"), PCLENS_TEXT("Median"), PCLENS_TEXT("Mode"),
                                PCLENS_TEXT("First value"), PCLENS_TEXT("Expected count")};
    return {titles.at(static_cast<size_t>(marker))};
}

} // namespace pclens
