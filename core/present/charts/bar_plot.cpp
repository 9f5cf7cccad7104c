// Bars for the rows of a table: each metric with its interval, or one metric by kind of instruction.

#include "core/present/charts/chart_parts.h"
#include "core/present/report.h"
#include "core/query/row_label.h"

namespace pclens {
namespace {

using Shape = Mark::Shape;

/// A chart's rows, and where their bars lie.
struct Bars : Chart {
    bool isMix = false;
    std::vector<Series> series{}; ///< For each metric that was asked for, without points.

    [[nodiscard]] Key key() const { return table.query.keys.front(); }
    [[nodiscard]] bool overTime() const { return key() == Key::Slice; }

    /// A bar that reaches over `values`, and takes the part `across` of its row or slice.
    [[nodiscard]] Datum barOf(size_t index, size_t variant, Interval values, Interval across) const
    {
        const auto edgeOf = [&](size_t edge) {
            return overTime() ? static_cast<double>(table.query.grid.startOf(edge)) / 1e9
                              : static_cast<double>(edge) - 0.5;
        };
        const Interval room{std::lerp(edgeOf(index), edgeOf(index + 1), across.low),
                            std::lerp(edgeOf(index), edgeOf(index + 1), across.high)};
        return {.x = overTime() ? room : values, .y = overTime() ? values : room, .item = itemFor(index, variant)};
    }
    /// The part of a row that the run's own bar takes. The baseline's is under it.
    [[nodiscard]] Interval ownPart() const
    {
        if (overTime())
            return {0, 1};
        return table.changes ? Interval{0.1, 0.62} : Interval{0.15, 0.85};
    }
};

Interval fromZero(double value)
{
    return {std::min(value, 0.0), std::max(value, 0.0)};
}

Scale rowScale(const Bars& bars, size_t metric, bool withNames)
{
    Scale scale{.kind = Scale::Kind::Categories, .reversed = true, .mostLines = 3};
    for (size_t index = 0; index < bars.rows.size(); ++index) {
        scale.categories.push_back(withNames ? shortLabelOf(bars.table, bars.rows[index]) : "");
        scale.items.push_back(itemFor(index, metric));
        Message remark{"%L1", {figureOf(bars.table, bars.rows[index], metric).valueText()}};
        if (const std::optional<Change>& change = bars.changes[metric][index]; change && change->isFinding())
            remark = {"%t1  %t2", {nested(remark), nested(textOf(*change, SheetColumn::Type::Verdict))}};
        scale.remarks.push_back(std::move(remark));
    }
    return scale;
}

void addBaseline(Panel& panel, const Bars& bars, size_t metric)
{
    std::vector<Mark> marks = baselineLegend(*bars.table.changes, bars.overTime() ? Shape::Steps : Shape::Boxes);
    for (size_t index = 0; index < bars.rows.size(); ++index) {
        const double before = bars.changes[metric][index].value_or(Change()).before.value_or(NAN);
        marks.front().data.push_back(bars.overTime() ? bars.barOf(index, metric, at(before), {0, 1})
                                                     : bars.barOf(index, metric, {0, before}, {0.62, 0.9}));
    }
    // The colours of a mix are taken, so its verdicts are only written.
    if (bars.isMix)
        marks.resize(1);
    std::ranges::move(marks, std::back_inserter(panel.marks));
}

void addRatio(Panel& panel, const Bars& bars, size_t metric)
{
    // With a baseline, colours are for changes.
    Mark mark{Shape::Boxes,
              bars.table.changes ? Ink{Ink::Kind::Dim} : Ink{Ink::Kind::Series, static_cast<double>(metric)}};
    double greatest = 0;
    for (size_t index = 0; index < bars.rows.size(); ++index) {
        const Figure figure = figureOf(bars.table, bars.rows[index], metric);
        if (!figure.value)
            continue;
        Datum& bar = mark.data.emplace_back(bars.barOf(index, metric, fromZero(*figure.value), bars.ownPart()));
        bar.error = figure.interval;
        bar.ink = inkFor(bars.changes[metric][index]).value_or(mark.ink);
        bar.ink->faint = figure.isThin();
        greatest = std::max(greatest, *figure.value);
    }
    panel.marks.push_back(std::move(mark));
    addLevels(panel, bars.series[metric], greatest);
}

void addMix(Panel& panel, const Bars& bars)
{
    std::vector<double> ends(bars.rows.size());
    const Interval whole = bars.ownPart();
    const Interval inner{std::lerp(whole.low, whole.high, 0.25), std::lerp(whole.low, whole.high, 0.75)};
    for (size_t kind = 0; kind < mixKinds().size(); ++kind) {
        const bool inset = mixKinds()[kind].inset;
        Mark pieces{Shape::Boxes, {Ink::Kind::Mix, static_cast<double>(kind)}, {mixKinds()[kind].name}};
        for (size_t index = 0; index < bars.rows.size(); ++index) {
            const double value = bars.table.value(bars.rows[index], kind + 1).value_or(0);
            const double start = inset ? 0 : std::exchange(ends[index], ends[index] + value);
            if (value != 0)
                pieces.data.push_back(bars.barOf(index, kind + 1, {start, start + value}, inset ? inner : whole));
        }
        if (!pieces.data.empty())
            panel.marks.push_back(std::move(pieces));
    }
}

std::vector<Message> describeBar(const Bars& bars, PlotItem item)
{
    const auto [index, variant] = partsOf(item);
    const size_t metric = bars.isMix ? 0 : variant;
    const RowId row = bars.rows[index];
    const Series& series = bars.series[metric];
    const Figure figure = figureOf(bars.table, row, metric);
    std::vector<Message> lines{
        verbatim(labelOf(bars.table, row).title()),
        describe(verbatim(series.metric.name), series, {figure.value, figure.interval, 1, figure.isThin()})};
    if (figure.share)
        lines.push_back({PCLENS_TEXT("%L1 of what the filters pass"), {figure.shareText()}});
    if (figure.interval)
        lines.push_back({PCLENS_TEXT("Samples: %1"), {std::to_string(figure.samples)}});
    if (const std::optional<Change>& change = bars.changes[metric][index])
        lines.push_back(describe(*change));
    if (bars.isMix && variant > 0) {
        const Figure piece = figureOf(bars.table, row, variant);
        lines.push_back({PCLENS_TEXT("%t1: %L2, or %L3 of this bar"),
                         {mixKinds()[variant - 1].name, piece.valueText(),
                          formatShare(piece.value.value_or(0) / figure.value.value_or(1))}});
    }
    return lines;
}

std::vector<Message> notesOn(const Bars& bars)
{
    const Table& table = bars.table;
    std::vector<Message> notes;
    if (bars.overTime()) {
        notes.push_back(
            {PCLENS_TEXT("Slices of %L1."), {formatValue(static_cast<double>(table.query.grid.width), "ns")}});
    } else if (bars.rows.size() < table.topRows().size()) {
        const char* choice = table.metrics()[0].additive
                                 ? PCLENS_TEXT("The %1 largest of %2.")
                                 : PCLENS_TEXT("The %1 of %2 that have the most of the ratio's events.");
        notes.push_back({bars.key() == Key::Cpu ? PCLENS_TEXT("The first %1 of %2.") : choice,
                         {std::to_string(bars.rows.size()), std::to_string(table.topRows().size())}});
    }
    if (table.dataset.profile->diagnostics.find("badly-multiplexed") != nullptr)
        notes.push_back({PCLENS_TEXT("Some events were badly multiplexed.")});
    if (!bars.isMix && table.interval(totalRow, 0))
        notes.push_back({PCLENS_TEXT("Whiskers are 95% intervals; pale bars rest on few samples.")});
    if (table.diagnostics.find("skid") != nullptr)
        notes.push_back({PCLENS_TEXT("Classes are not corrected for skid.")});
    return inSequence(notes);
}

Message titleOfBars(const Bars& bars, const std::string& metrics)
{
    if (bars.overTime())
        return {PCLENS_TEXT("Instruction mix of %1 over time"), {metrics}};
    return {bars.isMix ? PCLENS_TEXT("Instruction mix of %1 per %t2") : PCLENS_TEXT("%1 per %t2"),
            {metrics, dimensionOf(bars.key()).noun}};
}

std::string csvOfBars(const Bars& bars)
{
    Table table = bars.table;
    for (size_t kind = 0; bars.isMix && kind < mixKinds().size(); ++kind)
        table.query.metrics[kind + 1].name = mixKinds()[kind].name;
    return csvReport(table, bars.rows);
}

} // namespace

ChartPlot barPlot(const Dataset& dataset, const ChartRequest& request, Progress& progress, ScanCache* cache)
{
    const auto bars =
        std::make_shared<Bars>(Bars{makeChart(dataset, request, progress, cache), request.kind == ChartKind::Mix});
    ChartPlot result{.plot = {.title = titleOfBars(*bars, namesOf(request.metrics)), .notes = notesOn(*bars)},
                     .table = {bars, &bars->table}};
    Plot& plot = result.plot;
    plot.panels.resize(request.metrics.size());
    arrangePanels(plot, 1, bars->overTime() ? 0 : bars->rows.size() + (plot.panels.size() > 1 ? 4 : 0));
    for (size_t metric = 0; metric < plot.panels.size(); ++metric) {
        const Metric& own = request.metrics[metric];
        const Series& series =
            bars->series.emplace_back(Series{own, bars->builtins[metric], figureOf(bars->table, totalRow, metric)});
        // The title keeps the panels from zooming together.
        const Scale values{
            .title = verbatim(own.expression.empty() || own.expression.size() > 50 ? own.name : own.expression),
            .unit = series.overall.unit};
        const bool withNames = metric % static_cast<size_t>(plot.columns) == 0;
        Panel& panel = plot.panels[metric] = bars->overTime()
                                                 ? Panel{headingOf(series), {.unit = "s"}, values}
                                                 : Panel{headingOf(series), values, rowScale(*bars, metric, withNames)};
        if (bars->isMix)
            addMix(panel, *bars);
        else
            addRatio(panel, *bars, metric);
        if (bars->table.changes)
            addBaseline(panel, *bars, metric);
    }
    plot.describe = [bars](PlotItem item) { return describeBar(*bars, item); };
    setTargets(result, bars->rows.size(), bars->table.metrics().size(),
               [bars](size_t index) { return ChartTarget{{bars, &bars->table}, bars->rows[index]}; });
    result.csv = [bars](std::span<const Interval>) { return csvOfBars(*bars); };
    return result;
}

} // namespace pclens
