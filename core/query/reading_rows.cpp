#include "core/query/reading_rows.h"

#include "core/query/readings.h"
#include "core/query/tasks.h"
#include "core/support/hash.h"

#include <utility>

namespace pclens {
namespace {

constexpr DiagnosticKind noPcs{"no-pcs", Severity::Serious,
                               PCLENS_TEXT("Counts do not say where in the code they arose, so %2 passes none."),
                               PCLENS_TEXT("Filter by time, CPU or thread, or sample with perf record.")};

/// As Row::index, for Key::Cpu and Key::Slice.
uint32_t indexOf(const Table& table, Key key, size_t interval, const Place& place)
{
    const Profile& profile = *table.dataset.profile;
    if (key == Key::Cpu)
        return static_cast<uint32_t>(place.cpu + 1);
    const std::optional<size_t> slice = table.query.grid.sliceAt(profile.intervals[interval].start - profile.firstTime);
    return slice ? static_cast<uint32_t>(*slice + 1) : 0;
}

/// Replaces the rows of the table's last key by one for each interval.
void sliceByInterval(Table& table)
{
    table.query.grid = intervalGrid(*table.dataset.profile, table.query.scope.where);
    const IdVector<RowId, Row> old = std::exchange(table.rows, IdVector<RowId, Row>(1));
    const auto add = [&](RowId parent, Key key, uint32_t index) {
        const RowId row = table.rows.add({parent, key, index});
        table.rows[parent].children.push_back(row);
        return row;
    };
    const auto addSlices = [&](RowId parent) {
        for (uint32_t slice = 1; slice <= table.query.grid.count; ++slice)
            add(parent, Key::Slice, slice);
    };
    if (table.query.keys.size() == 1) {
        addSlices(totalRow);
        return;
    }
    for (const RowId row : old[totalRow].children)
        addSlices(add(totalRow, old[row].key, old[row].index));
}

/// Fills in one metric's sums for the rows of the first `depth` keys.
void poolRows(Table& table, size_t metric, size_t depth, Progress& progress)
{
    const Profile& profile = *table.dataset.profile;
    const std::span keys = std::span(table.query.keys).first(depth);
    const bool isOnePlace =
        table.topRows().size() == 1 || (depth > 0 && (keys.front() == Key::Slice || keys.front() == Key::Source));
    if (depth > 0 && !isOnePlace && !dividesByPlace(profile, table.metrics()[metric]))
        return;
    FlatMap<std::tuple<RowId, uint32_t>, RowId> children;
    for (const RowId row : table.rows.ids())
        children[{table.rows[row].parent, table.rows[row].index}] = row;
    const std::vector<Place> places = placesOf(profile);
    const auto tasks = rowIndices(profile, depth > 0 ? keys.front() : Key::Source);
    const auto rowOf = [&](size_t interval, size_t place) -> size_t {
        RowId row = totalRow;
        for (const Key key : keys) {
            const auto found = children.find(
                {row, isTaskKey(key) ? tasks[places[place].thread] : indexOf(table, key, interval, places[place])});
            if (found == children.end())
                return table.rows.size();
            row = found->second;
        }
        return row.index();
    };
    const Pools pools = poolReadings(profile, table.query.scope.where, table.metrics()[metric],
                                     {table.rows.size(), rowOf, depth > 0 && keys.back() == Key::Slice}, progress);
    // All readings share one stack, so each row of a function, module or line holds them all.
    const bool ofStacks = !table.query.keys.empty() && !isContextKey(table.query.keys.front());
    for (size_t row = 0; row < table.rows.size(); ++row) {
        if (const size_t pool = ofStacks ? 0 : row; pools.listed[pool])
            std::ranges::copy(
                pools.at(pool),
                std::span(table.self).subspan(row * table.offsets.back() + table.offsets[metric]).begin());
    }
}

} // namespace

void pairReadings(Table& table, Progress& progress)
{
    if (!table.dataset.profile->hasReadings())
        return;
    const std::vector<Key>& keys = table.query.keys;
    if (!keys.empty() && keys.back() == Key::Slice && table.query.grid.followsIntervals)
        sliceByInterval(table);
    for (const Term& term : Query{{}, table.query.scope}.terms()) {
        if (!term.testsContext())
            table.diagnostics.add(noPcs, {term.text()});
    }

    table.offsets = {0};
    for (const Metric& metric : table.metrics())
        table.offsets.push_back(table.offsets.back() + metric.sums.size());
    table.self.assign(table.rows.size() * table.offsets.back(), {});
    const auto levels = static_cast<size_t>(std::ranges::count_if(keys, isContextKey));
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        table.measures[metric] = Measure::ofReadings(table.metrics()[metric]);
        for (size_t depth = 0; depth <= levels; ++depth)
            poolRows(table, metric, depth, progress);
    }
    if (!table.inclusive.empty())
        table.inclusive = table.self;
}

} // namespace pclens
