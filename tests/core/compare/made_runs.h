#pragma once

// Runs with known contents, and simulations of runs with a known truth.

#include "core/analysis/compare/comparison.h"

#include <random>

namespace pclens::test {

struct Timed {
    std::string name;
    std::vector<double> values;
    std::string module = std::string(unknownName);
    std::string identity{};
};

[[nodiscard]] Dataset timings(const std::vector<Timed>& operations, const std::string& unit = "ms");

/// `count` calls that alternate 2% above and below `mean`.
[[nodiscard]] std::vector<double> calls(double mean, size_t count = 10);

/// How a simulated program is run and recorded.
struct Recording {
    double period = 1;      ///< A function with the cost 500 gets 500 / period samples on average.
    double rowNoise = 0;    ///< The standard deviation of each function's log cost from run to run.
    double runNoise = 0;    ///< That of all functions together.
    bool varying = false;   ///< Periods are exponentially distributed.
    double secondEvent = 0; ///< If set, the event "b" has this many times the costs of the event "a".
};

/// The functions f0, f1 and so on, with Poisson numbers of samples.
[[nodiscard]] Dataset sampled(const std::vector<double>& costs, const Recording& recording, std::mt19937& random);

[[nodiscard]] Comparison compare(const std::vector<LabelledRun>& runs, const ComparisonRequest& request = {});

/// The labels are "before" and "after", and the texts as for datasetFrom().
[[nodiscard]] Comparison compareTexts(const std::string& before, const std::string& after,
                                      const ComparisonRequest& request = {});

/// The same with two equal runs of each, so that only the sampling error is noise.
[[nodiscard]] Comparison compareRepeats(const std::string& before, const std::string& after,
                                        const ComparisonRequest& request = {});

[[nodiscard]] bool warns(const Comparison& comparison, std::string_view id);

/// Throws if there is none.
[[nodiscard]] const ComparedRow& rowNamed(const Comparison& comparison, std::string_view name,
                                          std::string_view module = {});

/// Whether a row or the total is slower or faster.
[[nodiscard]] bool claimsChange(const Comparison& comparison);

} // namespace pclens::test
