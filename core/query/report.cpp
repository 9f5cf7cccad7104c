#include "core/query/report.h"

#include "core/query/balance.h"
#include "core/query/contents.h"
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
    if (table.dataset.profile->holdsTimings && !contentsOf(table.dataset).modules)
        return {};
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

bool isSampled(const Metric& metric)
{
    return metric.period.result != PeriodCheck::Result::None;
}

std::string metricSummary(const Table& table)
{
    const Contents::Kind kind = kindOf(*table.dataset.profile);
    Grid grid{{"metric", "total", "95% interval", "samples", "period", "native name"}};
    if (kind != Contents::Kind::Samples)
        grid[0][3] = kind == Contents::Kind::Timings ? "values" : "readings";
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const Metric& metric = table.metrics()[i];
        const Figure total = figureOf(table, totalRow, i);
        grid.push_back({printable(metric.name), printable(total.valueText()), printable(total.intervalText()),
                        std::to_string(total.samples), std::string(metric.period.word()),
                        printable(metric.nativeName)});
    }
    for (size_t i = 0; i < grid.size() && kind != Contents::Kind::Samples; ++i) {
        grid[i].erase(grid[i].begin() + (kind == Contents::Kind::Counts ? 3 : 4), grid[i].begin() + 5);
        grid[i].erase(grid[i].begin() + 2);
    }

    std::string text = aligned(grid, 0);
    if (!table.query.scope.where.passesAll())
        text += "where " + printable(table.query.scope.where.text()) + "\n";
    if (table.mainCost() == Cost::Inclusive)
        text += "Costs are inclusive.\n";
    return text;
}

/// Ends a line of text with the row's label, or for none with the headings. The widest column goes last, where it
/// needs no padding.
void addLabel(std::vector<std::string>& line, const Table& table, const std::vector<Field>& fields, RowId row)
{
    const Key key = table.query.keys.empty() ? Key::Function : table.query.keys.back();
    const auto start = static_cast<ptrdiff_t>(line.size());
    const RowLabel label = row ? labelOf(table, row) : RowLabel();
    for (const Field& field : fields)
        line.push_back(row ? printable(label.*field.second) : field.first);
    const bool isMeasured = key == Key::Function && (table.dataset.profile->holdsTimings || table.query.keys.empty());
    line.insert(key == Key::Pc ? line.begin() + start : line.end(),
                row ? printable(label.name) : std::string(isMeasured ? "name" : wordOf(key)));
}

std::string leftOutText(const Table& table, size_t shown)
{
    const size_t leftOut = table.topRows().size() - shown;
    return leftOut > 0
               ? fmt::format("{} more {} left out; --top 0 shows all.\n", leftOut, leftOut == 1 ? "row" : "rows")
               : "";
}

std::string textOf(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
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

std::vector<RowId> withTotal(std::span<const RowId> rows)
{
    std::vector<RowId> all{totalRow};
    all.insert(all.end(), rows.begin(), rows.end());
    return all;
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
    const bool countsValues = table.dataset.profile->holdsTimings && !table.metrics().empty();
    Grid grid(1);
    for (const Metric& metric : table.metrics()) {
        grid[0].push_back(printable(metric.name));
        if (metric.additive || isSampled(metric))
            grid[0].emplace_back(metric.additive ? "share" : "95% interval");
    }
    if (countsValues)
        grid[0].emplace_back("values");
    const size_t numeric = grid[0].size();
    addLabel(grid[0], table, fields, {});

    bool anyThin = false;
    for (const RowId row : rows) {
        std::vector<std::string>& line = grid.emplace_back();
        for (size_t i = 0; i < table.metrics().size(); ++i) {
            const Metric& metric = table.metrics()[i];
            const Figure figure = figureOf(table, row, i, table.mainCost());
            const bool thin = figure.isThin() && figure.value != 0;
            anyThin = anyThin || thin;
            line.push_back((thin ? "~" : "") + printable(figure.valueText()));
            if (metric.additive || isSampled(metric))
                line.push_back(metric.additive ? figure.shareText() : printable(figure.intervalText()));
        }
        if (countsValues)
            line.push_back(std::to_string(table.samples(row, table.leadingMetric())));
        addLabel(line, table, fields, row);
    }

    std::string text = metricSummary(table) + "\n" + aligned(grid, numeric) + leftOutText(table, rows.size());
    if (table.pruned)
        text += fmt::format("{} of {} rows shown; no thread lost more than {}.\n", table.pruned->shown,
                            table.pruned->rows, formatShare(table.query.pruning.budget, 2));
    if (anyThin)
        text += "~ rests on few samples and may be off by half or more.\n";
    return text;
}

std::string jsonReport(const Table& table, std::span<const RowId> rows)
{
    return textOf(jsonOf(table, rows));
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

std::string imbalanceText(const Spread& spread)
{
    const std::optional<double> imbalance = spread.imbalance();
    return imbalance ? fmt::format("{:.{}f}%", 100 * *imbalance, *imbalance < 0.0995 ? 1 : 0) : "–";
}

std::string textReport(const Balance& balance, std::span<const RowId> rows)
{
    const Table& table = balance.table;
    const std::vector<Field> fields = extraFields(table);
    std::string text = metricSummary(table);
    bool anyNoise = false;
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const Metric& metric = table.metrics()[i];
        Grid grid{{"min", "mean", "max", "imbalance", "max at"}};
        addLabel(grid[0], table, fields, {});
        for (const RowId row : withTotal(rows)) {
            const Spread& spread = balance.columns[i].spreads[row];
            const auto figure = [&](double value) {
                return spread.count > 0 ? printable(formatValue(value, displayUnit(metric))) : "–";
            };
            const bool noise = spread.evidence == SpreadEvidence::Noise && spread.imbalance() > 0;
            anyNoise = anyNoise || noise;
            grid.push_back({figure(spread.min), figure(spread.mean), figure(spread.max),
                            (noise ? "~" : "") + imbalanceText(spread),
                            spread.max > spread.min ? printable(balance.members[spread.maxMember].name) : "–"});
            addLabel(grid.back(), table, fields, row);
        }
        const std::string_view word = pclens::wordOf(balance.over);
        const std::string_view plural = balance.over == Key::Process ? "es" : "s";
        text += fmt::format("\n{} over {} {}{}\n{}", printable(metric.name), balance.members.size(), word,
                            balance.members.size() == 1 ? "" : plural, aligned(grid, 4));
    }
    text += leftOutText(table, rows.size()) + "The imbalance is how far the max lies above the mean.\n";
    return anyNoise ? text + "~ may be no more than sampling noise.\n" : text;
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
    return textOf(report);
}

std::string csvReport(const Balance& balance, std::span<const RowId> rows, char separator)
{
    const Table& table = balance.table;
    const std::vector<Field> fields = extraFields(table);
    std::vector<std::string> line{"name"};
    for (const Field& field : fields)
        line.emplace_back(field.first);
    for (const Metric& metric : table.metrics()) {
        for (const char* figure : {"", " min", " mean", " max", " max at", " imbalance", " evidence"})
            line.push_back(csvField(metric.name + figure));
    }
    std::string text = join(line, {&separator, 1}) + '\n';
    for (const RowId row : withTotal(rows)) {
        const RowLabel label = labelOf(table, row);
        line = {csvField(label.name)};
        for (const Field& field : fields)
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
        text += join(line, {&separator, 1}) + '\n';
    }
    return text;
}

std::string csvOfMembers(const Balance& balance, RowId row)
{
    std::vector<std::string> lines{std::string(pclens::wordOf(balance.over))};
    for (const Member& member : balance.members)
        lines.push_back(csvField(member.name));
    for (size_t i = 0; i < balance.columns.size(); ++i) {
        lines[0] += ',' + csvField(balance.table.metrics()[i].name);
        for (size_t line = 1; const std::optional<double> value : balance.valuesOf(row, i))
            lines[line++] += ',' + csvNumber(value);
    }
    return join(lines, "\n") + '\n';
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
