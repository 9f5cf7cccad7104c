#pragma once

// What two single runs show about noise. A busy machine slows many functions at once, and each by another amount, so a
// change is only real if it stands out from how the others moved.

#include "core/stats/difference.h"

namespace pclens {

/// The logarithm of a value's ratio from one run to the other.
struct LogChange {
    double value = 0;
    double variance = 0; ///< By sampling.
};

class SharedChange {
public:
    /// `parts` are the changes of the functions that have enough samples in both runs, and `whole` that of their total.
    SharedChange(std::vector<LogChange> parts, LogChange whole);

    /// The ratio that the functions share, leaving out those that stand out.
    [[nodiscard]] double ratio() const;
    /// The standard deviation of a large function's logarithm around that, beyond its sampling error.
    [[nodiscard]] double scatter() const;
    /// For a change whose logarithm has this variance by sampling.
    [[nodiscard]] Dispersion dispersionFor(double variance) const { return {1 + noiseFor(variance) / variance}; }
    /// Whether noise hardly gives such a change to any of `count` functions.
    [[nodiscard]] bool standsOut(const LogChange& change, size_t count) const;

private:
    void fit(std::span<const LogChange> parts);
    [[nodiscard]] double noiseFor(double variance) const;
    /// By how many standard deviations it lies beyond both no change and the shared one.
    [[nodiscard]] double scoreOf(const LogChange& change) const;

    double wholeVariance_;
    double shift_ = 0;
    double unseen_ = 0; ///< The variance that is allowed for although the functions do not show it.
    double seen_ = 0;
};

} // namespace pclens
