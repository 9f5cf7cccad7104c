#include "core/stats/histogram.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace pclens {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

/// Otherwise some bins would hold more whole numbers than others, and counts would look like a comb.
double wholeIfWide(double width)
{
    return width >= 1 || width == 0 ? std::max(1.0, std::ceil(width)) : width;
}

} // namespace

Binning Binning::covering(double least, double greatest, size_t values, size_t bins, bool logarithmic)
{
    if (bins == 0)
        bins = static_cast<size_t>(std::ceil(std::sqrt(static_cast<double>(values))));
    if (!logarithmic)
        return {least, wholeIfWide(std::min(greatest - least, largest) / static_cast<double>(bins)), bins};
    const double decades = std::log10(greatest) - std::log10(least);
    return {std::log10(least), decades > 0 ? decades / static_cast<double>(bins) : 0.1, bins, true};
}

Binning Binning::finer(double factor) const
{
    const double narrow = logarithmic ? width / factor : wholeIfWide(width / factor);
    return {start, narrow, static_cast<size_t>(width / narrow * static_cast<double>(count)) + 1, logarithmic};
}

double Binning::valueAt(double position) const
{
    const double value = start + position * width;
    return std::min(logarithmic ? std::pow(10.0, value) : value, largest);
}

double Binning::positionOf(double value) const
{
    return ((logarithmic ? std::log10(std::max(value, 0.0)) : value) - start) / width;
}

size_t Binning::binOf(double value) const
{
    return static_cast<size_t>(std::clamp(positionOf(value), 0.0, static_cast<double>(count - 1)));
}

std::span<const double> Binning::valuesIn(size_t bin, std::span<const double> sorted) const
{
    return std::ranges::equal_range(sorted, bin, {}, [this](double value) { return binOf(value); });
}

size_t Histogram::fullest() const
{
    return static_cast<size_t>(std::ranges::max_element(counts) - counts.begin());
}

size_t Histogram::expectedCount() const
{
    return (2 * std::reduce(counts.begin(), counts.end()) + count) / (2 * count);
}

Histogram histogramOf(std::span<const double> values, size_t bins)
{
    if (values.empty())
        return {};
    const auto [least, greatest] = std::ranges::minmax(values);
    Histogram histogram{Binning::covering(least, greatest, values.size(), bins, false)};
    histogram.counts.resize(histogram.count);
    for (const double value : values)
        ++histogram.counts[histogram.binOf(value)];
    return histogram;
}

Histogram histogramIn(const Binning& bins, std::span<const double> sorted)
{
    Histogram histogram{bins};
    for (size_t bin = 0; bin < bins.count; ++bin)
        histogram.counts.push_back(bins.valuesIn(bin, sorted).size());
    return histogram;
}

double quantile(std::span<const double> sorted, double fraction)
{
    const double position = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], position - std::floor(position));
}

} // namespace pclens
