#include "core/counters/series.h"

#include "core/query/run_query.h"

namespace pclens {

SeriesSet seriesOf(const Dataset& dataset, const SeriesRequest& request, Progress& progress)
{
    if (!dataset.profile->hasTime())
        throw Error(PCLENS_TEXT("There are no samples with times. Record with perf record -T."));
    Query query{request.metrics, request.scope, {Key::Slice}};
    query.grid = sliceTime(*dataset.profile, request.scope.where, request.metrics, request.slices);
    const Table table = runQuery(dataset, query, progress);
    SeriesSet set{dataset, request.scope, query.grid, {}, table.diagnostics};
    for (size_t metric = 0; metric < request.metrics.size(); ++metric) {
        Series& series = set.series.emplace_back(Series{request.metrics[metric], figureOf(table, totalRow, metric)});
        for (const RowId row : table.topRows()) {
            if (const Figure figure = figureOf(table, row, metric); table.rows[row].index > 0)
                series.combined.push_back({figure.value, figure.interval, figure.isThin()});
        }
    }
    return set;
}

} // namespace pclens
