#include "core/stats/histogram.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pclens {

size_t Histogram::binOf(double value) const
{
    return static_cast<size_t>(std::clamp((value - start) / width, 0.0, static_cast<double>(counts.size() - 1)));
}

Histogram histogramOf(std::span<const double> values, size_t bins)
{
    if (values.empty())
        return {};
    if (bins == 0)
        bins = static_cast<size_t>(std::ceil(std::sqrt(static_cast<double>(values.size()))));
    const auto [smallest, largest] = std::ranges::minmax(values);
    const double range = std::min(largest - smallest, std::numeric_limits<double>::max());
    Histogram histogram{smallest, range / static_cast<double>(bins), std::vector<size_t>(bins)};
    if (histogram.width >= 1 || histogram.width == 0)
        histogram.width = std::max(1.0, std::ceil(histogram.width));
    for (const double value : values)
        ++histogram.counts[histogram.binOf(value)];
    return histogram;
}

double quantile(std::span<const double> sorted, double fraction)
{
    const double position = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], position - std::floor(position));
}

} // namespace pclens
