#include "core/stats/interval.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace pclens {
namespace {

using Function = std::function<double(std::span<const double>)>;
using Shares = std::vector<double>;

/// The estimate moved by `share` of the way to its upper end, or to its lower end for a negative share. The way is
/// measured in square roots, the scale on which a count's error is nearly normal.
double moved(const Estimate& estimate, double share)
{
    const double end = share > 0 ? estimate.interval.high : estimate.interval.low;
    if (share == 0 || end == estimate.value)
        return estimate.value;
    if (std::abs(share) >= 1)
        return end;
    const double root = std::lerp(std::sqrt(estimate.value), std::sqrt(end), std::abs(share));
    return root * root;
}

bool normalise(Shares& shares)
{
    const double length = std::sqrt(std::inner_product(shares.begin(), shares.end(), shares.begin(), 0.0));
    if (!(length > 0) || std::isinf(length))
        return false;
    for (double& share : shares)
        share /= length;
    return true;
}

/// Tries sharings and remembers the extremes.
class Search {
public:
    Search(std::span<const Estimate> estimates, const Function& function)
        : estimates_(estimates), function_(function), values_(estimates.size())
    {
        centre_ = measure(Shares(estimates.size()));
        found_ = {centre_, centre_};
    }

    /// Looks for the largest result if `sign` is 1, and the smallest if it is -1.
    void climb(double sign)
    {
        Shares shares = firstGuess(sign);
        for (int round = 0; round < 5 && normalise(shares); ++round) {
            Shares slope = slopeAt(shares, sign);
            if (!normalise(slope))
                break;
            // Going only halfway to the steepest direction keeps the search from swinging.
            std::ranges::transform(shares, slope, shares.begin(), std::plus());
        }
    }

    [[nodiscard]] Interval result() const { return undefined_ ? unbounded : found_; }

private:
    double measure(const Shares& shares)
    {
        std::ranges::transform(estimates_, shares, values_.begin(), moved);
        return function_(values_);
    }

    double attempt(const Shares& shares)
    {
        const double value = measure(shares);
        undefined_ = undefined_ || !std::isfinite(value);
        found_ = {std::min(found_.low, value), std::max(found_.high, value)};
        return value;
    }

    /// Weights each estimate by how far it can move the result on its own.
    Shares firstGuess(double sign)
    {
        Shares guess(estimates_.size());
        Shares alone(estimates_.size());
        for (size_t i = 0; i < guess.size(); ++i) {
            for (const double direction : {1.0, -1.0}) {
                alone[i] = direction;
                if (const double gain = sign * (attempt(alone) - centre_); gain > std::abs(guess[i]))
                    guess[i] = direction * gain;
            }
            alone[i] = 0;
        }
        // In a product of zeros no estimate matters on its own.
        if (std::ranges::all_of(guess, [](double share) { return share == 0; }))
            std::ranges::fill(guess, 1);
        return guess;
    }

    Shares slopeAt(const Shares& shares, double sign)
    {
        constexpr double step = 1e-3;
        const double here = attempt(shares);
        Shares slope(shares.size());
        Shares nearby = shares;
        for (size_t i = 0; i < shares.size(); ++i) {
            const double change = shares[i] > 0 ? -step : step;
            nearby[i] += change;
            slope[i] = sign * (measure(nearby) - here) / change;
            nearby[i] = shares[i];
        }
        return slope;
    }

    std::span<const Estimate> estimates_;
    const Function& function_;
    std::vector<double> values_;
    double centre_ = 0;
    Interval found_;
    bool undefined_ = false;
};

} // namespace

bool Interval::isBounded() const
{
    return std::isfinite(low) && std::isfinite(high);
}

Interval propagate(std::span<const Estimate> estimates, const Function& function)
{
    Search search(estimates, function);
    search.climb(1);
    search.climb(-1);
    return search.result();
}

} // namespace pclens
