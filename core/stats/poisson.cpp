#include "core/stats/poisson.h"

#include <boost/math/special_functions/gamma.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace pclens {
namespace {

constexpr double tail = 0.025;
constexpr double normalQuantile = 1.959963984540054;
constexpr size_t tabulated = 256;

/// Wilson and Hilferty's gamma quantile. From a shape of 256 it is right to one part in 100,000.
double approximateQuantile(double shape, double z)
{
    return shape * std::pow(1 - 1 / (9 * shape) + z / (3 * std::sqrt(shape)), 3);
}

Interval exactInterval(double count)
{
    using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return {count > 0 ? boost::math::gamma_p_inv(count, tail, Policy()) : 0,
            boost::math::gamma_q_inv(count + 1, tail, Policy())};
}

Interval poissonInterval(double count)
{
    static const std::array<Interval, tabulated> table = [] {
        std::array<Interval, tabulated> intervals;
        for (size_t i = 0; i < tabulated; ++i)
            intervals[i] = exactInterval(static_cast<double>(i));
        return intervals;
    }();
    const double whole = std::round(count);
    if (whole >= tabulated)
        return {approximateQuantile(count, -normalQuantile), approximateQuantile(count + 1, normalQuantile)};
    return std::abs(count - whole) < 1e-9 ? table[static_cast<size_t>(whole)] : exactInterval(count);
}

} // namespace

Estimate estimate(const Sums& sums, double typicalPeriod)
{
    if (sums.value < 0 || !std::isfinite(sums.squares))
        return {sums.value, {sums.value, sums.value}};
    if (sums.value == 0)
        return {0, {0, typicalPeriod * poissonInterval(0).high}};
    // Rounding can spoil `squares` where it is the difference of two large sums, so hold the count to what it can be.
    const double count =
        std::clamp(sums.value * sums.value / sums.squares, 1.0, std::max(1.0, static_cast<double>(sums.count)));
    const double period = sums.value / count;
    const Interval interval = poissonInterval(count);
    return {sums.value, {period * interval.low, period * interval.high}};
}

} // namespace pclens
