#include "core/present/comparison/report.h"

#include "core/present/comparison/columns.h"
#include "core/present/comparison/summary.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Kind = ComparisonColumn::Kind;

/// The sentences above the table.
std::vector<std::string> preambleOf(const Comparison& comparison)
{
    std::vector<std::string> lines;
    if (const std::string headline = headlineOf(comparison).text(); !headline.empty())
        lines.push_back(headline + ".");
    for (size_t label = 0; label < comparison.labels.size(); ++label) {
        std::vector<std::string> files = comparison.sources[label];
        files.erase(std::ranges::unique(files).begin(), files.end());
        lines.push_back(comparison.labels[label] + (label == 0 ? " (baseline)" : ""));
        if (files != std::vector{comparison.labels[label]})
            lines.back() += ": " + join(files, ", ");
    }
    const Scope& scope = comparison.request.scope;
    if (!scope.where.passesAll())
        lines.push_back("Filter: " + scope.where.text());
    constexpr std::array edits{"Focus on ", "Drop ", "Merge ", "Collapse "};
    for (const StackEdit& edit : scope.edits)
        lines.push_back(edits.at(static_cast<size_t>(edit.kind)) + edit.function.text());
    for (const Message& sentence : summaryOf(comparison))
        lines.push_back(sentence.text());
    for (const Message& sentence : comparison.noise)
        lines.push_back(sentence.text());
    return lines;
}

/// As textOf(), but a name has its remark.
std::string cellOf(const ComparedRow& row, ComparisonColumn column)
{
    const bool hasRemark = column.kind == Kind::Name && !row.remark.pattern.empty();
    return textOf(row, column) + (hasRemark ? " (" + row.remark.text() + ")" : "");
}

std::string leftOutText(const Comparison& comparison, size_t top)
{
    const size_t leftOut = top > 0 && top < comparison.rows.size() ? comparison.rows.size() - top : 0;
    return leftOut == 0
               ? ""
               : fmt::format("{} more {} left out; --top 0 shows all.", leftOut, leftOut == 1 ? "row" : "rows");
}

/// Each stretch of columns under one group: its text and its length.
std::vector<std::pair<std::string, size_t>> groupsOf(const Comparison& comparison, const ComparisonSection& section)
{
    std::vector<std::pair<std::string, size_t>> groups;
    for (const ComparisonColumn column : section.columns) {
        std::string text = groupOf(comparison, column).text();
        if (groups.empty() || groups.back().first != text)
            groups.emplace_back(std::move(text), 0);
        ++groups.back().second;
    }
    return groups;
}

std::string padded(const std::string& text, size_t width, bool right)
{
    const std::string padding(width - std::min(width, characterCount(text)), ' ');
    return (right ? padding + text : text + padding) + "  ";
}

std::string textTable(const Comparison& comparison, ComparisonSection section)
{
    // Names are long, so they go last, where they need no padding. What differs gets a line under its row.
    std::erase_if(section.columns, [](ComparisonColumn column) { return column.kind == Kind::Changed; });
    std::ranges::rotate(section.columns, section.columns.begin() + 1);
    if (section.columns.front().kind == Kind::Module)
        std::rotate(section.columns.begin(), section.columns.begin() + 1, section.columns.end() - 1);

    std::vector<std::vector<std::string>> grid(section.rows.size() + 1);
    std::vector<size_t> widths;
    for (const ComparisonColumn column : section.columns) {
        grid[0].emplace_back(headingOf(comparison, column));
        for (size_t line = 1; const ComparedRow* row : section.rows)
            grid[line++].push_back(printable(cellOf(*row, column)));
        size_t& width = widths.emplace_back();
        for (const std::vector<std::string>& line : grid)
            width = std::max(width, column.kind == Kind::Name ? 0 : characterCount(line.back()));
    }
    std::string text = "  ";
    const auto endLine = [&] { text.erase(text.find_last_not_of(' ') + 1).push_back('\n'); };
    for (size_t first = 0; const auto& [group, count] : groupsOf(comparison, section)) {
        size_t width = 2 * (count - 1);
        for (size_t i = 0; i < count; ++i)
            width += widths[first + i];
        std::string title = printable(group);
        widths[first] += std::max(width, characterCount(title)) - width;
        for (size_t used = characterCount(title); !group.empty() && used < width; ++used)
            title += used == characterCount(printable(group)) ? " " : "─";
        text += padded(title, width, false);
        first += count;
    }
    endLine();
    for (size_t line = 0; line < grid.size(); ++line) {
        const ComparedRow* row = line > 0 ? section.rows[line - 1] : nullptr;
        text += row != nullptr && row->highlight ? "* " : "  ";
        for (size_t i = 0; i < widths.size(); ++i)
            text += padded(grid[line][i], widths[i], section.columns[i].isNumeric());
        endLine();
        if (row != nullptr && !textOf(*row, {Kind::Changed}).empty())
            text += "      differs: " + printable(row->changed) + "\n";
    }
    return text;
}

std::string markdown(std::string_view text)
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

std::string markdownTable(const Comparison& comparison, const ComparisonSection& section)
{
    std::string text = "|";
    std::string rule = "|";
    for (const ComparisonColumn column : section.columns) {
        const std::string label = column.isOfLabel() ? markdown(comparison.labels[column.label]) + " " : "";
        text += fmt::format(" {}{} |", label, headingOf(comparison, column));
        rule += column.isNumeric() ? "--:|" : "---|";
    }
    text += "\n" + rule + "\n";
    for (const ComparedRow* row : section.rows) {
        for (const ComparisonColumn column : section.columns) {
            const bool bold = (column.kind == Kind::Ratio && row->highlight && row->ratio) ||
                              (column.kind == Kind::Verdict && row->isFinding());
            text += fmt::format("| {0}{1}{0} ", bold ? "**" : "", markdown(cellOf(*row, column)));
        }
        text += "|\n";
    }
    return text;
}

std::string html(std::string_view text)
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

std::string htmlTable(const Comparison& comparison, const ComparisonSection& section)
{
    std::string text = "<table>\n<thead><tr>";
    for (const auto& [group, count] : groupsOf(comparison, section))
        text += fmt::format(R"(<th class="{}" colspan="{}">{}</th>)", group.empty() ? "" : "group", count, html(group));
    text += "</tr>\n<tr>";
    for (const ComparisonColumn column : section.columns)
        text +=
            fmt::format(R"(<th class="{}">{}</th>)", column.isNumeric() ? "number" : "", headingOf(comparison, column));
    text += "</tr></thead>\n";
    for (const ComparedRow* row : section.rows) {
        const char* tint = row->highlight ? "highlight" : "";
        if (row->isFinding())
            tint = row->isWorse() ? "worse" : "better";
        text += fmt::format(R"(<tr class="{}">)", tint);
        for (const ComparisonColumn column : section.columns) {
            const char* style = column.isNumeric() ? "number" : "name";
            if (column.kind == Kind::Verdict && !row->isSlight())
                style = row->isFinding() ? wordOf(row->verdict) : "quiet";
            text += fmt::format(R"(<td class="{}">{}</td>)", style, html(cellOf(*row, column)));
        }
        text += "</tr>\n";
    }
    return text + "</table>\n";
}

constexpr std::string_view pageStart = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 14px/1.4 sans-serif; margin: 2em; color: #000; background: #fff }
svg { display: block; width: 100%; max-width: 1200px; height: auto; margin: 1em 0 }
table { border-collapse: collapse; margin: 1em 0 }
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
</style>
)";

bool isWorthShowing(const Caveat& caveat)
{
    return !caveat.diagnostic.isMinor();
}

} // namespace

std::vector<Diagnostic> labelledCaveats(const Comparison& comparison)
{
    std::vector<Diagnostic> all;
    for (const Caveat& caveat : comparison.caveats) {
        const Diagnostic& own = caveat.diagnostic;
        all.push_back(caveat.labels.empty()
                          ? own
                          : Diagnostic{own.id,
                                       own.severity,
                                       "%2: %t3",
                                       own.remedyPattern.empty() ? "" : "%t4",
                                       {join(caveat.labels, ", "), nested(own.message()), nested(own.remedy())},
                                       own.count,
                                       own.share});
    }
    return all;
}

std::string textOf(const Caveat& caveat)
{
    return (caveat.labels.empty() ? "" : join(caveat.labels, ", ") + ": ") + caveat.diagnostic.text();
}

std::string textReport(const Comparison& comparison, size_t top)
{
    std::string text = printable(titleOf(comparison).text()) + "\n";
    for (const std::string& line : preambleOf(comparison))
        text += printable(line) + "\n";
    bool highlights = false;
    for (const ComparisonSection& section : sectionsOf(comparison, top)) {
        text += "\n" + textTable(comparison, section);
        highlights = highlights || std::ranges::any_of(section.rows, &ComparedRow::highlight);
    }
    if (const std::string leftOut = leftOutText(comparison, top); !leftOut.empty())
        text += leftOut + "\n";
    if (highlights)
        text += fmt::format("* two labels differ by more than {} times, which may be noise.\n",
                            comparison.request.threshold);
    return text;
}

std::string markdownReport(const Comparison& comparison, size_t top)
{
    std::string text = "### " + markdown(titleOf(comparison).text()) + "\n\n";
    for (const std::string& line : preambleOf(comparison))
        text += "- " + markdown(line) + "\n";
    for (const Caveat& caveat : comparison.caveats | std::views::filter(isWorthShowing))
        text += fmt::format("- **{}:** {}\n", caveat.diagnostic.severity == Severity::Note ? "Note" : "Warning",
                            markdown(textOf(caveat)));
    for (const ComparisonSection& section : sectionsOf(comparison, top))
        text += "\n" + markdownTable(comparison, section);
    if (const std::string leftOut = leftOutText(comparison, top); !leftOut.empty())
        text += "\n" + leftOut + "\n";
    return text;
}

std::string htmlReport(const Comparison& comparison, const std::vector<std::string>& pictures, size_t top)
{
    std::string text =
        fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n<ul>\n", pageStart, html(titleOf(comparison).text()));
    for (const std::string& line : preambleOf(comparison))
        text += "<li>" + html(line) + "</li>\n";
    for (const Caveat& caveat : comparison.caveats | std::views::filter(isWorthShowing))
        text += fmt::format("<li><b>{}:</b> {}</li>\n",
                            caveat.diagnostic.severity == Severity::Note ? "Note" : "Warning", html(textOf(caveat)));
    text += "</ul>\n" + join(pictures, "\n");
    for (const ComparisonSection& section : sectionsOf(comparison, top))
        text += htmlTable(comparison, section);
    if (const std::string leftOut = leftOutText(comparison, top); !leftOut.empty())
        text += "<p>" + leftOut + "</p>\n";
    return text + "</html>\n";
}

} // namespace pclens
