#pragma once

// Runs that are lined up, with the metric that they are compared by: bound to each run, and in one unit.

#include "core/align/join.h"
#include "core/analysis/compare/comparison.h"
#include "core/model/capabilities.h"

namespace pclens {

struct ComparedRun : Runs::Run {
    size_t input = 0; ///< Its place in Runs::all. The repeats in one file share it.
    Metric metric{};
    double scale = 1; ///< Turns the metric's values into the common unit, and sums into costs per unit of work.
    Scope scope{};

    [[nodiscard]] const Profile& profile() const { return *dataset.profile; }
};

struct ComparedRuns {
    std::shared_ptr<const Runs> lined{};
    std::vector<std::string> labels{};
    std::vector<ComparedRun> all{}; ///< In the order of their labels.
    Diagnostics diagnostics{};
    bool sampled = false; ///< The metric's values have sampling error.
    /// They are tables without names and no metric was chosen, so each event is a row.
    bool byColumn = false;
    bool complete = false; ///< The metric has an event that a run sampled at every occurrence.
    WorkDone work = WorkDone::Equal;
    /// What all changes of the metric share: its unit, its direction and the threshold.
    Change common{};

    [[nodiscard]] bool isPerUnit() const { return work == WorkDone::Given || work == WorkDone::InTotal; }
    /// Whether the metric's values under two labels say nothing of speed, for the total or for the rows.
    [[nodiscard]] bool isOfOtherWork(bool total) const
    {
        const bool isWhole = total && all.front().scope.where.passesAll() && all.front().scope.edits.empty();
        return all.front().metric.additive && (work == WorkDone::Unknown || (work == WorkDone::InTotal && !isWhole));
    }
    [[nodiscard]] size_t countOf(size_t label) const;
    /// Runs `query` with each run's own metric, scope and names. Its pivot was written for the run `author`.
    [[nodiscard]] std::vector<RunTable> tablesOf(const Query& query, Progress& progress, size_t author = 0) const;
};

/// The unit, the default metric and the names in filters are those of the run `author`. Throws Error if the runs cannot
/// be compared.
[[nodiscard]] ComparedRuns prepareRuns(std::shared_ptr<const Runs> runs, const ComparisonRequest& request,
                                       size_t author = 0);

/// The usual event, or the first column of timings that measures something. Throws Error if none has a sample.
[[nodiscard]] EventId firstEvent(const Profile& profile);

/// Whether timings are a table without a column of names.
[[nodiscard]] bool lacksNames(const Dataset& dataset);

/// What a value in the unit `from` is multiplied by to be in `to`; nothing if they measure different things.
[[nodiscard]] std::optional<double> conversion(std::string_view from, std::string_view to);

/// The same, but it throws an Error that names `what` and the file of `run`.
[[nodiscard]] double scaleTo(const std::string& unit, const std::string& from, const std::string& what,
                             const ComparedRun& run);

} // namespace pclens
