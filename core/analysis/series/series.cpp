#include "core/analysis/series/series.h"

#include "core/analysis/chart.h"
#include "core/model/capabilities.h"
#include "core/query/readings.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <fmt/core.h>

namespace pclens {
namespace {

constexpr uint64_t mostSlices = 100'000;

std::string nameOfPlace(const Profile& profile, const Place& place)
{
    const Thread& thread = profile.threads[place.thread];
    const std::string name(trimmed((place.cpu == noCpu ? "" : fmt::format("CPU {} ", place.cpu)) + thread.name +
                                   (thread.tid < 0 ? "" : fmt::format(" ({})", thread.tid))));
    const OriginId origin = profile.processes[thread.process].origin;
    return origin ? profile.origins[origin] + (name.empty() ? "" : ": ") + name : name;
}

/// `places` may have no rows.
void setRows(Series& series, PointGrid places)
{
    series.isCombined = places.cells().empty();
    series.rows = series.isCombined ? PointGrid(std::span(&series.combined, 1)) : std::move(places);
}

/// perf leaves out a thread in the intervals in which it counts nothing, so its life is known only from the others.
std::vector<PointGrid::Row> rowsOf(const ReadingIndex& index, std::span<const uint32_t> standIns, size_t firstInterval)
{
    std::vector<PointGrid::Row> rows;
    for (const uint32_t standIn : standIns)
        rows.push_back({standIn});
    const auto sliceAt = [&](size_t interval) {
        return static_cast<uint32_t>(interval - std::min(interval, firstInterval));
    };
    for (size_t interval = 0; interval < index.awake.size(); ++interval) {
        for (const uint32_t place : index.awake[interval]) {
            PointGrid::Row& row = rows[place];
            row.first = row.end == UINT32_MAX ? sliceAt(interval) : row.first;
            row.end = sliceAt(interval + 1);
        }
    }
    return rows;
}

/// Fills in the combined points of a counter file. Returns those of each place, if they are wanted and there are any.
PointGrid poolSeries(Series& series, const SeriesSet& set, const ReadingIndex& index, bool perPlace, Progress& progress)
{
    const size_t slices = set.grid.count;
    const size_t first = slices > 0 ? set.intervalOf(0) : 0;
    const auto sliceOf = [&](size_t interval, size_t /*place*/) {
        return interval < first || interval >= first + slices ? Pooling::leftOut : interval - first;
    };
    const Metric& metric = series.metric;
    const Measure measure = Measure::ofPools(metric);
    const auto pooled = [&](const Pooling& how) { return poolReadings(index, set.scope.where, metric, how, progress); };
    const Pools total = pooled({});
    const auto pointOf = [&](const Pools& pools, size_t pool) {
        const std::optional<double> value = measure.value(metric, pools.at(pool), total.at(0));
        return Point{
            value, {}, pools.running[pool], pools.running[pool] < badlyMultiplexedBelow, !value && pools.listed[pool]};
    };
    const Pools combined = pooled({slices, sliceOf, true});
    for (size_t slice = 0; slice < slices; ++slice)
        series.combined.push_back(pointOf(combined, slice));
    if (!perPlace || !dividesByPlace(index, metric))
        return {};

    std::vector<uint32_t> standIns;
    const auto cellsOf = [&](bool allAsleep) {
        std::vector<PointGrid::Cell> cells;
        const auto addCell = [&](size_t interval, size_t place) {
            if (sliceOf(interval, place) == Pooling::leftOut)
                return Pooling::leftOut;
            cells.push_back({static_cast<uint32_t>(interval - first), static_cast<uint32_t>(place)});
            return cells.size() - 1;
        };
        Pools pools = pooled({.count = 0, .poolOf = addCell, .perInterval = true, .allAsleep = allAsleep});
        for (size_t pool = 0; pool < cells.size(); ++pool)
            cells[pool].point = pointOf(pools, pool);
        standIns = std::move(pools.standIns);
        return cells;
    };
    std::vector<PointGrid::Cell> cells = cellsOf(false);
    const std::vector<PointGrid::Cell> asleep = index.othersSlept ? cellsOf(true) : std::vector<PointGrid::Cell>();
    return {std::move(cells), rowsOf(index, standIns, first), asleep};
}

/// Adds the points of a counter file.
void addReadings(SeriesSet& set, bool perPlace, Progress& progress)
{
    const ReadingIndex index(*set.dataset.profile);
    std::vector<PointGrid> grids(set.series.size());
    parallelFor(grids.size(), [&](size_t i) {
        grids[i] = poolSeries(set.series[i], set, index, perPlace && index.places.size() > 1, progress);
    });

    // Places that the filters leave out get no row.
    std::vector<bool> isListed(index.places.size());
    for (const PointGrid& grid : grids) {
        for (size_t place = 0; place < grid.rowCount(); ++place)
            isListed[place] = isListed[place] || !grid.slicesOf(place).empty();
    }
    for (size_t place = 0; place < isListed.size(); ++place) {
        if (isListed[place])
            set.places.push_back(nameOfPlace(index.profile, index.places[place]));
    }
    for (size_t i = 0; i < grids.size(); ++i) {
        grids[i].keepRows(isListed);
        setRows(set.series[i], std::move(grids[i]));
    }
}

/// The slices under `parent`.
std::vector<Point> pointsOf(const Table& table, RowId parent, size_t metric)
{
    const bool additive = table.metrics()[metric].additive && table.metrics()[metric].hasValue();
    std::vector<Point> points(table.query.grid.count, additive ? Point{0} : Point{.isGap = true});
    for (const RowId row : table.rows[parent].children) {
        if (const uint32_t index = table.rows[row].index; index > 0) {
            const Figure figure = figureOf(table, row, metric);
            points[index - 1] = {figure.value, figure.interval, 1, figure.isThin() && figure.samples > 0,
                                 !figure.value};
        }
    }
    return points;
}

/// Adds the points of a sampled profile.
void addSamples(SeriesSet& set, const SeriesRequest& request, Progress& progress, ScanCache* cache)
{
    Query query{request.metrics, request.scope, {Key::Slice}};
    query.grid = set.grid;
    const Table combined = runQuery(set.dataset, query, progress, cache);
    std::vector<std::vector<std::vector<Point>>> byCpu(set.series.size());
    if (request.perPlace) {
        query.keys = {Key::Cpu, Key::Slice};
        const Table table = runQuery(set.dataset, std::move(query), progress, cache);
        for (const RowId cpu : table.topRows().size() > 1 ? table.topRows() : std::vector<RowId>()) {
            progress.throwIfCancelled();
            const uint32_t index = table.rows[cpu].index;
            set.places.push_back(index > 0 ? fmt::format("CPU {}", index - 1) : std::string(unknownName));
            for (size_t metric = 0; metric < set.series.size(); ++metric)
                byCpu[metric].push_back(pointsOf(table, cpu, metric));
        }
    }
    for (size_t metric = 0; metric < set.series.size(); ++metric) {
        set.series[metric].combined = pointsOf(combined, totalRow, metric);
        setRows(set.series[metric], PointGrid(byCpu[metric]));
    }
}

} // namespace

bool Series::warnsOf(std::optional<double> value) const
{
    const std::optional<double>& warningLevel = builtin.warningLevel;
    return value && warningLevel && (metric.higherIsBetter ? *value < *warningLevel : *value > *warningLevel);
}

size_t SeriesSet::intervalOf(size_t slice) const
{
    const std::vector<CounterInterval>& intervals = dataset.profile->intervals;
    return static_cast<size_t>(std::ranges::lower_bound(intervals, grid.startOf(slice), {}, &CounterInterval::start) -
                               intervals.begin());
}

bool SeriesSet::ofRuns() const
{
    return grid.followsIntervals && std::ranges::all_of(dataset.profile->intervals, &CounterInterval::wholeRun);
}

Message SeriesSet::per(const Series& one) const
{
    Message slice{ofRuns() ? PCLENS_TEXT("run") : PCLENS_TEXT("interval")};
    if (!grid.followsIntervals)
        slice = {PCLENS_TEXT("time slice of %L1"), {formatValue(static_cast<double>(grid.width), "ns")}};
    if (one.isCombined)
        return slice;
    const bool ofCpus = places.back().find("CPU") != std::string::npos;
    return {ofCpus ? PCLENS_TEXT("%t1 and CPU") : PCLENS_TEXT("%t1 and core, socket or thread"), {nested(slice)}};
}

SeriesSet seriesOf(const Dataset& dataset, const SeriesRequest& request, Progress& progress, ScanCache* cache)
{
    const Profile& profile = *dataset.profile;
    const Capabilities& can = capabilitiesOf(profile);
    if (!profile.hasTime() && can.singleValues)
        throw Error(
            PCLENS_TEXT("These timings do not say when they were taken. A histogram can show them in run order."));
    if (!profile.hasTime() && profile.info.format == "folded stacks" && !profile.hasCallers())
        throw Error(PCLENS_TEXT("Lines of a name and a count are read as folded stacks, which have no times. If these "
                                "are measurements, put a header above them, or use --input table."));
    if (!profile.hasTime())
        throw Error(PCLENS_TEXT("There are no samples with times. Record with perf record -T."));
    const Table totals = runQuery(dataset, {request.metrics, request.scope}, progress, cache);

    SeriesSet set{dataset, request.scope, {}, {}, {}, totals.diagnostics};
    const std::vector<Builtin> builtins = builtinsBehind(profile, request.metrics);
    for (size_t metric = 0; metric < request.metrics.size(); ++metric)
        set.series.push_back({request.metrics[metric], builtins[metric], figureOf(totals, totalRow, metric)});
    if (can.fixedIntervals) {
        set.grid = intervalGrid(profile, request.scope.where);
        addReadings(set, request.perPlace, progress);
    } else {
        set.grid = sliceTime(profile, request.scope.where, request.metrics, request.slices);
        if (request.sliceWidth > 0 && set.grid.count > 0) {
            const uint64_t span = sliceTime(profile, request.scope.where, {}, 1).width;
            set.grid.width = request.sliceWidth;
            set.grid.count = static_cast<uint32_t>(std::min(span / request.sliceWidth, mostSlices));
        }
        addSamples(set, request, progress, cache);
    }
    return set;
}

} // namespace pclens
