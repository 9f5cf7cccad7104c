#include "core/analysis/findings/finding.h"

#include "core/stats/poisson.h"
#include "core/support/wording.h"

namespace pclens {

Portion portionOf(const Sums& part, const Sums& whole)
{
    if (whole.value <= 0)
        return {};
    const double period = whole.squares / whole.value;
    const std::array estimates{estimate(part, period), estimate(whole.without(part), period)};
    const Interval interval = propagate(estimates, [](std::span<const double> sums) {
        return sums[0] + sums[1] > 0 ? sums[0] / (sums[0] + sums[1]) : 0;
    });
    return {part.value / whole.value, {std::max(interval.low, 0.0), std::min(interval.high, 1.0)}};
}

Message Finding::wholeAdvice() const
{
    return check.pattern.empty() || confidence == Confidence::Measured
               ? advice
               : Message{"%t1 %t2", {nested(advice), nested(check)}};
}

const char* wordOf(Confidence confidence)
{
    constexpr std::array words{PCLENS_TEXT("possible"), PCLENS_TEXT("likely"), PCLENS_TEXT("measured")};
    return words.at(static_cast<size_t>(confidence));
}

} // namespace pclens
