#pragma once

// A baseline is joined in the data: a table gets the baseline's cells and rows, and views show its changes.

#include "core/query/run_query.h"
#include "core/stats/change.h"

namespace pclens {

/// The runs that a dataset is set against.
struct Baseline;

/// As the plain runQuery(), which it is for a null `baseline`. Otherwise the table also has the rows that only the
/// baseline has, without cost, and a change in each row for the main cost of the metric at index `compared`. If the
/// baseline cannot give that metric, there are no changes, and a diagnostic says why.
[[nodiscard]] Table runQuery(const Dataset& dataset, Query query, const Baseline* baseline, size_t compared,
                             Progress& progress, ScanCache* cache = nullptr);

/// What a table's changes are of.
class Changes {
public:
    size_t metric = 0;
    std::string baseline{};       ///< Its label.
    std::vector<Message> noise{}; ///< Sentences on where the measure of noise comes from.
    IdVector<RowId, std::optional<Change>> ofRows{};
};

/// Nothing without a baseline, and for a row that only gathers others.
[[nodiscard]] std::optional<Change> changeOf(const Table& table, RowId row);

} // namespace pclens
