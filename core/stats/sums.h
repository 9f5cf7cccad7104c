#pragma once

#include <cstdint>

namespace pclens {

/// All that a value and its sampling error need to know about a set of samples.
struct Sums {
    double value = 0;   ///< Σ period
    double squares = 0; ///< Σ period², the value's variance
    uint64_t count = 0;

    void add(double period)
    {
        value += period;
        squares += period * period;
        ++count;
    }

    /// Adds `samples` samples of equal period that together weigh `weight`.
    void add(double weight, uint64_t samples)
    {
        value += weight;
        squares += weight * weight / static_cast<double>(samples);
        count += samples;
    }

    Sums& operator+=(const Sums& other)
    {
        value += other.value;
        squares += other.squares;
        count += other.count;
        return *this;
    }

    /// What is left without `part`, a subset of these samples.
    [[nodiscard]] Sums without(const Sums& part) const
    {
        return count == part.count ? Sums{} : Sums{value - part.value, squares - part.squares, count - part.count};
    }
};

} // namespace pclens
