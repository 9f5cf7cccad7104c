#include "core/analysis/unevenness.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pclens {
namespace {

double normalTail(double z)
{
    return std::erfc(z / std::numbers::sqrt2) / 2;
}

double logFactorial(double n)
{
    int sign = 0; // std::lgamma keeps it in a global.
    return ::lgamma_r(n + 1, &sign);
}

/// The chance of `count` or more successes in `trials`.
double binomialTail(double count, double trials, double chance)
{
    const double mean = trials * chance;
    if (count <= mean)
        return 1;
    if (mean > 1e6)
        return normalTail((count - 0.5 - mean) / std::sqrt(mean * (1 - chance)));
    double term = std::exp(logFactorial(trials) - logFactorial(count) - logFactorial(trials - count) +
                           count * std::log(chance) + (trials - count) * std::log1p(-chance));
    double sum = 0;
    while (term > sum * 1e-12) {
        sum += term;
        term *= (trials - count) / (count + 1) * chance / (1 - chance);
        count += 1;
    }
    return sum;
}

/// Wilson and Hilferty's approximation.
double chiSquareTail(double statistic, double freedom)
{
    const double variance = 2 / (9 * freedom);
    return normalTail((std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance));
}

} // namespace

// One straggler shows in the largest count, and many small differences in the chi-square sum. Both are tried, so each
// gets half the allowance. Samples of varying periods count as the equal ones that have the same sum and variance.
double chanceOfUnevenSums(std::span<const Sums> sums, size_t members, double coarsest)
{
    constexpr double leastExpected = 10; // for chi-square to hold
    Sums all;
    for (const Sums& each : sums)
        all += each;
    if (members < 2 || all.value <= 0 || !std::isfinite(all.squares) || all.squares <= 0)
        return 1;
    const auto count = static_cast<double>(members);
    const double usualPeriod = std::max(coarsest, all.squares / all.value);
    const auto periodOf = [&](const Sums& each) {
        return each.value > 0 ? std::max(usualPeriod, each.squares / each.value) : usualPeriod;
    };

    const Sums& largest = *std::ranges::max_element(sums, {}, &Sums::value);
    const double trials = std::ceil(all.value / periodOf(largest) - 1e-6);
    const double successes = std::min(trials, std::floor(largest.value / periodOf(largest) + 1e-6));
    double chance = count * binomialTail(successes, trials, 1 / count);

    if (const double mean = all.value / count; mean >= leastExpected * usualPeriod) {
        double statistic = static_cast<double>(members - sums.size()) * mean / usualPeriod;
        for (const Sums& each : sums)
            statistic += (each.value - mean) * (each.value - mean) / (mean * periodOf(each));
        chance = std::min(chance, chiSquareTail(statistic, count - 1));
    }
    return std::min(1.0, 2 * chance);
}

double chanceOfOutlier(const Estimate& highest, double mean, size_t members)
{
    // The wider side, as the normal curve says little about few samples.
    const double deviation =
        std::max(highest.value - highest.interval.low, highest.interval.high - highest.value) / 1.96;
    if (members < 2 || !(deviation > 0) || !highest.interval.isBounded())
        return 1;
    return std::min(1.0, static_cast<double>(members) * normalTail((highest.value - mean) / deviation));
}

double findingThreshold(std::vector<double> chances)
{
    std::ranges::sort(chances);
    for (size_t rank = chances.size(); rank > 0; --rank) {
        if (chances[rank - 1] <= 0.05 * static_cast<double>(rank) / static_cast<double>(chances.size()))
            return chances[rank - 1];
    }
    return -1;
}

} // namespace pclens
