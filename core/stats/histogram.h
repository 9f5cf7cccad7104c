#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace pclens {

/// Equal bins from the smallest value. The last one includes the largest.
struct Histogram {
    double start = 0;
    double width = 1;
    std::vector<size_t> counts{};

    [[nodiscard]] size_t binOf(double value) const;
    [[nodiscard]] double lowerEdge(size_t bin) const { return start + static_cast<double>(bin) * width; }
};

/// With `bins` 0 there are ceil(√count). A width of 1 or more is rounded up to a whole number.
[[nodiscard]] Histogram histogramOf(std::span<const double> values, size_t bins = 0);

/// Interpolates linearly. `sorted` is not empty, and `fraction` runs from 0 to 1.
[[nodiscard]] double quantile(std::span<const double> sorted, double fraction);

} // namespace pclens
