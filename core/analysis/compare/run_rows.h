#pragma once

// Rows that have one value in each run: those of profiles and counter files.

#include "core/analysis/compare/runs.h"
#include "core/analysis/compare/verdicts.h"
#include "core/query/table.h"

namespace pclens {

/// One row in one run.
struct Observation {
    std::optional<double> value{};
    uint64_t samples = 0;
    /// Of a sampled value. Where it is a weighted count the interval is not needed, and otherwise `next` is not.
    double variance = 0;
    double next = 0;
    Interval interval{};
};

/// Turns the sums of one run's table into observations, in the baseline's unit.
class Observer {
public:
    /// `table` has the run's metric, and must outlive the observer.
    Observer(const Table& table, double scale);

    /// Whether the metric adds up samples, none with a negative weight.
    [[nodiscard]] bool counts() const { return !coefficients_.empty(); }
    /// No `sums` stand for a row that the run lacks.
    [[nodiscard]] Observation operator()(std::span<const Sums> sums, bool asCount) const;

private:
    const Table* table_;
    double scale_;
    std::vector<double> coefficients_; ///< What each part's samples weigh.
    double next_ = 0;
};

/// A row in each of Runs::all.
using Observations = std::vector<Observation>;

struct TestedRows {
    std::vector<Candidate> candidates{};
    std::vector<Message> noise{};
};

/// Gives each of `rows` its tallies and its evidence. The first is the total. `asCounts` is as for the observers.
[[nodiscard]] TestedRows testRows(const Runs& runs, const std::vector<Observations>& rows, bool asCounts,
                                  Progress& progress);

} // namespace pclens
