#pragma once

#include "core/query/figure.h"

#include <string>
#include <string_view>
#include <vector>

namespace pclens {

/// A stretch of values, laid along a line from 0 to 1.
struct Axis {
    double low = 0; ///< Positive if it is logarithmic.
    double high = 1;
    bool logarithmic = false;

    /// From `least` to `greatest` and a little further, even if they are equal.
    [[nodiscard]] static Axis around(double least, double greatest, bool logarithmic);

    /// Where a value lies. What is far outside is brought closer, so that it is safe to draw to.
    [[nodiscard]] double at(double value) const;
    [[nodiscard]] double valueAt(double part) const;
    /// The stretch between two parts of this one.
    [[nodiscard]] Axis between(double from, double to) const { return {valueAt(from), valueAt(to), logarithmic}; }
    [[nodiscard]] bool contains(double value) const { return low <= value && value <= high; }

    /// About `most` round values, or fewer.
    [[nodiscard]] std::vector<double> ticks(double most) const;
    bool operator==(const Axis&) const = default;
};

/// As formatValue(), without zeros at the end of the fraction.
[[nodiscard]] std::string tickText(double value, std::string_view unit, int digits = 3);

} // namespace pclens
