#include "core/stats/poisson.h"

#include <boost/math/special_functions/gamma.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace pclens {
namespace {

constexpr double tail = 0.025;
constexpr size_t tabulated = 256;

/// Wilson and Hilferty's gamma quantile. From a shape of 256 it is right to one part in 100,000.
double approximateQuantile(double shape, double z)
{
    return shape * std::pow(1 - 1 / (9 * shape) + z / (3 * std::sqrt(shape)), 3);
}

enum class End : uint8_t { Low, High };

double exactQuantile(double shape, End end)
{
    using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return boost::math::gamma_p_inv(shape, end == End::Low ? tail : 1 - tail, Policy());
}

/// The gamma distribution's 2.5% or 97.5% point, for a shape of 1 or more. The exact interval of a Poisson count n
/// runs from the low one of the shape n to the high one of the shape n + 1.
double gammaQuantile(double shape, End end)
{
    static const std::array<Interval, tabulated> table = [] {
        std::array<Interval, tabulated> quantiles;
        for (size_t i = 1; i < tabulated; ++i) {
            const auto whole = static_cast<double>(i);
            quantiles[i] = {exactQuantile(whole, End::Low), exactQuantile(whole, End::High)};
        }
        return quantiles;
    }();
    const double whole = std::round(shape);
    if (whole >= tabulated)
        return approximateQuantile(shape, end == End::Low ? -normalQuantile : normalQuantile);
    if (std::abs(shape - whole) > 1e-9)
        return exactQuantile(shape, end);
    const Interval& both = table[static_cast<size_t>(whole)];
    return end == End::Low ? both.low : both.high;
}

} // namespace

Estimate estimate(const Sums& sums, double typicalPeriod)
{
    if (sums.value < 0 || !std::isfinite(sums.squares))
        return {sums.value, {sums.value, sums.value}};
    if (sums.value == 0)
        return {0, {0, typicalPeriod * gammaQuantile(1, End::High)}};
    // Rounding can spoil `squares` where it is the difference of two large sums, so hold the count to what it can be.
    const double count =
        std::clamp(sums.value * sums.value / sums.squares, 1.0, std::max(1.0, static_cast<double>(sums.count)));
    const double period = sums.value / count;

    // The upper end allows for one more sample. A few samples that all happen to have short periods say nothing of how
    // long that one's would have been.
    const double next = std::isfinite(typicalPeriod) ? std::max(1.0, typicalPeriod / period) : 1;
    const double shape = (count + next) * (count + next) / (count + next * next);
    if (!std::isfinite(shape))
        return {sums.value, {period * gammaQuantile(count, End::Low), unbounded.high}};
    return {
        sums.value,
        {period * gammaQuantile(count, End::Low), period * (count + next) / shape * gammaQuantile(shape, End::High)}};
}

} // namespace pclens
