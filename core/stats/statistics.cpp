#include "core/stats/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pclens {
namespace {

std::optional<double> geomeanOf(std::span<const double> sorted)
{
    const std::span positive(std::ranges::upper_bound(sorted, 0.0), sorted.end());
    if (positive.empty())
        return std::nullopt;
    long double logs = 0;
    for (const double value : positive)
        logs += std::log(static_cast<long double>(value));
    return std::clamp(static_cast<double>(std::exp(logs / positive.size())), positive.front(), positive.back());
}

void addHistogram(Statistics& statistics, std::span<const double> values, size_t bins)
{
    const Histogram& histogram = statistics.histogram = histogramOf(values, bins);
    const auto fullest = std::ranges::max_element(histogram.counts);
    const double centre =
        histogram.lowerEdge(static_cast<size_t>(fullest - histogram.counts.begin())) + histogram.width / 2;
    statistics.mode = statistics.min == statistics.max ? statistics.min : centre;
    statistics.modeCount = *fullest;
    statistics.expectedCount = (2 * values.size() + histogram.counts.size()) / (2 * histogram.counts.size());
}

} // namespace

std::optional<Statistics> statisticsOf(std::vector<double> values, size_t bins)
{
    if (values.empty())
        return std::nullopt;
    Statistics statistics{values.size()};
    statistics.first = values.front();
    if (values.size() > 1)
        statistics.maxWithoutFirst = *std::max_element(values.begin() + 1, values.end());

    std::ranges::sort(values);
    statistics.min = values.front();
    statistics.max = values.back();
    statistics.median = quantile(values, 0.5);
    statistics.geomean = geomeanOf(values);
    std::ranges::transform(percentileRanks, statistics.percentiles.begin(),
                           [&](double rank) { return quantile(values, rank / 100); });

    const long double mean = std::accumulate(values.begin(), values.end(), 0.0L) / values.size();
    long double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    statistics.mean = static_cast<double>(mean);
    statistics.deviation = static_cast<double>(std::sqrt(squares / values.size()));
    addHistogram(statistics, values, bins);
    return statistics;
}

} // namespace pclens
