#pragma once

// Rows that have one value in each run: those of profiles and counter files.

#include "core/analysis/compare/compared_runs.h"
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

/// A row in each of ComparedRuns::all.
using Observations = std::vector<Observation>;

/// Turns the cells that a joined table has for each run into observations, in the common unit.
class Observer {
public:
    /// Both must outlive it.
    Observer(const ComparedRuns& runs, const Table& table);

    /// Whether the metric adds up samples in every run, none with a negative weight.
    [[nodiscard]] bool counts() const { return counts_; }
    /// No row stands for one that all the runs lack.
    [[nodiscard]] Observations operator()(RowId row) const;

private:
    struct OfRun {
        const Table* cells;
        double scale;
        std::vector<double> coefficients{}; ///< What each part's samples weigh, if it counts them.
        double next = 0;
    };

    [[nodiscard]] static OfRun prepare(const Table& cells, double scale);
    [[nodiscard]] Observation observe(const OfRun& run, RowId row) const;

    std::vector<OfRun> runs_;
    bool counts_ = true;
};

struct TestedRows {
    std::vector<Candidate> candidates{};
    std::vector<Message> noise{};
};

/// Gives each of `rows` its tallies and its evidence. The first is the total. `asCounts` is Observer::counts().
[[nodiscard]] TestedRows testRows(const ComparedRuns& runs, const std::vector<Observations>& rows, bool asCounts,
                                  Progress& progress);

} // namespace pclens
