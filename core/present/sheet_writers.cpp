#include "core/present/sheet_writers.h"

#include "core/present/comparison/columns.h"
#include "core/present/sheet_builder.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

std::string csvNumber(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return "";
    const bool isWhole = *value == std::round(*value) && std::abs(*value) < 9e18;
    return isWhole ? std::to_string(static_cast<int64_t>(*value)) : fmt::format("{}", *value);
}

std::string csvCell(const SheetCell& cell, Type type)
{
    if (const auto* name = std::get_if<SheetName>(&cell))
        return csvField(name->text);
    if (const auto* number = std::get_if<SheetNumber>(&cell))
        return number->isTruth ? fmt::format("{}", number->value != 0) : csvNumber(number->value);
    if (const auto* figure = std::get_if<Figure>(&cell))
        return csvNumber(figure->value);
    if (const auto* change = std::get_if<Change>(&cell))
        return type == Type::Verdict ? wordOf(change->verdict) : csvNumber(change->change);
    return csvField(textOf(cell, Type::Text).text());
}

std::string csvName(const SheetColumn& column)
{
    return column.key.empty() ? column.title.text() : column.key;
}

std::vector<size_t> levelsOf(const Sheet& sheet)
{
    std::vector<size_t> levels(sheet.rows, 1);
    for (size_t row = 0; row < sheet.rows; ++row) {
        if (const std::optional<size_t> above = sheet.parent(row))
            levels[row] = levels[*above] + 1;
    }
    return levels;
}

/// What a page shows of a cell.
std::string withRemark(const SheetCell& cell, Type type)
{
    const auto* name = std::get_if<SheetName>(&cell);
    const std::string text = textOf(cell, type).text();
    return name == nullptr || name->remark.pattern.empty() ? text : text + " (" + name->remark.text() + ")";
}

std::string htmlRow(const Sheet& sheet, size_t row)
{
    const char* tint = sheet.isMarked && sheet.isMarked(row) ? "highlight" : "";
    std::string cells;
    for (size_t i = 0; i < sheet.columns.size(); ++i) {
        const SheetColumn& column = sheet.columns[i];
        const SheetCell cell = sheet.cell(row, i);
        const char* style = column.isNumeric() ? "number" : "name";
        if (const auto* change = std::get_if<Change>(&cell); change != nullptr && column.type == Type::Verdict) {
            if (change->isFinding())
                tint = change->isWorse() ? "worse" : "better";
            if (!change->isSlight())
                style = change->isFinding() ? wordOf(change->verdict) : "quiet";
        }
        const auto* name = std::get_if<SheetName>(&cell);
        const bool isShortened = name != nullptr && !name->brief.empty() && name->brief != name->text;
        cells += fmt::format(R"(<td class="{}"{}>{}</td>)", style,
                             isShortened ? " title=\"" + htmlEscaped(name->text) + '"' : "",
                             htmlEscaped(withRemark(cell, column.type)));
    }
    return fmt::format("<tr class=\"{}\">{}</tr>\n", tint, cells);
}

} // namespace

Message textOf(const SheetCell& cell, Type type)
{
    if (const auto* name = std::get_if<SheetName>(&cell))
        return {"%1", {name->brief.empty() ? name->text : name->brief}};
    if (const auto* words = std::get_if<Message>(&cell))
        return *words;
    if (const auto* number = std::get_if<SheetNumber>(&cell); number != nullptr && !std::isnan(number->value))
        return {"%L1",
                {number->text.empty() ? formatValue(number->value, number->unit, number->digits) : number->text}};
    if (const auto* figure = std::get_if<Figure>(&cell))
        return {"%L1", {figure->valueText()}};
    const auto* change = std::get_if<Change>(&cell);
    if (change != nullptr && type == Type::Verdict)
        return verdictText(*change);
    if (change != nullptr && change->change)
        return {"%L1", {formatChange(*change->change, change->unit)}};
    std::string text = SheetColumn{type}.isNumeric() ? Figure().valueText() : "";
    if (const auto* code = std::get_if<ColouredText>(&cell)) {
        for (const auto& [syntax, stretch] : *code)
            text += stretch;
    }
    return {"%1", {text}};
}

bool isDoubtful(const SheetCell& cell)
{
    if (const auto* figure = std::get_if<Figure>(&cell))
        return figure->isThin() && figure->value != 0;
    const auto* number = std::get_if<SheetNumber>(&cell);
    return number != nullptr && number->doubtful;
}

std::string csvOf(const Sheet& sheet, std::span<const size_t> rows, char separator)
{
    const bool isTree =
        sheet.parent && std::ranges::any_of(rows, [&](size_t row) { return sheet.parent(row).has_value(); });
    const std::vector<size_t> levels = isTree ? levelsOf(sheet) : std::vector<size_t>();
    std::vector<size_t> columns;
    std::optional<size_t> lastFigure;
    for (size_t i = 0; i < sheet.columns.size(); ++i) {
        if (!csvName(sheet.columns[i]).empty())
            columns.push_back(i);
        if (sheet.columns[i].type == Type::Figure)
            lastFigure = i;
    }

    std::string text;
    // `fieldsOf` gives a column's field, and for a figure those of its interval too.
    const auto addLine = [&](const std::string& level, const auto& fieldsOf) {
        std::vector<std::string> line(isTree ? 1 : 0, level);
        std::vector<std::string> ends;
        for (const size_t column : columns) {
            std::array<std::string, 3> fields = fieldsOf(column);
            line.push_back(std::move(fields[0]));
            if (sheet.columns[column].type == Type::Figure)
                ends.insert(ends.end(), fields.begin() + 1, fields.end());
            if (column == lastFigure)
                line.insert(line.end(), ends.begin(), ends.end());
        }
        text.append(join(line, {&separator, 1})).push_back('\n');
    };
    addLine("level", [&](size_t column) {
        const std::string name = csvName(sheet.columns[column]);
        return std::array{csvField(name), csvField(name + " low"), csvField(name + " high")};
    });
    for (const size_t row : rows) {
        addLine(isTree ? std::to_string(levels[row]) : "", [&](size_t column) {
            const SheetCell cell = sheet.cell(row, column);
            const auto* figure = std::get_if<Figure>(&cell);
            const Interval interval = figure == nullptr ? unbounded : figure->interval.value_or(unbounded);
            return std::array{csvCell(cell, sheet.columns[column].type), csvNumber(interval.low),
                              csvNumber(interval.high)};
        });
    }
    return text;
}

std::string csvOf(const Sheet& sheet, char separator)
{
    return csvOf(sheet, indicesBelow(sheet.rows), separator);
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

std::string leftOutText(size_t count, const std::vector<std::string>& sums)
{
    return fmt::format("{} more {} left out{}{}; --top 0 shows all.", count, count == 1 ? "row" : "rows",
                       sums.empty() ? "" : ", with ", join(sums, sums.size() > 2 ? ", " : " and "));
}

std::string markdownOf(const Sheet& sheet)
{
    std::string text = "|";
    std::string rule = "|";
    for (const SheetColumn& column : sheet.columns) {
        // There is one line of headings, so the group goes in front of a title that would not tell its column.
        const bool needsGroup =
            !column.group.pattern.empty() && std::ranges::count(sheet.columns, column.title, &SheetColumn::title) > 1;
        text += " " + markdownEscaped((needsGroup ? column.group.text() + " " : "") + column.title.text()) + " |";
        rule += column.isNumeric() ? "--:|" : "---|";
    }
    text += "\n" + rule + "\n";
    for (size_t row = 0; row < sheet.rows; ++row) {
        for (size_t i = 0; i < sheet.columns.size(); ++i) {
            const SheetColumn& column = sheet.columns[i];
            const SheetCell cell = sheet.cell(row, i);
            const auto* change = std::get_if<Change>(&cell);
            const bool bold = (column.type == Type::Verdict && change != nullptr && change->isFinding()) ||
                              (column.showsMark && cell.index() != 0 && sheet.isMarked && sheet.isMarked(row));
            text += fmt::format("| {0}{1}{0} ", bold ? "**" : "", markdownEscaped(withRemark(cell, column.type)));
        }
        text += "|\n";
    }
    return text;
}

std::string markdownEscaped(std::string_view text)
{
    // Besides markup, these could start a formula, a link, an emoji or a mention.
    constexpr std::string_view special = "\\`*_[]<>|&~$#!@:";
    std::string escaped;
    const std::string plain = printable(text);
    for (size_t i = 0; i < plain.size(); ++i) {
        if (special.find(plain[i]) != std::string_view::npos && plain.compare(i, 2, ": ") != 0)
            escaped += '\\';
        escaped += plain[i];
    }
    return escaped;
}

std::string htmlOf(const Sheet& sheet)
{
    std::string text = "<table>\n<thead><tr>";
    for (auto first = sheet.columns.begin(); first != sheet.columns.end();) {
        const std::string group = first->group.text();
        const auto end = std::find_if(first, sheet.columns.end(),
                                      [&](const SheetColumn& column) { return column.group.text() != group; });
        text += fmt::format(R"(<th class="{}" colspan="{}">{}</th>)", group.empty() ? "" : "group", end - first,
                            htmlEscaped(group));
        first = end;
    }
    text += "</tr>\n<tr>";
    for (const SheetColumn& column : sheet.columns)
        text += fmt::format(R"(<th class="{}" title="{}">{}</th>)", column.isNumeric() ? "number" : "",
                            htmlEscaped(column.explanation.text()), htmlEscaped(column.title.text()));
    text += "</tr></thead>\n";
    for (size_t row = 0; row < sheet.rows; ++row)
        text += htmlRow(sheet, row);
    return text + "</table>\n";
}

std::string_view htmlTableStyle()
{
    return R"(table { border-collapse: collapse; margin: 1em 0 }
th, td { padding: 2px 8px; text-align: left; white-space: nowrap }
td { border-top: 1px solid #ddd }
.group { text-align: center; border: solid #fff; border-width: 0 6px; background: #e8e8e8 }
.name { white-space: normal; overflow-wrap: anywhere; min-width: 10em }
.name:first-child { min-width: 24em }
.number { text-align: right; font-variant-numeric: tabular-nums }
.highlight { background: #f1f1f1 }
.worse { background: #fce5d7 }
.better { background: #dcecf8 }
.slower, .faster, .added, .removed { font-weight: bold }
.slower { color: #b34700 }
.faster { color: #0072b2 }
.quiet { color: #666 }
)";
}

std::string htmlEscaped(std::string_view text)
{
    std::string escaped;
    for (const char byte : printable(text)) {
        if (std::string_view("<>&\"'").find(byte) != std::string_view::npos)
            escaped += fmt::format("&#{};", static_cast<int>(byte));
        else
            escaped += byte;
    }
    return escaped;
}

} // namespace pclens
