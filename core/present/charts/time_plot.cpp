// Metrics over time, as steps or as heat maps of CPUs.

#include "core/present/charts/chart_parts.h"
#include "core/present/series/series_report.h"
#include "core/query/readings.h"

namespace pclens {
namespace {

using Shape = Mark::Shape;
using GridCell = PointGrid::Cell;

/// More CPUs than this would be a tangle of lines, so they become a band.
constexpr size_t mostLines = 5;
constexpr size_t placesInATip = 8;
/// A heat map has no more rows than this.
constexpr size_t mostRows = 128;
constexpr Ink gapInk{Ink::Kind::Neutral, 0, true};

/// How a metric differs from the baseline's on the same slices.
struct TimeChanges {
    std::shared_ptr<const Changes> of{}; ///< Null if they do not compare.
    std::optional<Change> overall{};
    std::vector<std::optional<Change>> slices{};
};

/// All that the marks and the tooltips are made of.
struct TimeChart {
    SeriesSet set;
    bool ofRuns = false;
    std::vector<TimeChanges> changes{}; ///< For each series.

    [[nodiscard]] double edgeOf(size_t slice) const
    {
        return ofRuns ? static_cast<double>(slice) - 0.5 : static_cast<double>(set.grid.startOf(slice)) / 1e9;
    }
    [[nodiscard]] Interval stretchOf(size_t slice) const { return {edgeOf(slice), edgeOf(slice + 1)}; }
    /// The nearest one, for an `x` outside. There must be slices.
    [[nodiscard]] size_t sliceAt(double x) const
    {
        const auto later = std::views::iota(1U, set.grid.count);
        return static_cast<size_t>(
            std::ranges::partition_point(later, [&](uint32_t slice) { return edgeOf(slice) <= x; }) - later.begin());
    }
    /// `place` counts from 1, and 0 is all of them.
    [[nodiscard]] PlotItem itemOf(size_t panel, size_t place, size_t slice) const
    {
        return itemFor(slice, panel * (set.places.size() + 1) + place);
    }
};

TimeChanges changesOf(const SeriesSet& set, const Metric& metric, const ChartRequest& request, Progress& progress,
                      ScanCache* cache)
{
    TimeChanges changes{.slices = std::vector<std::optional<Change>>(set.grid.count)};
    if (!request.baseline)
        return changes;
    Query query = chartQuery(*set.dataset.profile, request);
    query.metrics = {metric};
    const Table table = runQuery(set.dataset, std::move(query), request.baseline.get(), 0, progress, cache);
    changes.of = table.changes;
    changes.overall = changeOf(table, totalRow);
    for (const RowId row : table.topRows()) {
        if (const size_t index = table.rows[row].index; index > 0 && index <= set.grid.count)
            changes.slices[index - 1] = changeOf(table, row);
    }
    return changes;
}

/// `range`, widened to the values in the slices from `first` up to `end`.
Interval widened(Interval range, const PointGrid& rows, size_t first, size_t end)
{
    const auto widen = [&](const GridCell& cell) {
        if (const std::optional<double> value = cell.point.value)
            range = {std::min(range.low, *value), std::max(range.high, *value)};
    };
    std::ranges::for_each(rows.cellsIn(first, end), widen);
    std::ranges::for_each(rows.sleepsIn(first, end), widen);
    return range;
}

/// From 0, or the least of the values, to the greatest.
Interval reachOf(const PointGrid& rows)
{
    return widened({}, rows, 0, SIZE_MAX);
}

Mark stepsOf(const TimeChart& chart, size_t panel, size_t place, Message name)
{
    const Series& series = chart.set.series[panel];
    const size_t slices = series.combined.size();
    Mark steps{Shape::Steps, {Ink::Kind::Series, static_cast<double>(place)}, std::move(name)};
    if (place == 0 && chart.changes[panel].of)
        steps.ink = {Ink::Kind::Text}; // Colours are for changes.
    // The first CPU is wider, so that it shows under an equal one.
    const double weight = place <= 1 && slices < 600 && !chart.set.places.empty() ? 1.6 : 1;
    for (size_t slice = 0; slice < slices; ++slice) {
        const Point point = place == 0 ? series.combined[slice] : series.at(place - 1, slice);
        Ink ink = place == 0 ? inkFor(chart.changes[panel].slices[slice]).value_or(steps.ink) : steps.ink;
        ink.faint = point.doubtful;
        steps.data.push_back({.x = chart.stretchOf(slice),
                              .y = at(point.value.value_or(NAN)),
                              .error = chart.set.places.empty() && point.value ? point.interval : std::nullopt,
                              .item = point.value ? chart.itemOf(panel, place, slice) : noItem,
                              .ink = ink,
                              .weight = ink.faint && slices < 600 ? 1.6 : weight});
    }
    return steps;
}

/// What lies behind the lines: the gaps, and the band of many CPUs.
void addBackground(Panel& panel, const TimeChart& chart, size_t index)
{
    const Series& series = chart.set.series[index];
    const PointGrid& rows = series.rows;
    Mark gaps{Shape::Boxes, gapInk};
    Mark band{Shape::Boxes,
              {Ink::Kind::Series, 0, true},
              {PCLENS_TEXT("lowest to highest of %1"), {std::to_string(rows.rowCount())}}};
    for (size_t slice = 0; slice < series.combined.size(); ++slice) {
        const Interval values = widened({unbounded.high, unbounded.low}, rows, slice, slice + 1);
        const Datum datum{.x = chart.stretchOf(slice),
                          .y = values.low <= values.high ? values : unbounded,
                          .item = chart.itemOf(index, 0, slice)};
        if (values.low > values.high && series.combined[slice].isGap)
            gaps.data.push_back(datum);
        else if (values.low <= values.high && rows.rowCount() > mostLines)
            band.data.push_back(datum);
    }
    // Values are seen against 0.
    panel.marks = {std::move(gaps), {.shape = Shape::Rules, .ink = {Ink::Kind::Dim}, .data = {{unbounded, at(0)}}}};
    if (!band.data.empty())
        panel.marks.push_back(std::move(band));
}

void addLines(Panel& panel, const TimeChart& chart, size_t index)
{
    const Series& series = chart.set.series[index];
    const TimeChanges& changes = chart.changes[index];
    panel.y.unit = series.overall.unit;
    addBackground(panel, chart, index);
    if (changes.of) {
        std::vector<Mark> marks = baselineLegend(*changes.of, Shape::Steps);
        for (size_t slice = 0; slice < changes.slices.size(); ++slice)
            marks.front().data.push_back(
                {chart.stretchOf(slice), at(changes.slices[slice].value_or(Change()).before.value_or(NAN))});
        std::ranges::move(marks, std::back_inserter(panel.marks));
    }
    addLevels(panel, series, reachOf(series.rows).high);
    // Beside single CPUs, the sum of a count would only flatten them. But it is what a baseline is set against.
    if (!series.metric.additive || series.isCombined || changes.of)
        panel.marks.push_back(stepsOf(chart, index, 0, {chart.set.places.empty() ? "" : PCLENS_TEXT("combined")}));
    for (size_t place = 0; place < chart.set.places.size() && chart.set.places.size() <= mostLines; ++place)
        panel.marks.push_back(stepsOf(chart, index, place + 1, verbatim(chart.set.places[place])));
}

/// Of the points that share a few pixels, the one that must not be missed: for each `rowStride` rows, in the slices
/// from `first` up to `end`.
std::vector<std::optional<GridCell>> worstOf(const Series& series, size_t rowStride, size_t first, size_t end)
{
    const PointGrid& rows = series.rows;
    std::vector<std::optional<GridCell>> worst((rows.rowCount() + rowStride - 1) / rowStride);
    const auto rank = [](const GridCell& cell) { return std::tuple(*cell.point.value, cell.row, cell.slice); };
    for (const GridCell& cell : rows.cellsIn(first, end)) {
        std::optional<GridCell>& own = worst[cell.row / rowStride];
        if (cell.point.value && (!own || (rank(cell) < rank(*own)) == series.metric.higherIsBetter))
            own = cell;
    }
    for (size_t part = 0; part < worst.size(); ++part) {
        for (size_t row = std::min((part + 1) * rowStride, rows.rowCount());
             !worst[part] && row-- > part * rowStride;) {
            if (const std::span<const uint32_t> slices = rows.slicesOf(row, first, end); !slices.empty())
                worst[part] = {slices.back(), static_cast<uint32_t>(row), rows.at(row, slices.back())};
        }
    }
    return worst;
}

Ink heatOf(double value, Interval reach)
{
    return {Ink::Kind::Intensity, reach.high > reach.low ? (value - reach.low) / (reach.high - reach.low) : 0};
}

std::vector<Mark> cellsOf(const TimeChart& chart, size_t index, Interval reach, Interval x, int pixels)
{
    const Series& series = chart.set.series[index];
    const PointGrid& rows = series.rows;
    const size_t last = chart.sliceAt(x.high);
    const size_t stride = (last - chart.sliceAt(x.low)) * 3 / static_cast<size_t>(std::max(pixels, 1)) + 1;
    const size_t rowStride = (rows.rowCount() + mostRows - 1) / mostRows;
    Mark cells{Shape::Boxes, gapInk};
    Mark stripes{Shape::Boxes, {Ink::Kind::Neutral}};
    for (size_t first = chart.sliceAt(x.low) / stride * stride; first <= last; first += stride) {
        const size_t end = std::min<size_t>(first + stride, chart.set.grid.count);
        const Interval across{chart.edgeOf(first), chart.edgeOf(end)};
        for (const std::optional<GridCell>& cell : worstOf(series, rowStride, first, end)) {
            if (!cell)
                continue;
            const auto& [slice, row, point] = *cell;
            const size_t top = row / rowStride * rowStride;
            const Interval y{static_cast<double>(top) - 0.5,
                             static_cast<double>(std::min(top + rowStride, rows.rowCount())) - 0.5};
            cells.data.push_back({.x = across,
                                  .y = y,
                                  .item = chart.itemOf(index, series.isCombined ? 0 : row + 1, slice),
                                  .ink = point.value ? heatOf(*point.value, reach) : gapInk});
            if (point.value && point.doubtful)
                stripes.data.push_back({across, {std::lerp(y.low, y.high, 0.8), y.high}});
        }
    }
    return {std::move(cells), std::move(stripes)};
}

/// A baseline's CPUs are not this run's, so a strip under the map has the change of all together.
void addStripOfChanges(Panel& panel, const TimeChart& chart, size_t index)
{
    const TimeChanges& changes = chart.changes[index];
    const auto rows = static_cast<double>(panel.y.categories.size());
    const Interval y{rows - 0.4, rows - 0.4 + std::max(0.4, rows / 12)};
    panel.y.range = {-0.5, y.high};
    std::vector<Mark> marks = baselineLegend(*changes.of, Shape::Boxes);
    marks.front().name = {};
    for (size_t slice = 0; slice < changes.slices.size(); ++slice)
        marks.front().data.push_back({.x = chart.stretchOf(slice),
                                      .y = y,
                                      .item = chart.itemOf(index, 0, slice),
                                      .ink = inkFor(changes.slices[slice])});
    std::ranges::move(marks, std::back_inserter(panel.marks));
}

void addHeatMap(Panel& panel, const std::shared_ptr<const TimeChart>& chart, size_t index)
{
    const Series& series = chart->set.series[index];
    const Interval reach = reachOf(series.rows);
    panel.y = {.kind = Scale::Kind::Categories,
               .categories = series.isCombined ? std::vector<std::string>{""} : chart->set.places,
               .reversed = true};
    for (const double part : {0.0, 0.5, 1.0}) {
        const double value = std::lerp(reach.low, reach.high, part);
        panel.marks.push_back({Shape::Boxes, heatOf(value, reach), {"%L1", {formatValue(value, series.overall.unit)}}});
    }
    if (const std::optional<double> level = series.builtin.warningLevel; level && reach.contains(*level))
        panel.marks.push_back({Shape::Boxes,
                               heatOf(*level, reach),
                               {PCLENS_TEXT("warning level %L1"), {formatValue(*level, series.overall.unit)}}});
    if (chart->changes[index].of)
        addStripOfChanges(panel, *chart, index);
    panel.detail = [chart, index, reach](Interval x, int pixels) { return cellsOf(*chart, index, reach, x, pixels); };
}

Scale timeScale(const TimeChart& chart)
{
    Scale scale{.unit = "s", .range = Interval{chart.edgeOf(0), chart.edgeOf(chart.set.grid.count)}};
    for (size_t slice = 0; slice < chart.set.grid.count && chart.ofRuns; ++slice) {
        scale.kind = Scale::Kind::Categories;
        scale.categories.push_back("#" + std::to_string(chart.set.intervalOf(slice) + 1));
    }
    return scale;
}

std::vector<Message> describeSlice(const TimeChart& chart, PlotItem item)
{
    const SeriesSet& set = chart.set;
    const auto [slice, variant] = partsOf(item);
    const size_t panel = variant / (set.places.size() + 1);
    const size_t chosen = variant % (set.places.size() + 1);
    const Series& series = set.series[panel];
    const Interval x = chart.stretchOf(slice);
    const auto edge = [&](double seconds) { return tickLabel(seconds, x.high - x.low, "s"); };
    std::vector<Message> lines{chart.ofRuns
                                   ? Message{PCLENS_TEXT("Run %1"), {std::to_string(set.intervalOf(slice) + 1)}}
                                   : Message{PCLENS_TEXT("%L1 to %L2"), {edge(x.low), edge(x.high)}}};
    if (set.grid.followsIntervals && !set.dataset.profile->intervals[set.intervalOf(slice)].command.empty())
        lines.push_back(verbatim(set.dataset.profile->intervals[set.intervalOf(slice)].command));
    lines.push_back(describe(verbatim(series.metric.name), series, series.combined[slice]));
    if (const std::optional<Change>& change = chart.changes[panel].slices[slice])
        lines.push_back(describe(*change));
    for (size_t place = 0; place < set.places.size(); ++place) {
        const bool isShown = chosen == place + 1 || set.places.size() <= placesInATip;
        if (const Point point = isShown ? series.at(place, slice) : Point(); point.value || point.isGap)
            lines.push_back(describe(verbatim(set.places[place]), series, point));
    }
    lines.push_back(series.metric.description.empty() ? verbatim(series.metric.expression)
                                                      : Message{series.metric.description});
    for (const Series& other : set.series) {
        if (&other != &series)
            lines.push_back(describe(verbatim(other.metric.name), other, {other.combined[slice].value}));
    }
    std::erase(lines, verbatim(""));
    return lines;
}

/// The items of the wanted slices, without the points of sleeping threads, of which there may be billions.
std::vector<PlotItem> itemsWithCells(const TimeChart& chart, const TargetTest& isWanted)
{
    const SeriesSet& set = chart.set;
    std::vector<PlotItem> items;
    for (size_t slice = 0; slice < set.grid.count; ++slice) {
        const size_t panels = isWanted({.time = set.grid.filter(slice, slice).term}) ? set.series.size() : 0;
        for (size_t panel = 0; panel < panels; ++panel) {
            items.push_back(chart.itemOf(panel, 0, slice));
            for (const GridCell& cell : set.series[panel].rows.cellsIn(slice, slice + 1))
                items.push_back(chart.itemOf(panel, cell.row + 1, slice));
        }
    }
    return items;
}

std::vector<Message> notesOn(const SeriesSet& set, bool isHeatMap)
{
    const auto isAny = [&](bool Point::* flag) {
        return std::ranges::any_of(set.series, [&](const Series& series) {
            return std::ranges::any_of(series.rows.cells(), flag, &GridCell::point) ||
                   (flag == &Point::isGap && series.rows.gapCount() > 0) || std::ranges::any_of(series.combined, flag);
        });
    };
    const bool counted = set.grid.followsIntervals;
    const auto apart = std::ranges::find(set.series, false, &Series::isCombined);
    std::vector<Message> notes{{PCLENS_TEXT("One value per %t1."),
                                {nested(set.per(apart == set.series.end() ? set.series.front() : *apart))}}};
    if (isAny(&Point::doubtful))
        notes.push_back(
            {isHeatMap ? PCLENS_TEXT("Pale stripe: %t1.") : PCLENS_TEXT("Pale: %t1."), {nested(doubtOf(counted))}});
    if (isAny(&Point::isGap))
        notes.push_back(
            {counted ? PCLENS_TEXT("Grey: not counted, or divided by 0.") : PCLENS_TEXT("Grey: no value.")});
    if (!isHeatMap && set.places.empty() && set.series.front().overall.interval)
        notes.push_back({PCLENS_TEXT("The band is the 95% interval.")});
    if (isHeatMap && (set.grid.count > 100 || set.places.size() > mostRows))
        notes.push_back({PCLENS_TEXT("Where cells are too small to draw, the worst shows.")});
    return inSequence(notes);
}

Message titleOverTime(const ChartRequest& request, bool ofRuns)
{
    if (request.kind == ChartKind::HeatMap)
        return {PCLENS_TEXT("Heat map of CPUs over time")};
    if (request.metrics.size() > 3)
        return {ofRuns ? PCLENS_TEXT("Counters per run") : PCLENS_TEXT("Counters over time")};
    return {ofRuns ? PCLENS_TEXT("%1 per run") : PCLENS_TEXT("%1 over time"), {namesOf(request.metrics)}};
}

} // namespace

Message doubtOf(bool counted)
{
    return counted ? Message{PCLENS_TEXT("counted for under %L1 of the time"), {formatShare(badlyMultiplexedBelow, 2)}}
                   : Message{PCLENS_TEXT("few samples")};
}

ChartPlot timePlot(const Dataset& dataset, const ChartRequest& request, Progress& progress, ScanCache* cache)
{
    const bool isHeatMap = request.kind == ChartKind::HeatMap;
    const auto chart = std::make_shared<TimeChart>(TimeChart{seriesOf(
        dataset, {request.metrics, request.scope, request.perPlace || isHeatMap, request.count}, progress, cache)});
    const SeriesSet& set = chart->set;
    if (set.grid.count == 0)
        throw Error(PCLENS_TEXT("No value passes the filters."));
    chart->ofRuns = set.ofRuns();
    ChartPlot result{{.title = titleOverTime(request, chart->ofRuns), .notes = notesOn(set, isHeatMap)}};
    for (size_t index = 0; index < set.series.size(); ++index) {
        chart->changes.push_back(changesOf(set, request.metrics[index], request, progress, cache));
        Panel& panel = result.plot.panels.emplace_back(
            Panel{headingOf(set.series[index], chart->changes[index].overall), timeScale(*chart)});
        if (isHeatMap)
            addHeatMap(panel, chart, index);
        else
            addLines(panel, *chart, index);
    }
    if (const auto& changes = chart->changes.front().of) {
        const Message note = isHeatMap ? Message{PCLENS_TEXT("The lowest strip is the change from the baseline %1."),
                                                 {changes->baseline}}
                                       : Message{PCLENS_TEXT("The baseline is drawn as far as this run goes.")};
        result.plot.notes = inSequence({result.plot.notes.front(), note});
    }
    arrangePanels(result.plot, 3, isHeatMap ? std::max<size_t>(7, 4 + std::min<size_t>(set.places.size(), 64) / 4) : 7);
    result.plot.describe = [chart](PlotItem item) { return describeSlice(*chart, item); };
    setTargets(result, set.grid.count, set.series.size() * (set.places.size() + 1),
               [chart](size_t slice) { return ChartTarget{.time = chart->set.grid.filter(slice, slice).term}; });
    if (set.places.size() > mostRows)
        result.itemsOf = [chart](const TargetTest& isWanted) { return itemsWithCells(*chart, isWanted); };
    result.csv = [chart](std::span<const Interval>) { return csvSeries(chart->set); };
    result.timeOf = [chart](Interval x) {
        return chart->set.grid.filter(chart->sliceAt(x.low), chart->sliceAt(x.high)).term;
    };
    result.stretchOf = [chart](const Term& time) {
        const TimeGrid& grid = chart->set.grid;
        return Interval{chart->edgeOf(grid.sliceAt(time.low).value_or(0)),
                        chart->edgeOf(grid.sliceAt(time.high).value_or(grid.count - 1) + 1)};
    };
    return result;
}

} // namespace pclens
