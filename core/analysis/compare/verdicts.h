#pragma once

// From what was measured of each row to its verdict.

#include "core/analysis/compare/comparison.h"

namespace pclens {

/// A row whose tallies and evidence are known, but not yet its verdict.
struct Candidate {
    ComparedRow row{};
    /// Whether absence from a label is a 0 there. Otherwise the row has no value there, and so no change.
    bool absentIsZero = true;
    /// It ran under both the baseline and the last label, though its formula may have no value under one of them.
    bool ranInBoth = false;
    /// Its being there at all is no matter of chance.
    bool isExact = false;
    /// A test against noise that all rows share. It is one source of error, so it needs no correction for their number.
    std::optional<Evidence> shared{};
    /// Something other than noise could explain the change, which is then `unsure` at most.
    bool doubtful = false;
    /// The labels did different amounts of work, so the row is `unsure` whatever its values.
    bool ofOtherWork = false;
    /// It has too few samples to be found, so it does not make the other rows harder to find.
    bool isThin = false;
    double weight = 1; ///< How often the change counts in a run.
};

/// `values` is not empty. The level is the mean.
[[nodiscard]] LabelTally tallyOf(std::vector<double> values);

[[nodiscard]] bool isPastThreshold(double before, double after, double threshold);

/// Holds the false discovery rate over all of `candidates` to 5%.
[[nodiscard]] std::vector<ComparedRow> judge(std::vector<Candidate> candidates, double threshold);

[[nodiscard]] bool isHigherBetter(const std::string& name, const ComparisonRequest& request);

} // namespace pclens
