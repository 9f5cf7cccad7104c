// The reports that programs read.

#include "core/present/json_text.h"
#include "core/present/report.h"
#include "core/present/sheet_builder.h"
#include "core/present/table_sheet.h"
#include "core/support/text.h"

namespace pclens {
namespace {

/// A row with its label, which is slow to work out for each of its fields.
struct Record {
    RowId row;
    RowLabel label;
};

SheetBuilder<Record> labelledRecords(const Table& table, std::span<const RowId> rows)
{
    std::vector<Record> records;
    for (const RowId row : rows)
        records.push_back({row, labelOf(table, row)});
    SheetBuilder sheet(std::move(records));
    sheet.addField("name", [](const Record& one) { return one.label.name; });
    sheet.add({.field = {"module"}}, [](const Record& one) { return one.label.module; });
    sheet.add({.field = {"file"}}, [](const Record& one) { return unlessEmpty(one.label.file); });
    sheet.add({.field = {"place"}}, [](const Record& one) { return unlessEmpty(one.label.place); });
    for (const Dimension::Field& field : fieldsOf(table)) {
        sheet.addField(field.word, [field](const Record& one) {
            const std::string text = one.label.field(field.word);
            if (double value = 0; field.isNumber)
                return toCell(parseNumber(text, value) ? std::optional(value) : std::nullopt);
            return toCell(text);
        });
    }
    return sheet;
}

void addSpread(SheetBuilder<Record>& sheet, const Balance& balance, size_t metric)
{
    const std::string& name = balance.table.metrics()[metric].name;
    const auto add = [&](const std::string& key, const char* field, auto get) {
        sheet.add({.key = key, .field = {"balance", metric, field}}, [&balance, metric, get](const Record& one) {
            const Spread& spread = balance.columns[metric].spreads[one.row];
            return spread.count > 0 ? toCell(std::invoke(get, spread)) : SheetCell();
        });
    };
    add("", "count", &Spread::count);
    add(name + " min", "min", &Spread::min);
    add(name + " mean", "mean", &Spread::mean);
    add(name + " max", "max", &Spread::max);
    add(name + " max at", "max_at", [&](const Spread& spread) { return balance.members[spread.maxMember].name; });
    add(name + " imbalance", "imbalance", &Spread::imbalance);
    add(name + " evidence", "evidence", [](const Spread& spread) {
        return std::array{"untested", "real", "noise"}.at(static_cast<size_t>(spread.evidence));
    });
}

/// `balance` holds `table`, or is null.
Json recordsOf(const Table& table, std::span<const RowId> rows, const Balance* balance)
{
    SheetBuilder sheet = labelledRecords(table, rows);
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        sheet.add({.field = {"values"}},
                  [&table, i](const Record& one) { return figureOf(table, one.row, i, table.mainCost()); });
        if (balance != nullptr)
            addSpread(sheet, *balance, i);
    }
    return jsonOf(sheet.finish());
}

Json reportOf(const Table& table, std::span<const RowId> rows, const Balance* balance = nullptr)
{
    Json metrics = Json::array();
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const Metric& metric = table.metrics()[i];
        metrics.push_back({{"name", metric.name},
                           {"native_name", metric.nativeName},
                           {"unit", metric.unit},
                           {"total", jsonNumber(table.value(totalRow, i))},
                           {"interval", jsonInterval(table.interval(totalRow, i))},
                           {"samples", table.samples(totalRow, i)},
                           {"period",
                            {{"check", metric.period.word()},
                             {"min", jsonNumber(metric.period.min)},
                             {"max", jsonNumber(metric.period.max)}}}});
    }
    return {{"metrics", std::move(metrics)},
            {"rows", recordsOf(table, rows, balance)},
            {"warnings", jsonOf(allDiagnostics(table))}};
}

} // namespace

std::string jsonReport(const Table& table, std::span<const RowId> rows)
{
    return jsonText(reportOf(table, rows));
}

std::string csvReport(const Table& table, std::span<const RowId> rows, bool alsoSelf)
{
    return csvOf(sheetOf(borrowed(table), {rows.begin(), rows.end()}, {.alsoSelf = alsoSelf}).sheet);
}

std::string jsonReport(const Balance& balance, std::span<const RowId> rows)
{
    Json report = reportOf(balance.table, rows, &balance);
    Json total = recordsOf(balance.table, withTotal({}), &balance).front();
    for (size_t i = 0; i < balance.columns.size(); ++i)
        report["metrics"][i]["balance"] = total["balance"][i];
    report["over"] = {{"key", wordOf(balance.over)}, {"members", Json::array()}};
    for (const Member& member : balance.members)
        report["over"]["members"].push_back(member.name);
    return jsonText(report);
}

std::string csvReport(const Balance& balance, std::span<const RowId> rows, char separator)
{
    const Table& table = balance.table;
    SheetBuilder sheet = labelledRecords(table, withTotal(rows));
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        sheet.addField(table.metrics()[i].name,
                       [&table, i](const Record& one) { return table.value(one.row, i, table.mainCost()); });
        addSpread(sheet, balance, i);
    }
    if (std::ranges::any_of(rows, [&](RowId row) { return !labelOf(table, row).place.empty(); }))
        sheet.addField("place", [](const Record& one) { return one.label.place; });
    return csvOf(sheet.finish(), separator);
}

std::string csvOfMembers(const Balance& balance, RowId row)
{
    return csvOf(sheetOfMembers(balance, row));
}

} // namespace pclens
