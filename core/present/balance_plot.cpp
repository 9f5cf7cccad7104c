#include "core/present/balance_plot.h"

#include "core/analysis/chart.h"
#include "core/present/balance_sheet.h"
#include "core/present/subtitles.h"
#include "core/stats/histogram.h"
#include "core/support/wording.h"

namespace pclens {
namespace {

using Values = std::vector<std::optional<double>>;

Message titleOf(const Balance& balance, RowId row)
{
    const Table& table = balance.table;
    const char* ofRow = table.mainCost() == Cost::Inclusive ? PCLENS_TEXT("Inclusive %1 of %3 per %t2")
                                                            : PCLENS_TEXT("%1 of %3 per %t2");
    return {row == totalRow ? PCLENS_TEXT("All %1 per %t2") : ofRow,
            {table.metrics()[0].name, dimensionOf(balance.over).noun, row == totalRow ? "" : shortLabelOf(table, row)}};
}

Panel barsOf(const Balance& balance, const Spread& spread, const Values& values)
{
    Panel panel{
        .x = {.kind = Scale::Kind::Categories}, .y = {.unit = displayUnit(balance.table.metrics()[0])}, .weight = 1.6};
    // The largest is a mark of its own and comes last, so that it shows where members share a pixel.
    Mark others{.shape = Mark::Shape::Boxes};
    Mark largest{.shape = Mark::Shape::Boxes, .ink = {.value = 1}};
    for (size_t member = 0; member < values.size(); ++member) {
        panel.x.categories.push_back(balance.members[member].name);
        const auto place = static_cast<double>(member);
        if (const std::optional<double> value = values[member]) {
            (member == spread.maxMember && spread.max > spread.min ? largest : others)
                .data.push_back({.x = {place - 0.38, place + 0.38},
                                 .y = {std::min(0.0, *value), std::max(0.0, *value)},
                                 .item = member});
        }
    }
    panel.marks = {std::move(others),
                   std::move(largest),
                   {.shape = Mark::Shape::Rules,
                    .ink = {Ink::Kind::Text},
                    .name = {PCLENS_TEXT("Mean")},
                    .dashed = true,
                    .data = {{.x = unbounded, .y = {spread.mean, spread.mean}}}}};
    return panel;
}

Panel binsOf(const Histogram& histogram, const std::string& unit, PlotItem firstItem)
{
    Mark bins{.shape = Mark::Shape::Boxes, .ink = {.value = 2}};
    for (size_t bin = 0; bin < histogram.counts.size(); ++bin)
        bins.data.push_back({.x = {histogram.lowerEdge(bin), histogram.lowerEdge(bin + 1)},
                             .y = {0, static_cast<double>(histogram.counts[bin])},
                             .item = firstItem + bin});
    return {.title = {PCLENS_TEXT("How many have each value")},
            .x = {.unit = unit},
            .y = {.whole = true},
            .marks = {std::move(bins)}};
}

Message evidenceText(SpreadEvidence evidence)
{
    if (evidence == SpreadEvidence::Untested)
        return {PCLENS_TEXT("There are no samples to test that against noise.")};
    return {evidence == SpreadEvidence::Real ? PCLENS_TEXT("They differ by more than sampling noise.")
                                             : PCLENS_TEXT("The differences may be only sampling noise.")};
}

} // namespace

Message balanceText(const Balance& balance, RowId row)
{
    const Spread& spread = balance.columns[0].spreads[row];
    if (spread.count == 0)
        return {PCLENS_TEXT("None has a value.")};
    const auto both = [](const Message& first, const Message& second) {
        return Message{"%t1 %t2", {nested(first), nested(second)}};
    };
    Message text = evidenceText(spread.evidence);
    if (spread.max == spread.min)
        text = {PCLENS_TEXT("Each has %L1."), {formatValue(spread.max, displayUnit(balance.table.metrics()[0]))}};
    else if (spread.imbalance())
        text = both(
            {PCLENS_TEXT("%1 is %L2 above the mean."), {balance.members[spread.maxMember].name, imbalanceText(spread)}},
            text);
    if (!balance.before.empty() && balance.before[row].imbalance())
        text = both(text, {PCLENS_TEXT("In the baseline the busiest was %L1 above the mean."),
                           {imbalanceText(balance.before[row])}});
    if (const size_t lacking = balance.members.size() - spread.count; lacking > 0)
        text = both(text, {PCLENS_TEXT("Left out for having no value: %1."), {std::to_string(lacking)}});
    return text;
}

Plot plotOf(const std::shared_ptr<const Balance>& balance, RowId row)
{
    const Table& table = balance->table;
    Plot plot{.title = titleOf(*balance, row),
              .subtitles = usualSubtitles(table.dataset, table.query.scope, table.diagnostics),
              .columns = 2};
    plot.subtitles.insert(plot.subtitles.begin(), balanceText(*balance, row));
    const Values values = balance->valuesOf(row, 0);
    std::vector<double> known;
    for (const std::optional<double>& value : values) {
        if (value)
            known.push_back(*value);
    }
    if (known.empty())
        return plot;

    const std::string unit = displayUnit(table.metrics()[0]);
    const Histogram histogram = histogramOf(known);
    plot.panels = {barsOf(*balance, balance->columns[0].spreads[row], values), binsOf(histogram, unit, values.size())};
    if (const Spread before = balance->before.empty() ? Spread() : balance->before[row]; before.count > 0) {
        plot.panels.front().marks.push_back({.shape = Mark::Shape::Rules,
                                             .ink = {Ink::Kind::Dim},
                                             .name = {PCLENS_TEXT("Max in the baseline %1"), {balance->baseline}},
                                             .data = {{.x = unbounded, .y = {before.max, before.max}}}});
    }
    plot.describe = [balance, values, histogram, unit](PlotItem item) -> std::vector<Message> {
        if (item < values.size())
            return {{"%1", {balance->members[item].name}}, {"%L1", {formatValue(values[item].value_or(0), unit)}}};
        const size_t bin = item - values.size();
        return {{PCLENS_TEXT("%1 from %L2 to %L3"),
                 {std::to_string(histogram.counts[bin]), formatValue(histogram.lowerEdge(bin), unit),
                  formatValue(histogram.lowerEdge(bin + 1), unit)}}};
    };
    return plot;
}

} // namespace pclens
