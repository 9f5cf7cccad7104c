// The reports that people read.

#include "core/present/report.h"

#include "core/model/capabilities.h"
#include "core/present/sheet_builder.h"
#include "core/present/table_sheet.h"
#include "core/support/time_units.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

std::string metricSummary(const Table& table, size_t width)
{
    const Capabilities& can = capabilitiesOf(*table.dataset.profile);
    const std::vector<Metric>& metrics = table.metrics();
    SheetBuilder sheet(indicesBelow(metrics.size()));
    sheet.add({.type = Type::Name, .title = {"metric"}}, [&](size_t i) { return metrics[i].name; });
    sheet.add({.title = {"total"}}, [&](size_t i) { return figureOf(table, totalRow, i).valueText(); });
    if (can.sampled)
        sheet.add({.title = {"95% interval"}, .dispensable = 1},
                  [&](size_t i) { return figureOf(table, totalRow, i).intervalText(); });
    if (*can.entries != 0)
        sheet.add({.title = {can.entries}}, [&](size_t i) { return std::to_string(table.samples(totalRow, i)); });
    if (can.sampled)
        sheet.add({.title = {"period"}, .dispensable = 2}, [&](size_t i) { return metrics[i].period.word(); });
    sheet.add({.type = Type::Name, .title = {"native name"}, .dispensable = 3},
              [&](size_t i) { return metrics[i].nativeName; });

    std::string text = textOf(sheet.finish(), {.width = width});
    if (can.sampled && std::ranges::any_of(metrics, [](const Metric& one) { return nanosecondsIn(one.unit) > 0; }))
        text += wrapped("Intervals cover the sampling in this run. Times vary more from run to run.", width, 2);
    if (!table.query.scope.where.passesAll())
        text += wrapped("where " + table.query.scope.where.text(), width, 2);
    return table.mainCost() == Cost::Inclusive ? text + "Costs are inclusive.\n" : text;
}

/// Ends the lines with the rows' labels. The widest part goes last, where it needs no padding.
void addLabels(SheetBuilder<size_t>& lines, const TableSheet& all)
{
    const Table& table = *all.table;
    const Key key = table.query.keys.empty() ? Key::Function : table.query.keys.back();
    const bool isMeasured = key == Key::Function && !capabilitiesOf(*table.dataset.profile).code;
    const auto addName = [&] {
        lines.add({.type = key == Key::Pc ? Type::Text : Type::Name,
                   .title = {std::string(isMeasured ? "name" : wordOf(key))},
                   .ofFunctions = key == Key::Function && !isMeasured},
                  [&all, key](size_t row) {
                      const RowLabel label = labelOf(*all.table, (*all.rows)[row]);
                      return SheetName{label.title(), key == Key::Function ? "" : label.shortTitle(key)};
                  });
    };
    if (key == Key::Pc)
        addName();
    for (const Dimension::Field& field : fieldsOf(table)) {
        if (field.isInName || field.word == std::string_view(libraryField.word))
            continue;
        SheetColumn& column = lines.addFrom(all.sheet, field.word);
        column.title = {field.word};
        column.ofFunctions = column.key == "function";
        // The others tell rows apart.
        column.dispensable = column.key == "module" ? 4 : 0;
    }
    if (key != Key::Pc)
        addName();
    if (!table.libraryCosts.empty())
        lines.add({.underRow = true}, [&all](size_t row) {
            const std::string costs = libraryCostsOf(*all.table, (*all.rows)[row], all.table->leadingMetric());
            return costs.empty() ? costs : "of which " + costs;
        });
}

std::string restOf(const Table& table, std::span<const RowId> shown, size_t width)
{
    if (shown.size() >= table.topRows().size())
        return "";
    const std::span<const RowId> rest = std::span(table.topRows()).subspan(shown.size());
    const bool addsUp = table.mainCost() == Cost::Self && std::ranges::none_of(table.query.keys, rowsOverlap);
    std::vector<std::string> sums;
    for (size_t i = 0; addsUp && i < table.metrics().size(); ++i) {
        const Metric& metric = table.metrics()[i];
        double sum = 0;
        double share = 0;
        for (const RowId row : rest) {
            sum += table.value(row, i).value_or(0);
            share += table.share(row, i).value_or(0);
        }
        if (metric.additive && sum != 0)
            sums.push_back(fmt::format("{} of {}{}", formatValue(sum, displayUnit(metric)), metric.name,
                                       share != 0 ? " (" + formatShare(share) + ")" : ""));
    }
    return wrapped(leftOutText(rest.size(), sums), width);
}

} // namespace

Diagnostics allDiagnostics(const Table& table)
{
    Diagnostics all = table.dataset.profile->diagnostics;
    all.add(table.dataset.code->diagnostics);
    all.add(table.diagnostics);
    return all;
}

std::string textReport(const Table& table, std::span<const RowId> rows, size_t width)
{
    const TableSheet all = sheetOf(borrowed(table), {rows.begin(), rows.end()});
    SheetBuilder lines(indicesBelow(rows.size()));
    for (size_t i = 0; i < all.columns.size(); ++i) {
        if (all.columns[i].type == Type::Figure)
            lines.addFrom(all.sheet, i).dispensable = all.columns[i].metric == table.leadingMetric() ? 0 : 1;
    }
    if (capabilitiesOf(*table.dataset.profile).singleValues && !table.metrics().empty())
        lines.add({.type = Type::Number, .title = {"values"}, .dispensable = 3},
                  [&](size_t row) { return std::to_string(table.samples(rows[row], table.leadingMetric())); });
    addLabels(lines, all);

    std::string notes = restOf(table, rows, width);
    if (table.pruned)
        notes += wrapped(fmt::format("{} of {} rows shown; no thread lost more than {}.", table.pruned->shown,
                                     table.pruned->rows, formatShare(table.query.pruning.budget, 2)),
                         width);
    return metricSummary(table, width) + "\n" +
           textOf(lines.finish(), {.width = width, .doubt = "rests on few samples and may be off by half or more."}) +
           notes;
}

std::string textReport(const Balance& balance, std::span<const RowId> rows, size_t width)
{
    const Table& table = balance.table;
    const TableSheet all = sheetOf(borrowed(table), withTotal(rows));
    const std::string_view plural = balance.over == Key::Process ? "es" : "s";
    std::string text = metricSummary(table, width);
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const Sheet spreads = sheetOf(borrowed(balance), *all.rows, i);
        SheetBuilder lines(indicesBelow(spreads.rows));
        for (const char* key : {"min", "mean", "max", "imbalance", "max at"})
            lines.addFrom(spreads, key);
        addLabels(lines, all);
        text += "\n" + wrapped(fmt::format("{} over {} {}{}", table.metrics()[i].name, balance.members.size(),
                                           wordOf(balance.over), balance.members.size() == 1 ? "" : plural),
                               width);
        text += textOf(lines.finish(), {.width = width, .doubt = "may be no more than sampling noise."});
    }
    return text + restOf(table, rows, width) + wrapped("The imbalance is how far the max lies above the mean.", width);
}

} // namespace pclens
