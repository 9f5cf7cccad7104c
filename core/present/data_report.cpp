// The reports that programs read.

#include "core/analysis/balance.h"
#include "core/present/json_text.h"
#include "core/present/report.h"
#include "core/present/report_parts.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

std::string csvNumber(std::optional<double> value)
{
    const Json number = jsonNumber(value);
    if (number.is_number_float())
        return fmt::format("{}", *value);
    return number.is_null() ? "" : std::to_string(number.get<int64_t>());
}

/// If so, a CSV file ends in the column "place".
bool hasNamesakes(const Table& table, std::span<const RowId> rows)
{
    return std::ranges::any_of(
        rows, [&](RowId row) { return table.rows[row].key == Key::Function && !labelOf(table, row).place.empty(); });
}

Json jsonOf(const Table& table, std::span<const RowId> rows)
{
    Json report{{"metrics", Json::array()}, {"rows", Json::array()}, {"warnings", Json::array()}};
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const Metric& metric = table.metrics()[i];
        report["metrics"].push_back({{"name", metric.name},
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

    const std::vector<LabelField> fields = extraFields(table);
    for (const RowId row : rows) {
        const RowLabel label = labelOf(table, row);
        Json entry{{"name", label.name}, {"module", label.module}};
        if (!label.file.empty())
            entry["file"] = label.file;
        if (!label.place.empty())
            entry["place"] = label.place;
        for (const LabelField& field : fields)
            entry[field.first] = label.*field.second;
        for (size_t i = 0; i < table.metrics().size(); ++i) {
            entry["values"].push_back(jsonNumber(table.value(row, i, table.mainCost())));
            entry["intervals"].push_back(jsonInterval(table.interval(row, i, table.mainCost())));
            entry["samples"].push_back(table.samples(row, i, table.mainCost()));
        }
        report["rows"].push_back(std::move(entry));
    }
    const Diagnostics diagnostics = allDiagnostics(table);
    for (const Diagnostic& diagnostic : diagnostics.all())
        report["warnings"].push_back(diagnostic.text());
    return report;
}

const char* wordOf(SpreadEvidence evidence)
{
    constexpr std::array words{"untested", "real", "noise"};
    return words.at(static_cast<size_t>(evidence));
}

Json jsonSpreads(const Balance& balance, RowId row)
{
    Json spreads = Json::array();
    for (const Balance::Column& column : balance.columns) {
        const Spread& spread = column.spreads[row];
        if (spread.count == 0) {
            spreads.push_back(nullptr);
            continue;
        }
        spreads.push_back({{"count", spread.count},
                           {"min", jsonNumber(spread.min)},
                           {"mean", jsonNumber(spread.mean)},
                           {"max", jsonNumber(spread.max)},
                           {"max_at", balance.members[spread.maxMember].name},
                           {"imbalance", jsonNumber(spread.imbalance())},
                           {"evidence", wordOf(spread.evidence)}});
    }
    return spreads;
}

} // namespace

std::string jsonReport(const Table& table, std::span<const RowId> rows)
{
    return jsonText(jsonOf(table, rows));
}

std::string csvReport(const Table& table, std::span<const RowId> rows, bool alsoSelf, char separator)
{
    const std::string comma(1, separator);
    const std::vector<LabelField> fields = extraFields(table);
    const bool tree = std::ranges::any_of(rows, [&](RowId row) { return table.rows[row].parent != totalRow; });
    std::vector<std::pair<size_t, Cost>> columns;
    std::vector<std::string> names;
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const bool twice = alsoSelf && table.mainCost() == Cost::Inclusive;
        columns.emplace_back(i, table.mainCost());
        names.push_back(table.metrics()[i].name + (twice ? " inclusive" : ""));
        if (twice) {
            columns.emplace_back(i, Cost::Self);
            names.push_back(table.metrics()[i].name + " self");
        }
    }

    std::string text = (tree ? "level" + comma : "") + "name";
    for (const LabelField& field : fields)
        text.append(comma).append(field.first);
    for (const std::string& name : names)
        text += comma + csvField(name);
    for (const std::string& name : names)
        text.append(comma).append(csvField(name + " low")).append(comma).append(csvField(name + " high"));
    const bool places = hasNamesakes(table, rows);
    text += (places ? comma + "place" : "") + '\n';

    IdVector<RowId, size_t> levels(table.rows.size());
    for (const RowId row : table.rows.ids())
        levels[row] = row == totalRow ? 0 : levels[table.rows[row].parent] + 1;
    for (const RowId row : rows) {
        const RowLabel label = labelOf(table, row);
        text += (tree ? std::to_string(levels[row]) + comma : "") + csvField(label.name);
        for (const LabelField& field : fields)
            text += comma + csvField(label.*field.second);
        for (const auto& [metric, cost] : columns)
            text += comma + csvNumber(table.value(row, metric, cost));
        for (const auto& [metric, cost] : columns) {
            const Interval interval = table.interval(row, metric, cost).value_or(unbounded);
            text.append(comma).append(csvNumber(interval.low)).append(comma).append(csvNumber(interval.high));
        }
        text += (places ? comma + csvField(label.place) : "") + '\n';
    }
    return text;
}

std::string jsonReport(const Balance& balance, std::span<const RowId> rows)
{
    Json report = jsonOf(balance.table, rows);
    const Json total = jsonSpreads(balance, totalRow);
    for (size_t i = 0; i < total.size(); ++i)
        report["metrics"][i]["balance"] = total[i];
    for (size_t i = 0; i < rows.size(); ++i)
        report["rows"][i]["balance"] = jsonSpreads(balance, rows[i]);
    report["over"] = {{"key", pclens::wordOf(balance.over)}, {"members", Json::array()}};
    for (const Member& member : balance.members)
        report["over"]["members"].push_back(member.name);
    return jsonText(report);
}

std::string csvReport(const Balance& balance, std::span<const RowId> rows, char separator)
{
    const Table& table = balance.table;
    const std::vector<LabelField> fields = extraFields(table);
    std::vector<std::string> line{"name"};
    for (const LabelField& field : fields)
        line.emplace_back(field.first);
    for (const Metric& metric : table.metrics()) {
        for (const char* figure : {"", " min", " mean", " max", " max at", " imbalance", " evidence"})
            line.push_back(csvField(metric.name + figure));
    }
    const bool places = hasNamesakes(table, rows);
    if (places)
        line.emplace_back("place");
    std::string text = join(line, {&separator, 1}) + '\n';
    for (const RowId row : withTotal(rows)) {
        const RowLabel label = labelOf(table, row);
        line = {csvField(label.name)};
        for (const LabelField& field : fields)
            line.push_back(csvField(label.*field.second));
        for (size_t i = 0; i < table.metrics().size(); ++i) {
            line.push_back(csvNumber(table.value(row, i, table.mainCost())));
            if (const Spread& spread = balance.columns[i].spreads[row]; spread.count > 0)
                line.insert(line.end(), {csvNumber(spread.min), csvNumber(spread.mean), csvNumber(spread.max),
                                         csvField(balance.members[spread.maxMember].name),
                                         csvNumber(spread.imbalance()), wordOf(spread.evidence)});
            else
                line.resize(line.size() + 6);
        }
        if (places)
            line.push_back(csvField(label.place));
        text += join(line, {&separator, 1}) + '\n';
    }
    return text;
}

std::string csvOfMembers(const Balance& balance, RowId row)
{
    return csvOf(sheetOfMembers(balance, row));
}

} // namespace pclens
