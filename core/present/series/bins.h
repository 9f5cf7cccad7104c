#pragma once

// Bins that several series share. They are filled from sorted values, so that it takes no time to change them.

#include "core/present/series/axis.h"

#include <optional>
#include <span>

namespace pclens {

struct Bins {
    double start = 0; ///< It and the width are powers of ten if the bins are logarithmic.
    double width = 1;
    size_t count = 0;
    bool logarithmic = false;
    bool closed = true; ///< The last one includes its upper edge.

    /// Linear ones are those of histogramOf(). `count` is positive.
    [[nodiscard]] static Bins covering(double least, double greatest, size_t count, bool logarithmic);
    /// About `wanted` bins over a part of these. They keep their edges while that part moves.
    [[nodiscard]] Bins within(const Axis& part, size_t wanted) const;

    /// The value at a position, which runs from 0 to `count`; and the reverse.
    [[nodiscard]] double valueAt(double position) const;
    [[nodiscard]] double positionOf(double value) const;
    [[nodiscard]] double lowerEdge(size_t bin) const { return valueAt(static_cast<double>(bin)); }
    [[nodiscard]] double centre(size_t bin) const { return valueAt(static_cast<double>(bin) + 0.5); }
    [[nodiscard]] std::optional<size_t> binAt(double value) const;
    /// `value` with digits enough to tell it from the like value of the next bin.
    [[nodiscard]] std::string text(double value, std::string_view unit) const;

    /// `sorted` is positive if the bins are logarithmic.
    [[nodiscard]] std::vector<size_t> countsOf(std::span<const double> sorted) const;
    /// How many of them lie before the lower edge of `bin`.
    [[nodiscard]] size_t countBefore(std::span<const double> sorted, size_t bin = 0) const;
};

} // namespace pclens
