// What became of the pipeline's slots, as stacked bars: level 1, and beside or under it level 2.

#include "core/metrics/top_down.h"
#include "core/present/charts/chart_parts.h"
#include "core/present/report.h"
#include "core/present/subtitles.h"
#include "core/query/row_label.h"
#include "core/support/wording.h"

#include <algorithm>
#include <cmath>

namespace pclens {
namespace {

/// Series colours for level 1, in the order of topDownParts(): useful work is green.
constexpr std::array<double, 5> colours{2, 1, 3, 0, 4};

/// A stretch of each bar: a part's value, or what its parts leave of it.
struct Piece {
    size_t metric = 0;
    std::vector<size_t> less{};
    Ink ink{};
};

/// The bars are the total, unless they are slices of time, and then the chart's rows.
struct StackedChart : Chart {
    std::vector<RowId> bars{};
    std::vector<std::string> names{};
    bool overTime = false;

    [[nodiscard]] const TopDownPart& partOf(size_t metric) const { return *topDownPart(table.metrics()[metric].name); }

    [[nodiscard]] std::optional<Change> changeIn(size_t bar, size_t metric) const
    {
        const auto row = static_cast<size_t>(std::ranges::find(rows, bars[bar]) - rows.begin());
        return row < rows.size() ? changes[metric][row] : totalChanges[metric];
    }

    [[nodiscard]] std::optional<double> valueOf(size_t bar, size_t metric, bool ofBaseline) const
    {
        return ofBaseline ? changeIn(bar, metric).value_or(Change()).before : table.value(bars[bar], metric);
    }

    /// The metric with the largest value among the parts of `parent`, if any has one.
    [[nodiscard]] std::optional<size_t> largest(RowId row, const std::string& parent) const
    {
        std::optional<size_t> best;
        for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
            if (partOf(metric).parent == parent && table.value(row, metric) > (best ? table.value(row, *best) : 0))
                best = metric;
        }
        return best;
    }
};

std::vector<Piece> piecesOf(const StackedChart& chart, bool secondLevel)
{
    std::vector<Piece> pieces;
    const size_t count = chart.table.metrics().size();
    for (size_t metric = 0; metric < count && chart.partOf(metric).parent.empty(); ++metric) {
        Piece rest{metric, {}, {Ink::Kind::Series, colours.at(metric % colours.size())}};
        for (size_t child = 0; child < count && secondLevel; ++child) {
            if (chart.partOf(child).parent != chart.partOf(metric).name)
                continue;
            pieces.push_back({child, {}, rest.ink});
            rest.less.push_back(child);
            rest.ink.faint = true;
        }
        if (rest.less.size() < 2)
            pieces.push_back(std::move(rest));
    }
    return pieces;
}

Datum boxOf(const StackedChart& chart, size_t bar, Interval values, bool ofBaseline)
{
    Interval across = chart.overTime ? Interval{0, 1} : Interval{0.12, 0.88};
    if (chart.table.changes)
        across = ofBaseline ? Interval{0.68, 0.9} : Interval{0.08, 0.63};
    const auto edgeOf = [&](size_t edge) {
        return chart.overTime ? static_cast<double>(chart.table.query.grid.startOf(edge)) / 1e9
                              : static_cast<double>(edge) - 0.5;
    };
    const Interval room{std::lerp(edgeOf(bar), edgeOf(bar + 1), across.low),
                        std::lerp(edgeOf(bar), edgeOf(bar + 1), across.high)};
    Datum box{.x = chart.overTime ? room : values, .y = chart.overTime ? values : room};
    if (!ofBaseline && !chart.overTime && values.high - values.low >= 0.04)
        box.label = formatShare(values.high - values.low, 2);
    return box;
}

/// Returns where the longest bar ends.
double addPieces(Panel& panel, const StackedChart& chart, bool secondLevel)
{
    std::array<std::vector<double>, 2> ends;
    ends.fill(std::vector<double>(chart.bars.size()));
    double longest = 1;
    for (const Piece& piece : piecesOf(chart, secondLevel)) {
        const std::string& name = chart.partOf(piece.metric).name;
        Mark mark{Mark::Shape::Boxes, piece.ink, {piece.less.empty() ? "%1" : PCLENS_TEXT("other %1"), {name}}};
        for (size_t index = 0; index < chart.bars.size() * (chart.table.changes ? 2 : 1); ++index) {
            const size_t bar = index % chart.bars.size();
            const bool ofBaseline = index != bar;
            double value = chart.valueOf(bar, piece.metric, ofBaseline).value_or(0);
            for (const size_t child : piece.less)
                value -= chart.valueOf(bar, child, ofBaseline).value_or(0);
            if (value <= 0)
                continue;
            double& end = ends.at(ofBaseline ? 1 : 0)[bar];
            mark.data.push_back(boxOf(chart, bar, {end, end + value}, ofBaseline));
            mark.data.back().item = itemFor(bar, piece.metric);
            longest = std::max(longest, end += value);
        }
        panel.marks.push_back(std::move(mark));
    }
    return longest;
}

Message remarkOn(const StackedChart& chart, size_t bar)
{
    for (size_t metric = 0; metric < chart.table.metrics().size(); ++metric) {
        if (const std::optional<Change> change = chart.changeIn(bar, metric); change && change->isFinding())
            return {"%1 %t2", {chart.partOf(metric).name, nested(textOf(*change, SheetColumn::Type::Verdict))}};
    }
    const std::optional<size_t> largest = chart.largest(chart.bars[bar], "");
    const Message share{PCLENS_TEXT("%L1 of slots"), {formatShare(shareOfSlots(chart.table, chart.bars[bar]), 2)}};
    if (largest && figureOf(chart.table, chart.bars[bar], *largest).isThin())
        return dotted({share, {PCLENS_TEXT("few samples")}});
    return bar == 0 ? Message() : share;
}

Panel panelOf(const StackedChart& chart, bool secondLevel)
{
    Panel panel{{secondLevel ? PCLENS_TEXT("Level 2") : PCLENS_TEXT("Level 1")}};
    constexpr double mostShown = 1.5;
    const Scale slots{.unit = "%", .range = Interval{0, std::min(addPieces(panel, chart, secondLevel), mostShown)}};
    panel.x = chart.overTime ? Scale{.unit = "s"} : slots;
    panel.y = chart.overTime ? slots : Scale{.kind = Scale::Kind::Categories, .reversed = true, .mostLines = 5};
    for (size_t bar = 0; bar < chart.bars.size() && !chart.overTime; ++bar) {
        panel.y.categories.push_back(chart.names[bar]);
        panel.y.items.push_back(itemFor(bar, 0));
        panel.y.remarks.push_back(remarkOn(chart, bar));
    }
    return panel;
}

std::vector<Message> describePiece(const StackedChart& chart, PlotItem item)
{
    const auto [bar, chosen] = partsOf(item);
    const Table& table = chart.table;
    std::vector<Message> lines{verbatim(chart.overTime ? chart.names[bar] : labelOf(table, chart.bars[bar]).title())};
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        if (metric != chosen && chart.partOf(metric).parent != chart.partOf(chosen).parent)
            continue;
        const Figure figure = figureOf(table, chart.bars[bar], metric);
        lines.push_back(describe(verbatim(table.metrics()[metric].name), {table.metrics()[metric], {}, figure},
                                 {figure.value, figure.interval, 1, figure.isThin()}));
        if (const std::optional<Change> change = chart.changeIn(bar, metric); change && metric == chosen)
            lines.push_back(describe(*change));
    }
    lines.push_back({"%1: %t2", {chart.partOf(chosen).name, chart.partOf(chosen).meaning}});
    return lines;
}

std::vector<Message> notesOn(const StackedChart& chart)
{
    std::vector<Message> notes;
    for (std::optional<size_t> metric = chart.largest(totalRow, ""); metric;
         metric = chart.largest(totalRow, chart.partOf(*metric).name)) {
        const TopDownPart& part = chart.partOf(*metric);
        notes.push_back({notes.empty() ? PCLENS_TEXT("The largest part is %1, with %L2. %t3.")
                                       : PCLENS_TEXT("Within that, %1 has %L2. %t3."),
                         {part.name, formatShare(chart.table.value(totalRow, *metric).value_or(0), 2), part.meaning}});
    }
    if (chart.table.changes)
        notes.push_back({PCLENS_TEXT("The thin bars are the baseline %1."), {chart.table.changes->baseline}});
    return notes;
}

} // namespace

ChartPlot topDownPlot(const Dataset& dataset, const ChartRequest& request, Progress& progress, ScanCache* cache)
{
    const auto chart = std::make_shared<StackedChart>(StackedChart{makeChart(dataset, request, progress, cache)});
    const std::vector<CounterInterval>& intervals = dataset.profile->intervals;
    const bool ofRuns =
        request.by == Key::Slice && !intervals.empty() && std::ranges::all_of(intervals, &CounterInterval::wholeRun);
    chart->overTime = request.by == Key::Slice && !ofRuns && chart->rows.size() > 1;
    Table& table = chart->table;
    if (!chart->overTime) {
        chart->bars = {totalRow};
        chart->names = {nameOf(table, totalRow)};
    }
    for (const RowId row : chart->rows.size() > 1 || request.by != Key::Slice ? chart->rows : std::vector<RowId>()) {
        chart->bars.push_back(row);
        chart->names.push_back(ofRuns ? "#" + std::to_string(table.rows[row].index) : shortLabelOf(table, row));
    }
    // The query checks the built-in formulas over the whole run. The user's may differ, and so may a part of the run.
    std::map<std::string, double> totals;
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        if (const std::optional<double> value = table.value(totalRow, metric))
            totals[table.metrics()[metric].name] = *value;
    }
    if (table.diagnostics.find("top-down-sum") == nullptr)
        table.diagnostics.add(checkLevels(totals));

    ChartPlot result{.plot = {.title = {PCLENS_TEXT("Top-down: what became of the pipeline's slots")},
                              .panels = {panelOf(*chart, false)},
                              .describe = [chart](PlotItem item) { return describePiece(*chart, item); },
                              .notes = notesOn(*chart)},
                     .table = {chart, &table}};
    if (!chart->partOf(table.metrics().size() - 1).parent.empty())
        result.plot.panels.push_back(panelOf(*chart, true));
    arrangePanels(result.plot, 2, chart->overTime ? 7 : chart->bars.size() + 5);
    setTargets(result, chart->bars.size(), table.metrics().size(),
               [chart](size_t bar) { return ChartTarget{{chart, &chart->table}, chart->bars[bar]}; });
    result.csv = [chart](std::span<const Interval>) { return csvReport(chart->table, chart->rows); };
    return result;
}

} // namespace pclens
