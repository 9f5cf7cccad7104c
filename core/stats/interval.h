#pragma once

#include <functional>
#include <limits>
#include <span>

namespace pclens {

/// A 95% confidence interval.
struct Interval {
    double low = 0;
    double high = 0;

    [[nodiscard]] bool contains(double value) const { return low <= value && value <= high; }
    [[nodiscard]] bool isBounded() const;
};

inline constexpr Interval unbounded{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

/// A measured sum. One without error has itself as both ends of its interval; any other is not negative.
struct Estimate {
    double value = 0;
    Interval interval{};
};

/// The interval of a function of independent estimates.
///
/// Each estimate gets a share of the one 95% allowance, the squares of the shares adding up to 1, and the ends are the
/// smallest and largest results that any such sharing gives. With one estimate that is its own interval; with many
/// samples it is the delta method. Unlike the delta method it only ever reports results that the function can take, so
/// a share stays within 0..1. It is `unbounded` if the function has no value somewhere on the way.
[[nodiscard]] Interval propagate(std::span<const Estimate> estimates,
                                 const std::function<double(std::span<const double>)>& function);

} // namespace pclens
