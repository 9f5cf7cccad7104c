#include "widgets/views/distribution/distribution_text.h"

#include "widgets/common/words.h"

#include <QCoreApplication>

#include <cmath>

namespace pclens {
namespace {

struct DistributionText {
    Q_DECLARE_TR_FUNCTIONS(DistributionText)
};

using Kind = DistributionStyle::Kind;

std::optional<ReadOut> binReadOut(const Overlay& overlay, const Viewport& viewport, double value)
{
    const Bins& bins = viewport.bins;
    const std::optional<size_t> bin = bins.binAt(value);
    if (!bin)
        return std::nullopt;
    ReadOut readOut{bins.lowerEdge(*bin), bins.lowerEdge(*bin + 1)};
    readOut.heading =
        DistributionText::tr("%1 to %2")
            .arg(number(bins.text(readOut.from, overlay.unit())), number(bins.text(readOut.to, overlay.unit())));
    for (size_t i = 0; i < overlay.layers.size(); ++i)
        readOut.values << countText(overlay.layers[i], viewport.counts[i][*bin]);
    return readOut;
}

ReadOut shareReadOut(const Overlay& overlay, bool ofTail, double value, double pixel)
{
    // The shares are those of the value as it is shown.
    const double step = std::pow(10.0, std::floor(std::log10(pixel)));
    if (const double rounded = std::round(value / step) * step; std::isfinite(rounded))
        value = rounded;
    const QString where = number(tickText(value, overlay.unit(), digitsFor(value, pixel)));
    ReadOut readOut{value, value,
                    (ofTail ? DistributionText::tr("%1 or more") : DistributionText::tr("%1 or less")).arg(where)};
    for (const Layer& layer : overlay.layers) {
        double share = 0;
        if (layer.count() > 0)
            share = ofTail ? layer.values->shareFrom(value) : layer.values->shareUpTo(value);
        readOut.values << countText(layer, static_cast<size_t>(std::round(share * static_cast<double>(layer.count()))));
    }
    return readOut;
}

std::optional<ReadOut> orderReadOut(const Overlay& overlay, double from, double to)
{
    const double first = std::max(1.0, std::round(from));
    const double end = std::max(first + 1, std::round(to));
    ReadOut readOut{first - 0.5, end - 0.5};
    const QString firstText = number(static_cast<uint64_t>(first));
    readOut.heading =
        end - first > 1 ? DistributionText::tr("Values %1 to %2").arg(firstText, number(static_cast<uint64_t>(end) - 1))
                        : DistributionText::tr("Value %1").arg(firstText);
    size_t count = 0;
    for (const Layer& layer : overlay.layers) {
        const Extent extent = layer.extentBetween(first, end);
        const auto text = [&](double value) { return number(layer.summary.text(value)); };
        if (extent.count > 1)
            readOut.values
                << DistributionText::tr("%1 to %2, mean %3").arg(text(extent.min), text(extent.max), text(extent.mean));
        else
            readOut.values << (extent.count == 1 ? text(extent.min) : number(layer.summary.text({})));
        count += extent.count;
    }
    return count > 0 ? std::optional(readOut) : std::nullopt;
}

} // namespace

QString titleOf(const DistributionChart& chart)
{
    const QString what = chart.layerCount() == 1 ? shown(chart.overlays.front().layers.front().summary.name)
                                                 : DistributionText::tr("%1 series").arg(number(chart.layerCount()));
    switch (chart.style.kind) {
    case Kind::Cumulative: return DistributionText::tr("Cumulative distribution of %1").arg(what);
    case Kind::Order: return DistributionText::tr("Values of %1 in run order").arg(what);
    case Kind::Bars: break;
    }
    return DistributionText::tr("Distribution of %1").arg(what);
}

QString nameOf(Marker marker)
{
    switch (marker) {
    case Marker::Mean: return DistributionText::tr("Mean");
    case Marker::Median: return DistributionText::tr("Median");
    case Marker::Mode: return DistributionText::tr("Mode");
    case Marker::First: return DistributionText::tr("First value");
    case Marker::ExpectedCount: break;
    }
    return DistributionText::tr("Expected count");
}

QString valueAxisTitle(const Overlay& overlay, const DistributionStyle& style)
{
    const SeriesSummary& first = overlay.layers.front().summary;
    const bool oneMetric =
        std::ranges::all_of(overlay.layers, [&](const Layer& layer) { return layer.summary.metric == first.metric; });
    QString title = oneMetric && !first.metric.empty() ? shown(first.metric) : DistributionText::tr("Value");
    if (!first.ratioUnit.empty())
        title += " (" + shown(first.ratioUnit) + ")";
    return style.logValues ? DistributionText::tr("%1, logarithmic").arg(title) : title;
}

QString otherAxisTitle(const Overlay& overlay, const DistributionStyle& style)
{
    if (style.kind == Kind::Order)
        return DistributionText::tr("Place in the run");
    QString title = overlay.inShares ? DistributionText::tr("Share of the series") : DistributionText::tr("Count");
    if (style.kind == Kind::Cumulative)
        title = style.logCounts ? DistributionText::tr("Share at or above") : DistributionText::tr("Share at or below");
    return style.logCounts ? DistributionText::tr("%1, logarithmic").arg(title) : title;
}

QString noteOn(const DistributionChart& chart, std::span<const Viewport> viewports)
{
    size_t skipped = 0;
    size_t gaps = 0;
    size_t doubtful = 0;
    bool zoomed = false;
    for (size_t i = 0; i < chart.overlays.size(); ++i) {
        zoomed |= viewports[i].x != chart.overlays[i].whole.x;
        for (const Layer& layer : chart.overlays[i].layers) {
            skipped += layer.values->series().skipped;
            gaps += layer.summary.gaps;
            doubtful += layer.summary.doubtful;
        }
    }
    QStringList parts;
    const auto add = [&](const QString& sentence, size_t count) {
        if (count > 0)
            parts << sentence.arg(number(count));
    };
    add(DistributionText::tr("Values of 0 or less, which a logarithmic axis leaves out: %1."), chart.leftOut());
    add(DistributionText::tr("Values skipped at the start: %1."), skipped);
    add(DistributionText::tr("Gaps without a value: %1."), gaps);
    add(DistributionText::tr("Values that are thinly sampled or badly multiplexed: %1."), doubtful);
    add(DistributionText::tr("Series not drawn: %1."), chart.notDrawn);
    if (zoomed)
        parts << (chart.style.kind == Kind::Bars ? DistributionText::tr("Zoomed in, with bins to match.")
                                                 : DistributionText::tr("Zoomed in."));
    return parts.join(' ');
}

QString countText(const Layer& layer, size_t count)
{
    return number(count) + " (" + number(formatShare(layer.shareOf(count))) + ")";
}

QString widthText(const Bins& bins, const std::string& unit)
{
    if (!bins.logarithmic)
        return number(tickText(bins.width, unit, 4));
    const double factor = std::pow(10.0, bins.width);
    return QStringLiteral("×") + number(tickText(factor, "", digitsFor(factor, factor - 1)));
}

std::optional<ReadOut> readOutOf(const Overlay& overlay, const Viewport& viewport, const DistributionStyle& style,
                                 double from, double to)
{
    if (viewport.bins.count == 0)
        return std::nullopt;
    switch (style.kind) {
    case Kind::Cumulative: return shareReadOut(overlay, style.logCounts, std::midpoint(from, to), to - from);
    case Kind::Order: return orderReadOut(overlay, from, to);
    case Kind::Bars: break;
    }
    return binReadOut(overlay, viewport, std::midpoint(from, to));
}

} // namespace pclens
