#include "core/present/series/bins.h"

#include "core/query/figure.h"
#include "core/stats/histogram.h"

#include <cmath>

namespace pclens {

Bins Bins::covering(double least, double greatest, size_t count, bool logarithmic)
{
    if (!logarithmic)
        return {least, histogramOf(std::array{least, greatest}, count).width, count};
    const double decades = std::log10(greatest) - std::log10(least);
    return {std::log10(least), decades > 0 ? decades / static_cast<double>(count) : 0.1, count, true};
}

Bins Bins::within(const Axis& part, size_t wanted) const
{
    Bins finer = covering(part.low, part.high, wanted, logarithmic);
    finer.start = start;
    const double first = std::floor(finer.positionOf(part.low));
    const double needed = std::floor(finer.positionOf(part.high)) - first + 1;
    if (!std::isfinite(needed))
        return *this;
    finer.start += first * finer.width;
    finer.count = static_cast<size_t>(std::clamp(needed, 1.0, static_cast<double>(wanted) + 2));
    finer.closed = false;
    return finer;
}

double Bins::valueAt(double position) const
{
    const double value = start + position * width;
    return std::min(logarithmic ? std::pow(10.0, value) : value, std::numeric_limits<double>::max());
}

double Bins::positionOf(double value) const
{
    return ((logarithmic ? std::log10(value) : value) - start) / width;
}

std::optional<size_t> Bins::binAt(double value) const
{
    const double position = positionOf(value);
    return position >= 0 && position < static_cast<double>(count) ? std::optional(static_cast<size_t>(position))
                                                                  : std::nullopt;
}

std::string Bins::text(double value, std::string_view unit) const
{
    return formatValue(value, unit, digitsFor(value, logarithmic ? value * (std::pow(10.0, width) - 1) : width));
}

std::vector<size_t> Bins::countsOf(std::span<const double> sorted) const
{
    sorted = sorted.subspan(countBefore(sorted));
    std::vector<size_t> counts(count);
    for (size_t bin = 0; bin < count; ++bin) {
        counts[bin] = closed && bin + 1 == count ? sorted.size() : countBefore(sorted, bin + 1);
        sorted = sorted.subspan(counts[bin]);
    }
    return counts;
}

size_t Bins::countBefore(std::span<const double> sorted, size_t bin) const
{
    const auto isBefore = [&](double value) { return positionOf(value) < static_cast<double>(bin); };
    return static_cast<size_t>(std::ranges::partition_point(sorted, isBefore) - sorted.begin());
}

} // namespace pclens
