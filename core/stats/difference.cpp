#include "core/stats/difference.h"

#include "core/stats/poisson.h"

#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace pclens {
namespace {

namespace policies = boost::math::policies;
using Quiet = policies::policy<policies::promote_double<false>, policies::domain_error<policies::ignore_error>,
                               policies::overflow_error<policies::ignore_error>,
                               policies::evaluation_error<policies::ignore_error>>;

constexpr double infinity = unbounded.high;
/// From here Student's distribution is the normal one.
constexpr double ampleFreedom = 1e5;
/// The incomplete beta function gets slow past this count. Taking more samples for this many only widens an interval.
constexpr double largestShape = 1e8;

/// The chance that Student's t lies further from 0 than `t`.
double tails(double t, double freedom)
{
    if (std::isnan(t) || !(freedom > 0))
        return 1;
    if (freedom >= ampleFreedom || std::isinf(t * t))
        return std::erfc(std::abs(t) / std::numbers::sqrt2);
    return boost::math::ibeta(freedom / 2, 0.5, freedom / (freedom + t * t), Quiet());
}

double criticalT(double freedom)
{
    if (freedom >= ampleFreedom)
        return normalQuantile;
    return std::sqrt(freedom / boost::math::ibeta_inv(freedom / 2, 0.5, significance, Quiet()) - freedom);
}

double normalScore(double p)
{
    return p >= 1 ? 0 : std::numbers::sqrt2 * boost::math::erfc_inv(std::max(p, 1e-300), Quiet());
}

/// Moves the end of `interval` that is nearer to `none`, if it is on the wrong side of it for `p`.
Interval agreeing(Interval interval, double value, double none, double p)
{
    double& nearer = value > none ? interval.low : interval.high;
    if (p >= significance)
        return {std::min(interval.low, none), std::max(interval.high, none)};
    if (interval.contains(none))
        nearer = std::lerp(value, none, std::min(normalQuantile / normalScore(p), 1 - 1e-9));
    return interval;
}

Evidence settled(Evidence evidence, double before, double after)
{
    if (std::isnan(evidence.p + evidence.change.low) || std::isnan(evidence.change.high))
        return {};
    evidence.change = agreeing(evidence.change, after - before, 0, evidence.p);
    if (std::isnan(evidence.ratio.low) || std::isnan(evidence.ratio.high) || before < 0 || after < 0)
        evidence.ratio = unbounded;
    else if (before > 0)
        evidence.ratio = agreeing(evidence.ratio, after / before, 1, evidence.p);
    return evidence;
}

struct Gamma {
    double shape;
    double rate;

    Gamma(double mean, double variance) : shape(std::min(mean / variance * mean, largestShape)), rate(shape / mean) {}
};

/// The chance that `high` exceeds `low` by luck alone, and the least ratio of the two that leaves `tail`.
std::pair<double, double> excessOf(const CountMean& high, const CountMean& low, double tail)
{
    if (high.value <= 0)
        return {1, 0};
    const Gamma above(high.value, high.variance);
    const Gamma below(low.value + low.next, low.variance + low.next * low.next);
    if (!std::isnormal(above.rate) || !std::isnormal(below.rate))
        return {1, 0};
    const double chance = boost::math::ibeta(above.shape, below.shape, above.rate / (above.rate + below.rate), Quiet());
    double rest = 1;
    const double part = boost::math::ibeta_inv(above.shape, below.shape, tail, &rest, Quiet());
    return {chance, part / rest * below.rate / above.rate};
}

} // namespace

Evidence compareCounts(CountMean before, CountMean after, Dispersion dispersion)
{
    for (CountMean* mean : {&before, &after}) {
        mean->variance *= dispersion.factor;
        mean->next *= dispersion.factor;
    }
    // An estimated dispersion turns the normal score of the exact test into Student's t.
    const double t = criticalT(dispersion.freedom);
    const double tail = tails(t, infinity) / 2;
    const auto [rise, least] = excessOf(after, before, tail);
    const auto [fall, leastInverse] = excessOf(before, after, tail);
    double p = std::min(1.0, 2 * std::min(rise, fall));
    if (dispersion.freedom < ampleFreedom)
        p = tails(normalScore(p), dispersion.freedom);

    // A count may lie further above what was seen than below it, and 0 has an upper end too.
    const auto up = [&](const CountMean& mean) {
        return t * std::sqrt(mean.variance + mean.next * mean.next) + t * t / 2 * mean.next;
    };
    const auto down = [&](const CountMean& mean) { return std::min(mean.value, t * std::sqrt(mean.variance)); };
    const double change = after.value - before.value;
    return settled({p,
                    {change - std::hypot(down(after), up(before)), change + std::hypot(up(after), down(before))},
                    {least, leastInverse > 0 ? 1 / leastInverse : infinity}},
                   before.value, after.value);
}

Evidence compareEstimates(const Estimate& before, const Estimate& after, Dispersion dispersion)
{
    const double t = criticalT(dispersion.freedom);
    const double widening = std::sqrt(dispersion.factor) * t / normalQuantile;
    // The change on some scale, its interval there, and p.
    const auto on = [&](double (*scale)(double)) {
        const auto down = [&](const Estimate& one) { return scale(one.value) - scale(one.interval.low); };
        const auto up = [&](const Estimate& one) { return scale(one.interval.high) - scale(one.value); };
        const double change = scale(after.value) - scale(before.value);
        const double below = widening * std::hypot(down(after), up(before));
        const double above = widening * std::hypot(up(after), down(before));
        return std::pair(Interval{change - below, change + above},
                         tails(t * change / (change > 0 ? below : above), dispersion.freedom));
    };
    const auto [change, p] = on([](double value) { return value; });
    Evidence evidence{p, change};
    if (before.interval.low > 0 && after.interval.low > 0) {
        const auto [logRatio, logP] = on([](double value) { return std::log(value); });
        evidence = {logP, change, {std::exp(logRatio.low), std::exp(logRatio.high)}};
    }
    return settled(evidence, before.value, after.value);
}

Evidence compareMeans(const MeasuredMean& before, const MeasuredMean& after)
{
    const bool relative = before.value > 0 && after.value > 0;
    const double firstScale = relative ? before.value * before.value : 1;
    const double secondScale = relative ? after.value * after.value : 1;
    double first = before.variance / firstScale;
    double second = after.variance / secondScale;

    double freedom = before.freedom + after.freedom;
    const double pooled = (before.freedom * first * before.count + after.freedom * second * after.count) / freedom;
    // Where the mean that is less well known also scatters much more, the other one's freedom is no help.
    const double excess = first * before.count / (second * after.count);
    const bool lopsided =
        (before.freedom < after.freedom && excess > 4) || (after.freedom < before.freedom && excess < 0.25);
    if (before.freedom > 0 && after.freedom > 0 && first + second > 0 && (lopsided || before.skewed || after.skewed))
        freedom = std::pow(first + second, 2) / (first * first / before.freedom + second * second / after.freedom);
    if (pooled / before.count + pooled / after.count > first + second) {
        first = pooled / before.count;
        second = pooled / after.count;
    }

    const double t = criticalT(freedom);
    const double error = std::sqrt(first + second);
    const double change = after.value - before.value;
    const double reach = t * std::sqrt(first * firstScale + second * secondScale);
    const double ratio = after.value / before.value;
    Evidence evidence{tails((relative ? std::log(ratio) : change) / error, freedom), {change - reach, change + reach}};
    if (relative)
        evidence.ratio = {ratio / std::exp(t * error), ratio * std::exp(t * error)};
    return settled(evidence, before.value, after.value);
}

Evidence weakerOf(const Evidence& first, const Evidence& second)
{
    const auto hull = [](Interval a, Interval b) { return Interval{std::min(a.low, b.low), std::max(a.high, b.high)}; };
    return {std::max(first.p, second.p), hull(first.change, second.change), hull(first.ratio, second.ratio)};
}

std::vector<double> falseDiscoveryRates(std::span<const double> p)
{
    std::vector<size_t> order(p.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t index) { return p[index]; });
    std::vector<double> rates(p.size());
    double least = 1;
    for (size_t rank = p.size(); rank > 0; --rank) {
        least = std::min(least, p[order[rank - 1]] * static_cast<double>(p.size()) / static_cast<double>(rank));
        rates[order[rank - 1]] = least;
    }
    return rates;
}

double chanceOfScatter(double ratio, double freedom)
{
    if (!(ratio > 0) || !(freedom > 0))
        return 1;
    return std::isinf(ratio) ? 0 : boost::math::gamma_q(freedom / 2, ratio * freedom / 2, Quiet());
}

} // namespace pclens
