#include "widgets/plot/chart_text.h"

#include "core/present/report.h"
#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "widgets/common/run_words.h"
#include "widgets/common/selection.h"
#include "widgets/common/words.h"

#include <QCoreApplication>

namespace pclens {
namespace {

struct ChartText {
    Q_DECLARE_TR_FUNCTIONS(ChartText)
};

constexpr size_t namesInATip = 5;

Key keyOf(const Chart& chart)
{
    return chart.table.query.keys.front();
}

/// A title is not always the same word with a capital.
QString wordAfterPer(Key key)
{
    switch (key) {
    case Key::Module: return ChartText::tr("module", "after 'per'");
    case Key::Function: return ChartText::tr("function", "after 'per'");
    case Key::File: return ChartText::tr("file", "after 'per'");
    case Key::Line: return ChartText::tr("line", "after 'per'");
    case Key::Pc: return ChartText::tr("instruction", "after 'per'");
    case Key::Class: return ChartText::tr("instruction class", "after 'per'");
    case Key::Thread: return ChartText::tr("thread", "after 'per'");
    case Key::Process: return ChartText::tr("process", "after 'per'");
    case Key::Source: return ChartText::tr("source", "after 'per': a merged file");
    case Key::Label: return ChartText::tr("labels", "after 'per'");
    case Key::Cpu: return titleOf(key);
    case Key::Slice: break;
    }
    return ChartText::tr("time slice", "after 'per'");
}

QString histogramNote(const Chart& chart)
{
    QStringList notes;
    for (size_t panel = 0; panel < chart.distributions.size(); ++panel) {
        const Distribution& distribution = chart.distributions[panel];
        QString rows = counted(keyOf(chart), distribution.count);
        if (chart.distributions.size() > 1)
            rows = ChartText::tr("%1: %2").arg(shown(chart.table.metrics()[panel].name), rows);
        notes << (distribution.thin > 0
                      ? ChartText::tr("%1, %2 of them thinly sampled.").arg(rows, number(distribution.thin))
                      : ChartText::tr("%1.", "a count of rows, as a sentence").arg(rows));
        if (distribution.missing > 0)
            notes << ChartText::tr("Left out for having no value: %1.").arg(number(distribution.missing));
    }
    return notes.join(' ');
}

QString choiceOfRows(const Chart& chart)
{
    if (keyOf(chart) == Key::Cpu)
        return ChartText::tr("The first %1 of %2.");
    return chart.table.metrics()[0].additive ? ChartText::tr("The %1 largest of %2.")
                                             : ChartText::tr("The %1 of %2 that have the most of the ratio's events.");
}

QString binTip(const Chart& chart, const ChartSpot& spot)
{
    const Distribution& distribution = chart.distributions[spot.panel];
    const std::vector<RowId>& rows = distribution.rows[spot.index];
    const auto edge = [&](size_t bin) {
        return number(
            formatValue(distribution.histogram.lowerEdge(bin), displayUnit(chart.table.metrics()[spot.panel]), 4));
    };
    QStringList lines{
        edge(spot.index) + QStringLiteral(" … ") + edge(spot.index + 1) + ": " + counted(keyOf(chart), rows.size()) +
        " (" + number(formatShare(static_cast<double>(rows.size()) / static_cast<double>(distribution.count))) + ")"};
    for (const RowId row : rows | std::views::take(namesInATip))
        lines << barLabel(chart.table, row);
    if (rows.size() > namesInATip)
        lines << QStringLiteral("…");
    if (rows.size() > 1)
        lines << ChartText::tr("Each click selects the next of them.");
    return plainTip(lines.join('\n'));
}

} // namespace

size_t panelCount(const Chart& chart)
{
    return chart.kind == ChartKind::Mix ? 1 : chart.table.metrics().size();
}

QString chartTitle(const Chart& chart)
{
    QStringList names;
    for (size_t panel = 0; panel < panelCount(chart); ++panel)
        names << shown(chart.table.metrics()[panel].name);
    const QString metrics = names.join(", ");
    const QString key = wordAfterPer(keyOf(chart));
    const bool overTime = keyOf(chart) == Key::Slice;
    switch (chart.kind) {
    case ChartKind::Histogram: return ChartText::tr("Distribution of %1 per %2").arg(metrics, key);
    case ChartKind::Ratio:
        return overTime ? ChartText::tr("%1 over time").arg(metrics) : ChartText::tr("%1 per %2").arg(metrics, key);
    case ChartKind::Mix: break;
    }
    return overTime ? ChartText::tr("Instruction mix of %1 over time").arg(metrics)
                    : ChartText::tr("Instruction mix of %1 per %2").arg(metrics, key);
}

QString chartNote(const Chart& chart)
{
    const Table& table = chart.table;
    QStringList notes;
    if (chart.kind == ChartKind::Histogram)
        notes << histogramNote(chart);
    else if (keyOf(chart) != Key::Slice && chart.rows.size() < table.topRows().size())
        notes << choiceOfRows(chart).arg(number(chart.rows.size()), counted(keyOf(chart), table.topRows().size()));
    if (table.dataset.profile->diagnostics.find("badly-multiplexed") != nullptr)
        notes << ChartText::tr("Some events were badly multiplexed.");
    if (keyOf(chart) == Key::Slice && table.query.grid.followsIntervals)
        notes << ChartText::tr("One value for each interval or run that was counted.");
    else if (keyOf(chart) == Key::Slice)
        notes << ChartText::tr("Slices of %1.")
                     .arg(number(formatValue(static_cast<double>(table.query.grid.width), "ns")));
    if (chart.kind == ChartKind::Ratio && table.interval(totalRow, 0))
        notes << (keyOf(chart) == Key::Slice
                      ? ChartText::tr("The band is the 95% interval.")
                      : ChartText::tr("Whiskers are 95% intervals; pale bars rest on few samples."));
    if (table.diagnostics.find("skid") != nullptr)
        notes << ChartText::tr("Classes are not corrected for skid.");
    return notes.join(' ');
}

QString axisTitle(const Metric& metric)
{
    // Time, rates and bytes carry their scaled unit on each tick.
    const bool ticksSayIt =
        metric.unit.empty() || metric.unit == "ns" || metric.unit == "bytes" || metric.unit.starts_with('/');
    const QString name = shown(metric.name) + (ticksSayIt ? "" : " (" + shown(metric.unit) + ")");
    return metric.expression.empty() || metric.expression.size() > 50 ? name : name + " = " + shown(metric.expression);
}

QString barLabel(const Table& table, RowId row)
{
    const RowLabel label = labelOf(table, row);
    const Key key = table.rows[row].key;
    if (key == Key::Slice || label.name == unknownName)
        return selectionOf(table, row).label();
    const QString source = label.source.empty() ? QString() : shown(label.source) + ": ";
    const QString name = source + rowName(label.shortTitle(key, 36));
    return label.id.empty() ? name : name + " (" + shown(label.id) + ")";
}

QString spotTip(const Chart& chart, const ChartSpot& spot)
{
    if (chart.kind == ChartKind::Histogram)
        return binTip(chart, spot);
    const Table& table = chart.table;
    const RowId row = chart.rows[spot.index];
    const QString name = keyOf(chart) == Key::Slice ? barLabel(table, row) : rowName(labelOf(table, row).title());
    QString tip = "<p>" + name.toHtmlEscaped() + "</p>" +
                  figureTip(table.metrics()[spot.panel].name, figureOf(table, row, spot.panel));
    if (spot.kind) {
        const Figure piece = figureOf(table, row, *spot.kind + 1);
        tip += "<p>" +
               ChartText::tr("<b>%1</b>: %2, or %3 of this bar")
                   .arg(translated(Message{mixKinds()[*spot.kind].name}), number(piece.valueText()).toHtmlEscaped(),
                        number(formatShare(*piece.value / *table.value(row, 0))).toHtmlEscaped()) +
               "</p>";
    }
    return tip;
}

std::string chartCsv(const Chart& chart)
{
    Table table = chart.table;
    for (size_t kind = 0; chart.kind == ChartKind::Mix && kind < mixKinds().size(); ++kind)
        table.query.metrics[kind + 1].name = mixKinds()[kind].name;
    return csvReport(table, chart.rows);
}

} // namespace pclens
