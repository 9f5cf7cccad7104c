#include "core/present/comparison/report.h"

#include "core/present/comparison/columns.h"
#include "core/present/comparison/summary.h"
#include "core/present/sheet_builder.h"
#include "core/present/sheet_writers.h"
#include "core/support/parsing.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens {
namespace {

/// The sentences above the table.
std::vector<std::string> preambleOf(const Comparison& comparison)
{
    std::vector<std::string> lines;
    if (const std::string headline = headlineOf(comparison).text(); !headline.empty())
        lines.push_back(headline + ".");
    for (const Message& line : findingLinesOf(comparison))
        lines.push_back(line.text());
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

/// How many rows `top` leaves out, and what they add up to under the baseline and the last label, if rows add up.
std::string restOf(const Comparison& comparison, size_t top)
{
    if (top == 0 || top >= comparison.rows.size())
        return "";
    std::vector<bool> isShown(comparison.rows.size());
    for (const size_t index : rowsThatMatter(comparison.rows, top))
        isShown[index] = true;
    std::vector<std::string> sums;
    for (const size_t label : {size_t{0}, comparison.labels.size() - 1}) {
        const auto levelOf = [&](const ComparedRow& row) { return row.tallies[label] ? row.tallies[label]->level : 0; };
        double all = 0;
        double rest = 0;
        for (size_t i = 0; i < comparison.rows.size(); ++i) {
            all += levelOf(comparison.rows[i]);
            rest += isShown[i] ? 0 : levelOf(comparison.rows[i]);
        }
        if (comparison.total && std::abs(all - levelOf(*comparison.total)) <= 1e-9 * std::abs(all))
            sums.push_back(formatValue(rest, comparison.total->unit) + " in " + comparison.labels[label]);
    }
    return leftOutText(comparison.rows.size() - top, sums.size() == 2 ? sums : std::vector<std::string>());
}

constexpr std::string_view pageStart = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 14px/1.4 sans-serif; margin: 2em; color: #000; background: #fff }
svg { display: block; width: 100%; max-width: 1200px; height: auto; margin: 1em 0 }
)";

bool isWorthShowing(const Caveat& caveat)
{
    return !caveat.diagnostic.isMinor();
}

std::string markdownItemOf(const Caveat& caveat)
{
    return fmt::format("- **{}:** {}\n", caveat.diagnostic.severity == Severity::Note ? "Note" : "Warning",
                       markdownEscaped(textOf(caveat)));
}

/// A run's own warnings are mostly about names, which change no figure.
bool couldChangeVerdict(const Caveat& caveat)
{
    const Diagnostic& diagnostic = caveat.diagnostic;
    return isWorthShowing(caveat) && (diagnostic.severity == Severity::Serious ||
                                      (diagnostic.severity == Severity::Warning && caveat.labels.empty()) ||
                                      isOneOf(diagnostic.id, {"single-runs", "inlined-rows", "several-benchmarks"}));
}

/// The findings, and then what is unsure or has moved and is not small.
std::vector<size_t> rowsForReview(const Comparison& comparison)
{
    const std::vector<ComparedRow>& rows = comparison.rows;
    std::vector<size_t> order = largestChanges(rows, rows.size());
    std::erase_if(order, [&](size_t i) {
        const bool isOpen = rows[i].verdict == Verdict::Unsure || rows[i].verdict == Verdict::Moved;
        return !rows[i].isFinding() && !(isOpen && comparison.isSizeable(rows[i]));
    });
    std::ranges::stable_partition(order, [&](size_t i) { return rows[i].isFinding(); });
    // Even a small regression fails the gate.
    auto smaller = std::span(order).subspan(std::min<size_t>(2, order.size()));
    std::ranges::stable_partition(smaller, [&](size_t i) { return rows[i].verdict == Verdict::Slower; });
    return order;
}

Sheet reviewSheetOf(const Comparison& comparison, const std::vector<size_t>& rows)
{
    using Type = SheetColumn::Type;
    const auto rowOf = [&comparison](size_t i) -> const ComparedRow& { return comparison.rows[i]; };
    SheetBuilder sheet(rows);
    sheet.add({.type = Type::Name, .title = {"name"}}, [&comparison, rowOf](size_t i) {
        return SheetName{rowOf(i).title(), comparison.ofCode ? rowOf(i).shortTitle(comparison.request.by) : "",
                         rowOf(i).remark};
    });
    if (std::ranges::any_of(rows, [&](size_t i) { return comparison.lines.contains(i); }))
        sheet.add({.title = {"line"}},
                  [&comparison](size_t i) { return comparison.lines.contains(i) ? comparison.lines.at(i) : ""; });
    for (const size_t label : {size_t{0}, comparison.labels.size() - 1})
        sheet.add({.type = Type::Number, .title = {"%1", {comparison.labels[label]}}},
                  [=](size_t i) { return textOf(rowOf(i), {ComparisonColumn::Kind::Total, label}); });
    sheet.add({.type = Type::Verdict, .title = {"verdict"}},
              [=](size_t i) { return static_cast<const Change&>(rowOf(i)); });
    const auto differences = [=](size_t i) { return textOf(rowOf(i), {ComparisonColumn::Kind::Changed}); };
    if (!std::ranges::all_of(rows, &std::string::empty, differences))
        sheet.add({.title = {"what differs"}}, differences);
    return sheet.finish();
}

/// What a reviewer reads, in 19 lines at most.
std::string reviewOf(const Comparison& comparison)
{
    constexpr size_t mostRows = 5;
    constexpr size_t mostItems = 8;
    const Message headline = headlineOf(comparison);
    std::string text =
        "### " + markdownEscaped((headline.pattern.empty() ? titleOf(comparison) : headline).text()) + "\n\n";
    std::vector<size_t> rows = rowsForReview(comparison);
    const auto unseen = std::ranges::count_if(rows | std::views::drop(mostRows),
                                              [&](size_t i) { return comparison.rows[i].isFinding(); });
    rows.resize(std::min(rows.size(), mostRows));
    if (!rows.empty())
        text += markdownOf(reviewSheetOf(comparison, rows)) + "\n";

    std::vector<std::string> items;
    const auto add = [&](const std::string& line) { items.push_back("- " + markdownEscaped(line) + "\n"); };
    if (unseen > 0)
        add(fmt::format("{} more {} changed beyond noise.", unseen, unseen == 1 ? "row has" : "rows have"));
    std::vector<std::string> usage;
    usage.reserve(comparison.usage.size());
    for (const ComparedRow& row : comparison.usage)
        usage.push_back(fmt::format("{} {} → {} ({})", row.name.substr(1, row.name.size() - 2),
                                    formatValue(*row.before, row.unit), formatValue(*row.after, row.unit),
                                    verdictText(row).text()));
    if (!usage.empty())
        add(join(usage, " · "));
    for (const Message& line : findingLinesOf(comparison))
        add(line.text());
    for (const Caveat& caveat : comparison.caveats | std::views::filter(couldChangeVerdict))
        items.push_back(markdownItemOf(caveat));
    if (items.size() > mostItems) {
        items[mostItems - 1] = fmt::format("- **{} more caveats** are in the details.\n", items.size() - mostItems + 1);
        items.resize(mostItems);
    }
    return text + join(items, "") + (items.empty() ? "" : "\n");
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

std::string textReport(const Comparison& comparison, size_t top, size_t width)
{
    std::string text = wrapped(titleOf(comparison).text(), width, 2);
    for (const std::string& line : preambleOf(comparison))
        text += wrapped(line, width, 2);
    bool highlights = false;
    for (ComparisonSection& section : sectionsOf(comparison, top)) {
        // Names are long, so they go last, where they need no padding.
        const auto figures = std::ranges::find_if(section.columns, &ComparisonColumn::isNumeric);
        std::reverse(section.columns.begin(), figures);
        std::ranges::rotate(section.columns, figures);
        text += "\n" + textOf(sheetOf(borrowed(comparison), section), {.width = width});
        highlights = highlights || std::ranges::any_of(section.rows, &ComparedRow::highlight);
    }
    if (const std::string rest = restOf(comparison, top); !rest.empty())
        text += wrapped(rest, width);
    if (highlights)
        text += wrapped(
            fmt::format("* two labels differ by more than {} times, which may be noise.", comparison.request.threshold),
            width, 2);
    return text;
}

std::string markdownReport(const Comparison& comparison, size_t top)
{
    std::string text =
        reviewOf(comparison) + "<details>\n<summary>" + htmlEscaped(titleOf(comparison).text()) + "</summary>\n\n";
    for (const std::string& line : preambleOf(comparison))
        text += "- " + markdownEscaped(line) + "\n";
    for (const Caveat& caveat : comparison.caveats | std::views::filter(isWorthShowing))
        text += markdownItemOf(caveat);
    for (const ComparisonSection& section : sectionsOf(comparison, top))
        text += "\n" + markdownOf(sheetOf(borrowed(comparison), section));
    if (const std::string rest = restOf(comparison, top); !rest.empty())
        text += "\n" + markdownEscaped(rest) + "\n";
    return text + "\n</details>\n";
}

std::string htmlReport(const Comparison& comparison, const std::vector<std::string>& pictures, size_t top)
{
    std::string text = fmt::format("{0}{1}</style>\n<title>{2}</title>\n<h1>{2}</h1>\n<ul>\n", pageStart,
                                   htmlTableStyle(), htmlEscaped(titleOf(comparison).text()));
    for (const std::string& line : preambleOf(comparison))
        text += "<li>" + htmlEscaped(line) + "</li>\n";
    for (const Caveat& caveat : comparison.caveats | std::views::filter(isWorthShowing))
        text +=
            fmt::format("<li><b>{}:</b> {}</li>\n", caveat.diagnostic.severity == Severity::Note ? "Note" : "Warning",
                        htmlEscaped(textOf(caveat)));
    text += "</ul>\n" + join(pictures, "\n");
    for (const ComparisonSection& section : sectionsOf(comparison, top))
        text += htmlOf(sheetOf(borrowed(comparison), section));
    if (const std::string rest = restOf(comparison, top); !rest.empty())
        text += "<p>" + htmlEscaped(rest) + "</p>\n";
    return text + "</html>\n";
}

} // namespace pclens
