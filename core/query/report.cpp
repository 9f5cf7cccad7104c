#include "core/query/report.h"

#include "core/query/figure.h"
#include "core/query/row_label.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace pclens {
namespace {

using Json = nlohmann::ordered_json;
using Field = std::pair<const char*, std::string RowLabel::*>;
using Grid = std::vector<std::vector<std::string>>;

/// The parts of a label that say something in this table, apart from the name.
std::vector<Field> extraFields(const Table& table)
{
    const auto has = [&](Key key) { return std::ranges::count(table.query.keys, key) > 0; };
    if ((has(Key::Thread) || has(Key::Process)) && !table.dataset.profile->origins.empty())
        return {{"source", &RowLabel::source}, {"id", &RowLabel::id}};
    if (has(Key::Thread) || has(Key::Process))
        return {{"id", &RowLabel::id}};
    if (has(Key::Pc))
        return {
            {"module", &RowLabel::module}, {"instruction", &RowLabel::instruction}, {"function", &RowLabel::function}};
    if (has(Key::Function) || has(Key::File) || has(Key::Line))
        return {{"module", &RowLabel::module}};
    return {};
}

bool isWhole(double value)
{
    return value == std::round(value) && std::abs(value) < 9e18;
}

Json jsonNumber(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return nullptr;
    return isWhole(*value) ? Json(static_cast<int64_t>(*value)) : Json(*value);
}

Json jsonInterval(std::optional<Interval> interval)
{
    return interval ? Json::array({jsonNumber(interval->low), jsonNumber(interval->high)}) : Json();
}

std::string csvNumber(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return "";
    return isWhole(*value) ? std::to_string(static_cast<int64_t>(*value)) : fmt::format("{}", *value);
}

/// Lines up columns; the first `numeric` are right-aligned.
std::string aligned(const Grid& grid, size_t numeric)
{
    std::vector<size_t> widths(grid.front().size());
    for (const auto& line : grid) {
        for (size_t i = 0; i < line.size(); ++i)
            widths[i] = std::max(widths[i], characterCount(line[i]));
    }
    std::string text;
    for (const auto& line : grid) {
        for (size_t i = 0; i < line.size(); ++i) {
            const std::string padding(widths[i] - characterCount(line[i]), ' ');
            text += (i < numeric ? padding + line[i] : line[i] + padding) + "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string metricSummary(const Table& table)
{
    Grid grid{{"metric", "total", "95% interval", "samples", "period", "native name"}};
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const Metric& metric = table.metrics()[i];
        const Figure total = figureOf(table, totalRow, i);
        grid.push_back({printable(metric.name), total.valueText(), total.intervalText(), std::to_string(total.samples),
                        std::string(metric.period.word()), printable(metric.nativeName)});
    }
    return aligned(grid, 0);
}

} // namespace

Diagnostics allDiagnostics(const Table& table)
{
    Diagnostics all = table.dataset.profile->diagnostics;
    all.add(table.dataset.code->diagnostics);
    all.add(table.diagnostics);
    return all;
}

std::string textReport(const Table& table, std::span<const RowId> rows)
{
    const std::vector<Field> fields = extraFields(table);
    Grid grid(1);
    for (const Metric& metric : table.metrics())
        grid[0].insert(grid[0].end(), {printable(metric.name), metric.additive ? "share" : "95% interval"});
    const size_t numeric = grid[0].size();
    // The widest column goes last, where it needs no padding.
    const Key key = table.query.keys.empty() ? Key::Function : table.query.keys.back();
    const bool nameFirst = key == Key::Pc;
    for (const Field& field : fields)
        grid[0].emplace_back(field.first);
    grid[0].emplace(nameFirst ? grid[0].begin() + static_cast<ptrdiff_t>(numeric) : grid[0].end(), wordOf(key));

    bool anyThin = false;
    for (const RowId row : rows) {
        std::vector<std::string>& line = grid.emplace_back();
        for (size_t i = 0; i < table.metrics().size(); ++i) {
            const Figure figure = figureOf(table, row, i, table.mainCost());
            const bool thin = figure.isThin() && figure.value != 0;
            anyThin = anyThin || thin;
            line.push_back((thin ? "~" : "") + printable(figure.valueText()));
            line.push_back(table.metrics()[i].additive ? figure.shareText() : printable(figure.intervalText()));
        }
        const RowLabel label = labelOf(table, row);
        for (const Field& field : fields)
            line.push_back(printable(label.*field.second));
        line.insert(nameFirst ? line.begin() + static_cast<ptrdiff_t>(numeric) : line.end(), printable(label.name));
    }

    std::string text = metricSummary(table);
    if (!table.query.scope.where.passesAll())
        text += "where " + printable(table.query.scope.where.text()) + "\n";
    if (table.mainCost() == Cost::Inclusive)
        text += "Costs are inclusive.\n";
    text += "\n" + aligned(grid, numeric);
    if (const size_t leftOut = table.topRows().size() - rows.size(); leftOut > 0)
        text += fmt::format("{} more {} left out; --top 0 shows all.\n", leftOut, leftOut == 1 ? "row" : "rows");
    if (table.pruned)
        text += fmt::format("{} of {} rows shown; no thread lost more than {}.\n", table.pruned->shown,
                            table.pruned->rows, formatShare(table.query.pruning.budget, 2));
    if (anyThin)
        text += "~ rests on few samples and may be off by half or more.\n";
    return text;
}

std::string jsonReport(const Table& table, std::span<const RowId> rows)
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

    const std::vector<Field> fields = extraFields(table);
    for (const RowId row : rows) {
        const RowLabel label = labelOf(table, row);
        Json entry{{"name", label.name}, {"module", label.module}};
        for (const Field& field : fields)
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
    return report.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string csvReport(const Table& table, std::span<const RowId> rows, bool alsoSelf, char separator)
{
    const std::string comma(1, separator);
    const std::vector<Field> fields = extraFields(table);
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
    for (const Field& field : fields)
        text.append(comma).append(field.first);
    for (const std::string& name : names)
        text += comma + csvField(name);
    for (const std::string& name : names)
        text.append(comma).append(csvField(name + " low")).append(comma).append(csvField(name + " high"));
    text += '\n';

    IdVector<RowId, size_t> levels(table.rows.size());
    for (const RowId row : table.rows.ids())
        levels[row] = row == totalRow ? 0 : levels[table.rows[row].parent] + 1;
    for (const RowId row : rows) {
        const RowLabel label = labelOf(table, row);
        text += (tree ? std::to_string(levels[row]) + comma : "") + csvField(label.name);
        for (const Field& field : fields)
            text += comma + csvField(label.*field.second);
        for (const auto& [metric, cost] : columns)
            text += comma + csvNumber(table.value(row, metric, cost));
        for (const auto& [metric, cost] : columns) {
            const Interval interval = table.interval(row, metric, cost).value_or(unbounded);
            text.append(comma).append(csvNumber(interval.low)).append(comma).append(csvNumber(interval.high));
        }
        text += '\n';
    }
    return text;
}

std::string csvField(std::string_view text)
{
    std::string field = printable(text);
    if (const std::string_view start = trimmed(field);
        !start.empty() && std::string_view("=+-@").find(start[0]) != std::string_view::npos)
        field.insert(0, "'");
    if (field.find_first_of(",\";") == std::string::npos)
        return field;
    std::string quoted = "\"";
    for (const char byte : field)
        quoted.append(byte == '"' ? 2 : 1, byte);
    return quoted + '"';
}

} // namespace pclens
