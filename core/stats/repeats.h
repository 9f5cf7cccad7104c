#pragma once

// What repeated runs and repeated calls show about noise.

#include "core/stats/difference.h"

namespace pclens {

/// How one sampled value scattered over the repeats of one label.
struct RepeatScatter {
    double mean = 0;
    double observed = 0; ///< The variance between the repeats.
    double expected = 0; ///< The variance that sampling alone would give.
    double freedom = 0;

    /// The number of equal samples that the mean of one run is worth.
    [[nodiscard]] double size() const { return expected > 0 ? mean / expected * mean : 0; }
};

/// `expected` is the mean sampling variance of `values`, which are not empty.
[[nodiscard]] RepeatScatter scatterOf(std::span<const double> values, double expected);

/// The dispersion of sampled values, pooled over the rows of a comparison.
class PooledDispersion {
public:
    explicit PooledDispersion(std::span<const RepeatScatter> all);

    /// Over all rows. Its freedom is infinite if no row says anything.
    [[nodiscard]] Dispersion overall() const { return overall_; }
    /// For a row that is worth `size` samples a run, and scattered as `own`. Noise that is a percentage of a value
    /// gives large rows more than the overall dispersion, and a row that is plainly noisier than its like gets its own.
    [[nodiscard]] Dispersion of(double size, std::span<const RepeatScatter> own) const;
    /// For the total, in which the rows' own noise has partly evened out.
    [[nodiscard]] Dispersion ofTotal(std::span<const RepeatScatter> own) const;

private:
    Dispersion overall_;
    double relativeVariance_ = 0;
};

/// Whether a row that scattered as `own` is steadier than rows with the dispersion `factor` are by chance. A neighbour
/// slows code that waits for memory or fills the pipeline, and leaves other code as it is.
[[nodiscard]] bool isSteadierThan(double factor, std::span<const RepeatScatter> own);

/// How much whole runs vary beyond their sampling error, as when the clock rate differs.
struct Drift {
    double relativeVariance = 0; ///< 0 unless the totals plainly scatter more than sampling explains.
    double freedom = 0;
};

[[nodiscard]] Drift driftOf(std::span<const RepeatScatter> totals);

/// The mean of measurements that were taken one after another and rounded to `step`. Neighbours are often alike, so
/// for a long list the variance is the larger of what ten batches and what their autocorrelation give.
[[nodiscard]] MeasuredMean meanOfCalls(std::span<const double> values, double step);

/// The mean of independent runs that were rounded to `step`.
[[nodiscard]] MeasuredMean meanOfRuns(std::span<const double> values, double step);

/// The largest power of ten up to 1 that all `values` are multiples of, or 0 if there is none down to 1e-9.
[[nodiscard]] double stepOf(std::span<const double> values);

} // namespace pclens
