#include "core/stats/shared_change.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pclens {
namespace {

// tests/bench/verdicts.sh measures what these give on real recordings.

/// Functions that agree do not prove that the next one would: a neighbour on the same core can halve the speed of one
/// and leave the rest. So one more function is counted, which has moved by half, among at least three.
constexpr double unseenSquare = 0.18;
constexpr double leastCount = 3;
/// Functions feel a slower machine differently, by about this part of the shared change.
constexpr double sensitivity = 0.3;
/// Below this share of the run, scatter is a multiple of the sampling error. A small function may be one load that
/// either hits the cache or misses it.
constexpr double smallShare = 0.1;
/// A change with this score is left out at once, so that two such changes do not hide each other.
constexpr double plainScore = 4;
constexpr size_t mostParts = 256;

double square(double value)
{
    return value * value;
}

} // namespace

SharedChange::SharedChange(std::vector<LogChange> parts, LogChange whole) : wholeVariance_(whole.variance)
{
    if (parts.empty())
        parts = {whole};
    std::ranges::sort(parts, {}, [](const LogChange& part) { return std::pair(part.variance, part.value); });
    parts.resize(std::min(parts.size(), mostParts));

    std::ranges::sort(parts, {}, &LogChange::value);
    shift_ = std::clamp(0.0, parts[(parts.size() - 1) / 2].value, parts[parts.size() / 2].value);
    unseen_ = unseenSquare / leastCount;
    seen_ = square(sensitivity * shift_);
    std::erase_if(parts, [this](const LogChange& part) { return scoreOf(part) > plainScore; });
    if (parts.empty())
        parts = {{shift_, whole.variance}};

    for (fit(parts); parts.size() > 1;) {
        const auto furthest = std::ranges::max_element(parts, {}, [this](const auto& part) { return scoreOf(part); });
        const LogChange candidate = *furthest;
        parts.erase(furthest);
        SharedChange others = *this;
        others.fit(parts);
        if (!others.standsOut(candidate, parts.size() + 1))
            break;
        *this = others;
    }
}

void SharedChange::fit(std::span<const LogChange> parts)
{
    double variance = unseenSquare / static_cast<double>(1 + parts.size());
    for (int round = 0; round < 12; ++round) {
        double weights = 0;
        double sum = 0;
        double sampling = 0;
        for (const LogChange& part : parts) {
            const double weight = 1 / (part.variance + variance);
            weights += weight;
            sum += weight * part.value;
            sampling += square(weight) * part.variance;
        }
        shift_ = sum / weights;
        // A function counts as far as its samples can show a scatter of this size.
        double count = 0;
        double squares = 0;
        for (const LogChange& part : parts) {
            const double weight = square(variance / (part.variance + variance));
            count += weight;
            squares += weight * (square(part.value - shift_) - part.variance);
        }
        count *= 1 - 1 / static_cast<double>(parts.size());
        const double unseen = unseenSquare / std::max(1 + count, leastCount);
        const double seen = std::max(0.0, squares) / std::max(count, 1.0);
        unseen_ = unseen + sampling / square(weights);
        seen_ = seen + square(sensitivity * shift_);
        // Halfway, because the weights can make whole steps swing between two values.
        variance = (variance + unseen + seen) / 2;
    }
}

double SharedChange::noiseFor(double variance) const
{
    return unseen_ + seen_ * std::max(1.0, smallShare * variance / wholeVariance_);
}

double SharedChange::scoreOf(const LogChange& change) const
{
    const double beyond = change.value - std::clamp(change.value, std::min(0.0, shift_), std::max(0.0, shift_));
    return std::abs(beyond) / std::sqrt(change.variance + noiseFor(change.variance));
}

bool SharedChange::standsOut(const LogChange& change, size_t count) const
{
    return static_cast<double>(count) * std::erfc(scoreOf(change) / std::numbers::sqrt2) < significance;
}

double SharedChange::ratio() const
{
    return std::exp(shift_);
}

double SharedChange::scatter() const
{
    return std::sqrt(unseen_ + seen_);
}

} // namespace pclens
