#include "core/formats/folded/weights.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pclens::folded {
namespace {

constexpr DiagnosticKind assumedPeriod{
    "assumed-period", Severity::Note,
    PCLENS_TEXT("Folded stacks do not say how many samples were taken. The intervals assume that one sample weighs %2, "
                "the weights' greatest common divisor."),
    PCLENS_TEXT("If a sample weighs more, the intervals are too narrow: give its weight with --period.")};

constexpr DiagnosticKind estimatedPeriod{
    "assumed-period", Severity::Note,
    PCLENS_TEXT("The weights look like sums of varying periods. The intervals assume that one sample weighs %2, as the "
                "lighter stacks do."),
    PCLENS_TEXT("If a sample weighs less, the intervals are too wide: give its mean weight with --period.")};

constexpr DiagnosticKind unknownPeriod{
    "unknown-period", Severity::Note,
    PCLENS_TEXT("The weights are fractional or too large to tell the number of samples, so there are no intervals."),
    PCLENS_TEXT("Give the weight of one sample with --period.")};

constexpr DiagnosticKind negativeWeights{
    "negative-weights", Severity::Warning,
    PCLENS_TEXT("Some weights are negative, as in a difference of profiles, so there are no intervals and shares can "
                "exceed 100%."),
    PCLENS_TEXT("Open the two profiles and compare them.")};

/// Most stacks of a profile have only a few samples, and never this many.
constexpr double mostSamplesOfALightStack = 50'000;

double lowerQuartileOf(const Samples& samples)
{
    std::vector<double> weights(samples.size());
    for (size_t i = 0; i < weights.size(); ++i)
        weights[i] = samples.weight[i];
    const auto quartile = weights.begin() + std::ssize(weights) / 4;
    std::ranges::nth_element(weights, quartile);
    return *quartile;
}

} // namespace

void Weights::add(double weight, std::optional<uint64_t> whole)
{
    if (whole && divisor_ != 1)
        divisor_ = std::gcd(divisor_, *whole);
    total_ += weight;
    whole_ = whole_ && whole;
    negative_ = negative_ || weight < 0;
}

void Weights::countSamples(Event& event, double given, Diagnostics& diagnostics) const
{
    if (event.samples.size() == 0)
        return;
    double period = given > 0 ? given : static_cast<double>(divisor_);
    if (negative_ || (given <= 0 && !whole_) || total_ / period > 0x1p53) {
        event.sampled = false;
        diagnostics.add(negative_ ? negativeWeights : unknownPeriod);
        return;
    }
    if (given <= 0) {
        const double light = lowerQuartileOf(event.samples);
        const bool varies = light / period > mostSamplesOfALightStack && light < 0x1p63;
        period = varies ? light : period;
        diagnostics.add(varies ? estimatedPeriod : assumedPeriod,
                        {std::to_string(varies ? static_cast<uint64_t>(light) : divisor_)});
    }
    event.samples.count = {};
    for (size_t i = 0; i < event.samples.size(); ++i)
        event.samples.count.add(static_cast<uint64_t>(std::max(1.0, std::round(event.samples.weight[i] / period))));
}

} // namespace pclens::folded
