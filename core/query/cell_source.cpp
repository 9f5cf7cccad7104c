#include "core/query/cell_source.h"

#include "core/query/caveats.h"
#include "core/query/run_query.h"

namespace pclens {
namespace {

/// A reading cannot be split, so finer slices would only invent gaps.
TimeGrid slicesOfReadings(const Profile& profile, const PcFilter& where, const std::vector<Metric>& /*metrics*/,
                          uint32_t /*count*/)
{
    return intervalGrid(profile, where);
}

constexpr CellSource fromSums{tableOfSums, evenSlices};
constexpr CellSource fromReadings{tableOfReadings, slicesOfReadings};

} // namespace

const CellSource& cellSourceOf(const Profile& profile)
{
    return profile.hasReadings() ? fromReadings : fromSums;
}

TimeGrid sliceTime(const Profile& profile, const PcFilter& where, const std::vector<Metric>& metrics, uint32_t count)
{
    return cellSourceOf(profile).slices(profile, where, metrics, count);
}

Table runQuery(const Dataset& dataset, Query query, Progress& progress, ScanCache* cache)
{
    ScanCache once;
    Table table =
        cellSourceOf(*dataset.profile).table(dataset, std::move(query), progress, cache != nullptr ? *cache : once);
    table.orderRows();
    table.diagnostics.add(caveatsOf(dataset, table.query));
    return table;
}

} // namespace pclens
