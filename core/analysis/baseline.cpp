#include "core/analysis/baseline.h"

namespace pclens {

Table runQuery(const Dataset& dataset, Query query, const Baseline* /*baseline*/, size_t /*compared*/,
               Progress& progress, ScanCache* cache)
{
    return runQuery(dataset, std::move(query), progress, cache);
}

std::optional<Change> changeOf(const Table& table, RowId row)
{
    return table.changes ? table.changes->ofRows[row] : std::nullopt;
}

} // namespace pclens
