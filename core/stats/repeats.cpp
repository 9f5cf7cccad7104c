#include "core/stats/repeats.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pclens {
namespace {

/// A row with fewer samples a run can hardly scatter more than sampling does, and would dilute the others.
constexpr double leastSize = 5;
/// Scatter is plainly more than expected if chance gives as much less often than this.
constexpr double plainly = 0.01;
constexpr size_t batches = 10;

Dispersion pooled(std::span<const RepeatScatter> scatters, double smallest)
{
    Dispersion sum{0, 0};
    for (const RepeatScatter& scatter : scatters) {
        if (scatter.expected > 0 && scatter.size() >= smallest) {
            sum.factor += scatter.freedom * scatter.observed / scatter.expected;
            sum.freedom += scatter.freedom;
        }
    }
    return sum.freedom > 0 ? Dispersion{sum.factor / sum.freedom, sum.freedom} : Dispersion{};
}

/// Fits dispersion = 1 + variance × size. Each row is weighted by how exactly it shows that variance.
double relativeVarianceOf(std::span<const RepeatScatter> scatters)
{
    double variance = 0;
    for (int round = 0; round < 8; ++round) {
        double sum = 0;
        double weights = 0;
        for (const RepeatScatter& scatter : scatters) {
            if (const double size = scatter.size(); size >= leastSize) {
                const double weight = scatter.freedom * std::pow(size / (1 + variance * size), 2);
                sum += weight * (scatter.observed / scatter.expected - 1) / size;
                weights += weight;
            }
        }
        // Halfway, because the weights can make whole steps swing between two values.
        variance = (variance + (weights > 0 ? std::max(0.0, sum / weights) : 0)) / 2;
    }
    return variance;
}

double meanOf(std::span<const double> values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

} // namespace

RepeatScatter scatterOf(std::span<const double> values, double expected)
{
    RepeatScatter scatter{meanOf(values), 0, expected, static_cast<double>(values.size() - 1)};
    for (const double value : values)
        scatter.observed += (value - scatter.mean) * (value - scatter.mean);
    scatter.observed /= std::max(1.0, scatter.freedom);
    return scatter;
}

PooledDispersion::PooledDispersion(std::span<const RepeatScatter> all)
    : overall_(pooled(all, leastSize)), relativeVariance_(relativeVarianceOf(all))
{
    overall_.factor = std::max(1.0, overall_.factor);
}

Dispersion PooledDispersion::of(double size, std::span<const RepeatScatter> own) const
{
    const double factor = std::max(overall_.factor, 1 + relativeVariance_ * size);
    const Dispersion alone = pooled(own, 0);
    const bool noisier =
        std::isfinite(alone.freedom) && chanceOfScatter(alone.factor / factor, alone.freedom) < plainly;
    return {noisier ? alone.factor : factor, overall_.freedom};
}

Dispersion PooledDispersion::ofTotal(std::span<const RepeatScatter> own) const
{
    return {std::max(overall_.factor, pooled(own, 0).factor), overall_.freedom};
}

bool isSteadierThan(double factor, std::span<const RepeatScatter> own)
{
    constexpr double leastFreedom = 4;
    const Dispersion alone = pooled(own, leastSize);
    return std::isfinite(alone.freedom) && alone.freedom >= leastFreedom &&
           chanceOfScatter(alone.factor / factor, alone.freedom) > 1 - significance;
}

Drift driftOf(std::span<const RepeatScatter> totals)
{
    const Dispersion dispersion = pooled(totals, leastSize);
    if (std::isinf(dispersion.freedom) || chanceOfScatter(dispersion.factor, dispersion.freedom) >= plainly)
        return {};
    double sum = 0;
    for (const RepeatScatter& total : totals) {
        if (total.size() >= leastSize)
            sum += total.freedom * total.observed / (total.mean * total.mean);
    }
    return {sum / dispersion.freedom, dispersion.freedom};
}

MeasuredMean meanOfRuns(std::span<const double> values, double step)
{
    const RepeatScatter scatter = scatterOf(values, 0);
    const auto count = static_cast<double>(values.size());
    // Values that are all equal may only have been rounded alike.
    return {scatter.mean, std::max(scatter.observed, step * step / 12) / count, count, scatter.freedom};
}

MeasuredMean meanOfCalls(std::span<const double> values, double step)
{
    MeasuredMean mean = meanOfRuns(values, step);
    mean.skewed = true;
    if (values.size() < 2 * batches)
        return mean;
    std::vector<double> means;
    for (size_t batch = 0; batch < batches; ++batch) {
        const size_t start = batch * values.size() / batches;
        means.push_back(meanOf(values.subspan(start, (batch + 1) * values.size() / batches - start)));
    }
    const MeasuredMean batched = meanOfRuns(means, 0);
    // Short batches still resemble each other, which the likeness of neighbouring calls makes up for.
    double products = 0;
    for (size_t i = 1; i < values.size(); ++i)
        products += (values[i - 1] - mean.value) * (values[i] - mean.value);
    const double squares = mean.variance * mean.count * mean.freedom;
    const double likeness = squares > 0 ? std::clamp(products / squares + 3 / mean.count, 0.0, 0.95) : 0;
    const double variance = std::max(batched.variance, mean.variance * (1 + likeness) / (1 - likeness));
    if (variance > 2 * mean.variance)
        mean.freedom = batched.freedom;
    mean.variance = variance;
    return mean;
}

double stepOf(std::span<const double> values)
{
    double steps = 1;
    for (const double value : values) {
        while (std::abs(value * steps - std::round(value * steps)) > 1e-12 * std::abs(value * steps)) {
            steps *= 10;
            if (steps > 1e9)
                return 0;
        }
    }
    return 1 / steps;
}

} // namespace pclens
