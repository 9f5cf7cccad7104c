#pragma once

// Tests of whether two means differ. Each gives 95% intervals that leave out "no change" exactly when p is below 0.05.

#include "core/stats/interval.h"

#include <vector>

namespace pclens {

inline constexpr double significance = 0.05;

/// What the noise allows to say of a change from one mean to another.
struct Evidence {
    double p = 1; ///< Two-sided.
    Interval change = unbounded;
    Interval ratio = unbounded;
};

/// How many times the sampling variance the runs really vary by, and how well that is known.
struct Dispersion {
    double factor = 1;
    double freedom = std::numeric_limits<double>::infinity();
};

/// A weighted count of samples.
struct CountMean {
    double value = 0;
    double variance = 0;
    double next = 1; ///< What one more sample could have added to the value.
};

/// Fay's test for the ratio of two weighted Poisson sums. With fixed periods, equal or not, it is the exact binomial
/// test of the two counts given their sum.
[[nodiscard]] Evidence compareCounts(CountMean before, CountMean after, Dispersion dispersion = {});

/// For any other function of samples: it sets the ends of the two intervals that face each other against the change.
[[nodiscard]] Evidence compareEstimates(const Estimate& before, const Estimate& after, Dispersion dispersion = {});

/// The mean of `count` exact measurements.
struct MeasuredMean {
    double value = 0;
    double variance = 0; ///< Of the mean, not of one measurement.
    double count = 1;
    double freedom = 0;  ///< With none, it is taken to scatter as the other mean does.
    bool skewed = false; ///< As single calls are. Welch's fewer degrees of freedom then always apply.
};

/// A t-test, of the logarithms where both means are positive. It takes the larger of Student's and Welch's standard
/// errors, since either alone is too small in some cases of unequal counts. One of the means has some freedom.
[[nodiscard]] Evidence compareMeans(const MeasuredMean& before, const MeasuredMean& after);

/// What holds under both of two views of the noise.
[[nodiscard]] Evidence weakerOf(const Evidence& first, const Evidence& second);

/// Benjamini and Hochberg's adjustment: for each test, the least false discovery rate at which it is a discovery.
[[nodiscard]] std::vector<double> falseDiscoveryRates(std::span<const double> p);

/// The chance that a variance, estimated with `freedom`, comes out `ratio` times the true one or more.
[[nodiscard]] double chanceOfScatter(double ratio, double freedom);

} // namespace pclens
