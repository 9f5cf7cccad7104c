#include "core/stats/statistics.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pclens {
namespace {

/// Multiplies mantissas and adds exponents, which is as exact as a logarithm of each value and much quicker.
std::optional<double> geomeanOf(std::span<const double> sorted)
{
    const std::span positive(std::ranges::upper_bound(sorted, 0.0), sorted.end());
    if (positive.empty())
        return std::nullopt;
    double product = 1;
    int64_t exponents = 0;
    const auto mantissaOf = [&](double value) {
        int exponent = 0;
        const double mantissa = std::frexp(value, &exponent);
        exponents += exponent;
        return mantissa;
    };
    for (const double value : positive) {
        product *= mantissaOf(value);
        if (product < 1e-300)
            product = mantissaOf(product);
    }
    const long double logs = std::log2(static_cast<long double>(product)) + static_cast<long double>(exponents);
    return std::clamp(static_cast<double>(std::exp2(logs / positive.size())), positive.front(), positive.back());
}

/// The figures that depend on the order of the run.
Statistics beginWith(std::span<const double> values)
{
    Statistics statistics{values.size()};
    statistics.first = values.front();
    if (values.size() > 1)
        statistics.maxWithoutFirst = std::ranges::max(values.subspan(1));
    return statistics;
}

Statistics completed(Statistics statistics, std::span<const double> sorted, size_t bins)
{
    statistics.min = sorted.front();
    statistics.max = sorted.back();
    statistics.median = quantile(sorted, 0.5);
    statistics.geomean = geomeanOf(sorted);
    std::ranges::transform(percentileRanks, statistics.percentiles.begin(),
                           [&](double rank) { return quantile(sorted, rank / 100); });

    // Summing distances from the median keeps equal values from gaining a deviation through rounding.
    const long double median = statistics.median;
    const auto addDistance = [&](long double sum, double value) { return sum + (value - median); };
    const long double mean = median + std::accumulate(sorted.begin(), sorted.end(), 0.0L, addDistance) / sorted.size();
    long double squares = 0;
    for (const double value : sorted)
        squares += (value - mean) * (value - mean);
    statistics.mean = static_cast<double>(mean);
    statistics.deviation = static_cast<double>(std::sqrt(squares / sorted.size()));

    const Histogram& histogram = statistics.histogram =
        histogramIn(Binning::covering(sorted.front(), sorted.back(), sorted.size(), bins, false), sorted);
    statistics.mode = modeOf(histogram, sorted);
    statistics.modeCount = histogram.counts[histogram.fullest()];
    statistics.expectedCount = histogram.expectedCount();
    return statistics;
}

} // namespace

double modeOf(const Histogram& histogram, std::span<const double> sorted)
{
    return sorted.front() == sorted.back() ? sorted.front() : histogram.centre(histogram.fullest());
}

std::vector<double> inOrderOfSize(std::vector<double> values)
{
    boost::sort::pdqsort_branchless(values.begin(), values.end());
    return values;
}

std::optional<Statistics> statisticsOf(std::vector<double> values, size_t bins)
{
    if (values.empty())
        return std::nullopt;
    Statistics statistics = beginWith(values);
    return completed(std::move(statistics), inOrderOfSize(std::move(values)), bins);
}

std::optional<Statistics> statisticsOf(std::span<const double> values, std::span<const double> sorted, size_t bins)
{
    return values.empty() ? std::nullopt : std::optional(completed(beginWith(values), sorted, bins));
}

} // namespace pclens
