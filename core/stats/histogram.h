#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace pclens {

/// Equal bins from the smallest value. The last one includes the largest.
struct Binning {
    double start = 0; ///< It and the width are powers of ten if the bins are logarithmic.
    double width = 1;
    size_t count = 0;
    bool logarithmic = false;

    /// Bins for `values` values: `bins` of them, or for 0 ceil(√values). A linear width of 1 or more is rounded up to a
    /// whole number.
    [[nodiscard]] static Binning covering(double least, double greatest, size_t values, size_t bins, bool logarithmic);
    /// The same stretch in bins that are about `factor` times narrower.
    [[nodiscard]] Binning finer(double factor) const;

    /// The value at a position, which runs from 0 to `count`; and the reverse.
    [[nodiscard]] double valueAt(double position) const;
    [[nodiscard]] double positionOf(double value) const;
    [[nodiscard]] double lowerEdge(size_t bin) const { return valueAt(static_cast<double>(bin)); }
    [[nodiscard]] double centre(size_t bin) const { return valueAt(static_cast<double>(bin) + 0.5); }
    /// The nearest one, for a value outside.
    [[nodiscard]] size_t binOf(double value) const;
    /// The values that lie in `bin`. `sorted` is positive if the bins are logarithmic.
    [[nodiscard]] std::span<const double> valuesIn(size_t bin, std::span<const double> sorted) const;
};

/// Bins, and how many values each holds.
struct Histogram : Binning {
    std::vector<size_t> counts{};

    /// The first of the fullest bins.
    [[nodiscard]] size_t fullest() const;
    /// What each bin would hold if all held the same.
    [[nodiscard]] size_t expectedCount() const;
};

/// `bins` is as for Binning::covering().
[[nodiscard]] Histogram histogramOf(std::span<const double> values, size_t bins = 0);
/// It takes time in proportion to the bins rather than the values.
[[nodiscard]] Histogram histogramIn(const Binning& bins, std::span<const double> sorted);

/// Interpolates linearly. `sorted` is not empty, and `fraction` runs from 0 to 1.
[[nodiscard]] double quantile(std::span<const double> sorted, double fraction);

} // namespace pclens
