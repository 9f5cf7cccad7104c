#include "core/model/tasks.h"
#include "core/query/cell_source.h"
#include "core/query/readings.h"
#include "core/support/hash.h"
#include "core/support/parallel.h"

#include <set>

namespace pclens {
namespace {

constexpr DiagnosticKind noPcs{"no-pcs", Severity::Serious,
                               PCLENS_TEXT("Counts do not say where in the code they arose, so %2 passes none."),
                               PCLENS_TEXT("Filter by time, CPU or thread, or sample with perf record.")};

/// The Row::index of a place's readings in an interval, under a key that does not follow from the thread.
uint32_t indexOf(const Table& table, Key key, size_t interval, const Place& place)
{
    const Profile& profile = *table.dataset.profile;
    if (key != Key::Slice)
        return key == Key::Cpu ? static_cast<uint32_t>(place.cpu + 1) : 0;
    const std::optional<size_t> slice = table.query.grid.sliceAt(profile.intervals[interval].start - profile.firstTime);
    return slice ? static_cast<uint32_t>(*slice + 1) : 0;
}

/// The values of `key` at which the query's events have readings that pass its filters.
std::set<uint32_t> indicesWithReadings(const Table& table, Key key, Progress& progress, ScanCache& cache)
{
    const Profile& profile = *table.dataset.profile;
    const SplitTerms terms(Query{.metrics = {}, .scope = table.query.scope});
    const ContextKinds contexts(table.dataset, terms.ofContexts);
    const IdVector<ThreadId, uint32_t> tasks = rowIndices(profile, isTaskKey(key) ? key : Key::Source);
    const Key scanned = key == Key::Cpu ? Key::Cpu : Key::Thread;
    std::set<uint32_t> indices;
    for (const Metric& metric : table.metrics()) {
        for (const EventId event : terms.ofStacks.empty() ? metric.events() : MetricSet()) {
            const ScanCache::Cells cells = cache.cells(profile, {event, scanned}, terms.ofContexts, contexts, progress);
            for (const Cell& cell : *cells) {
                if (!terms.passes(table.query.scope.where, "0", contexts.passes(cell.context)))
                    continue;
                indices.insert(isTaskKey(key) ? tasks[ThreadId(cell.key)]
                                              : indexOf(table, key, 0, {.cpu = static_cast<int32_t>(cell.key) - 1}));
            }
        }
    }
    return indices;
}

void addRows(Table& table, Progress& progress, ScanCache& cache)
{
    std::vector<RowId> parents{table.addRow({})};
    for (const Key key : table.query.keys) {
        std::set<uint32_t> indices;
        Site site;
        if (key == Key::Slice) {
            std::ranges::copy(std::views::iota(1U, table.query.grid.count + 1), std::inserter(indices, indices.end()));
        } else {
            indices = indicesWithReadings(table, key, progress, cache);
        }
        if (!indices.empty() && !isContextKey(key)) {
            site = StackView(table.dataset, {}, false).leaf(StackId(0));
            indices = {key == Key::Class ? static_cast<uint32_t>(InstructionClass::Unknown) : 0};
        }
        for (const RowId parent : std::exchange(parents, {})) {
            for (const uint32_t index : indices)
                parents.push_back(table.addRow({parent, key, index, site}));
        }
    }
}

/// Finds the row of the readings of a place in an interval.
class ReadingRows {
public:
    ReadingRows(const Table& table, const ReadingIndex& index)
        : table_(table), index_(index),
          tasks_(rowIndices(index.profile, table.query.keys.empty() ? Key::Source : table.query.keys.front()))
    {
        for (const RowId row : table.rows.ids())
            children_[{table.rows[row].parent, table.rows[row].index}] = row;
    }

    /// Pools into the rows of the last of `keys`, which are the first of the table's.
    [[nodiscard]] Pooling poolingBy(std::span<const Key> keys) const
    {
        const auto poolOf = [this, keys](size_t interval, size_t place) -> size_t {
            const Place& own = index_.places[place];
            RowId row = totalRow;
            for (const Key key : keys) {
                const auto found =
                    children_.find({row, isTaskKey(key) ? tasks_[own.thread] : indexOf(table_, key, interval, own)});
                if (found == children_.end())
                    return Pooling::leftOut;
                row = found->second;
            }
            return row.index();
        };
        const bool byTask = std::ranges::any_of(keys, [](Key key) { return isTaskKey(key) && key != Key::Source; });
        return {.count = keys.empty() ? 1 : table_.rows.size(),
                .poolOf = poolOf,
                .perInterval = !keys.empty() && keys.back() == Key::Slice,
                .byThread = byTask};
    }

private:
    const Table& table_;
    const ReadingIndex& index_;
    IdVector<ThreadId, uint32_t> tasks_;
    FlatMap<std::tuple<RowId, uint32_t>, RowId> children_;
};

/// Fills in one metric's sums for the rows of the first `depth` keys.
void poolRows(Table& table, const ReadingIndex& index, const ReadingRows& rows, size_t metric, size_t depth,
              Progress& progress)
{
    const std::span keys = std::span(table.query.keys).first(depth);
    const bool isOnePlace =
        table.topRows().size() == 1 || (depth > 0 && (keys.front() == Key::Slice || keys.front() == Key::Source));
    if (depth > 0 && !isOnePlace && !dividesByPlace(index, table.metrics()[metric]))
        return;
    const Pools pools =
        poolReadings(index, table.query.scope.where, table.metrics()[metric], rows.poolingBy(keys), progress);
    // All readings share one stack, so each row of a function, module or line holds them all.
    const bool ofStacks = !table.query.keys.empty() && !isContextKey(table.query.keys.front());
    for (size_t row = 0; row < table.rows.size(); ++row) {
        if (const size_t pool = ofStacks ? 0 : row; pool < pools.listed.size() && pools.listed[pool])
            std::ranges::copy(
                pools.at(pool),
                std::span(table.self).subspan(row * table.offsets.back() + table.offsets[metric]).begin());
    }
}

} // namespace

Table tableOfReadings(const Dataset& dataset, Query query, Progress& progress, ScanCache& cache)
{
    // A query that was made for another run has that one's intervals.
    if (query.grid.followsIntervals)
        query.grid = intervalGrid(*dataset.profile, query.scope.where);
    Table table{.dataset = dataset, .query = std::move(query), .offsets = {0}};
    for (const Term& term : Query{.metrics = {}, .scope = table.query.scope}.terms()) {
        if (!term.testsContext())
            table.diagnostics.add(noPcs, {term.text()});
    }
    for (const Metric& metric : table.metrics()) {
        table.measures.push_back(Measure::ofPools(metric));
        table.offsets.push_back(table.offsets.back() + metric.sums.size());
    }
    addRows(table, progress, cache);
    const auto levels = static_cast<size_t>(std::ranges::count_if(table.query.keys, isContextKey));
    const ReadingIndex index(*dataset.profile);
    const ReadingRows rows(table, index);
    parallelFor(table.metrics().size(), [&](size_t metric) {
        for (size_t depth = 0; depth <= levels; ++depth)
            poolRows(table, index, rows, metric, depth, progress);
    });
    if (!table.inclusive.empty())
        table.inclusive = table.self;
    return table;
}

} // namespace pclens
