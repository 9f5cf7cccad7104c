#pragma once

// A baseline is joined in the data: a table gets the baseline's cells and rows, and views show its changes.

#include "core/query/run_query.h"
#include "core/stats/change.h"

namespace pclens {

struct ComparisonRequest;
struct LineDiff;

/// The runs that a dataset is set against. They are lined up with it when a query first needs that.
struct Baseline;

/// Sets `shown`, with the runs that share its label, against the runs called `label`. Null if there are none but those.
/// `request` gives the user's metrics, the threshold, the directions and the way to source files.
[[nodiscard]] std::shared_ptr<const Baseline> baselineOf(const std::vector<LabelledRun>& runs, const std::string& label,
                                                         const Dataset& shown, const ComparisonRequest& request);

/// The baseline's own runs, for what is not a table.
[[nodiscard]] std::vector<LabelledRun> runsOf(const Baseline& baseline);

/// `metric`, which is bound to the shown dataset, for each of runsOf(), with `scope` in that run's names and the factor
/// that gives the shown unit. Throws Error if the runs do not compare by it.
struct BaselineQuery {
    Dataset dataset;
    Metric metric;
    Scope scope;
    double scale = 1;
};
[[nodiscard]] std::vector<BaselineQuery> queriesFor(const Baseline& baseline, const Metric& metric, const Scope& scope);

/// For results that hold more than a table. `tableOf` is called with `query` for the shown dataset, and then for each
/// of queriesFor(), in that run's terms. The result has for each of the latter, and each row of the first table, the
/// row that stands for the same, or none. Throws Error as queriesFor() does.
[[nodiscard]] std::vector<IdVector<RowId, RowId>>
counterpartsOf(const Baseline& baseline, const Query& query,
               const std::function<Table(const Dataset& dataset, Query query, double scale)>& tableOf,
               Progress& progress);

/// Says that a result shows no changes from `baseline`, and why.
void addNoChanges(Diagnostics& diagnostics, const Baseline& baseline, const Error& cause);

/// How the baseline's copy of a source file became the shown dataset's `path`.
[[nodiscard]] const LineDiff& diffOf(const Baseline& baseline, const std::string& path);

/// As the plain runQuery(), which it is for a null `baseline`. Otherwise the table also has the rows that only the
/// baseline has, without cost, and a change in each row for the main cost of the metric at index `compared`. If the
/// baseline cannot give that metric, there are no changes, and a diagnostic says why.
[[nodiscard]] Table runQuery(const Dataset& dataset, Query query, const Baseline* baseline, size_t compared,
                             Progress& progress, ScanCache* cache = nullptr);

/// The call tree of the last label with its changes from the first, for a flame graph. For a ratio its metric is the
/// event that stands for its size. Frames that only one build has are left out, and a note names them: see
/// spliceWrappers(). Throws Error as compareRuns() does, and if the runs have no call stacks.
[[nodiscard]] Table callTreeOf(const std::vector<LabelledRun>& runs, const ComparisonRequest& request,
                               Progress& progress);

/// What a table's changes are of.
struct Changes {
    size_t metric = 0;
    std::string baseline{};       ///< Its label.
    std::vector<Message> noise{}; ///< Sentences on where the measure of noise comes from.
    /// Rows that stand for the same thing have the same number, whichever run has them and wherever they are in a tree.
    IdVector<RowId, uint32_t> ids{};
    /// Use changeOf().
    std::function<std::optional<Change>(const Table& table, RowId row)> ofRow{};
};

/// Nothing without a baseline, and for a row that has no counterpart: one that only gathers others, an address, or one
/// of several threads with one name.
[[nodiscard]] inline std::optional<Change> changeOf(const Table& table, RowId row)
{
    return table.changes ? table.changes->ofRow(table, row) : std::nullopt;
}

} // namespace pclens
