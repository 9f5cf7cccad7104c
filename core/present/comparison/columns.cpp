#include "core/present/comparison/columns.h"

#include "core/query/figure.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens {
namespace {

using Kind = ComparisonColumn::Kind;

constexpr const char* dash = "–";

/// Whether a change past the threshold is within the row's interval.
bool couldHideChange(const Change& row)
{
    return row.ratio && row.evidence &&
           (row.evidence->ratio.high > row.threshold || row.evidence->ratio.low < 1 / row.threshold);
}

std::vector<ComparisonColumn> columnsOf(const Comparison& comparison, bool sums)
{
    const bool timings = comparison.ofCalls;
    const auto any = [&](Kind kind) {
        return !sums && std::ranges::any_of(comparison.rows,
                                            [&](const ComparedRow& row) { return !textOf(row, {kind}).empty(); });
    };
    std::vector<Kind> ofLabel{Kind::Mean};
    if (sums)
        ofLabel = {Kind::Count, Kind::Total, Kind::Mean, Kind::Min, Kind::Max, Kind::Cv};
    else if (timings || comparison.hasRepeats())
        ofLabel = {Kind::Count, Kind::Mean, Kind::Min, Kind::Max, Kind::Cv};

    std::vector<ComparisonColumn> columns{{Kind::Name}};
    if (!timings && !comparison.request.within && any(Kind::Module))
        columns.push_back({Kind::Module});
    for (size_t label = 0; label < comparison.labels.size(); ++label) {
        for (const Kind kind : ofLabel)
            columns.push_back({kind, label});
    }
    columns.insert(columns.end(), {{Kind::Change}, {Kind::Ratio}, {Kind::Interval}, {Kind::Verdict}});
    if (any(Kind::Changed))
        columns.push_back({Kind::Changed});
    return columns;
}

const char* explanationOf(const Comparison& comparison, Kind kind)
{
    const bool timings = comparison.ofCalls;
    switch (kind) {
    case Kind::Name: return PCLENS_TEXT("What is compared.");
    case Kind::Module: return PCLENS_TEXT("The program or library that holds the code.");
    case Kind::Count:
        return timings ? PCLENS_TEXT("How many calls were timed under this label.")
                       : PCLENS_TEXT("How many runs have this label.");
    case Kind::Total: return PCLENS_TEXT("The sum over all calls, per run.");
    case Kind::Mean:
        if (comparison.ofCode && !comparison.request.inclusive)
            return PCLENS_TEXT(
                "The cost of the row's own instructions, without what they call. With repeats it is their mean.");
        return timings ? PCLENS_TEXT("The mean of the calls under this label.")
                       : PCLENS_TEXT("The metric's value under this label, or its mean over repeats.");
    case Kind::Min: return PCLENS_TEXT("The least value under this label.");
    case Kind::Max: return PCLENS_TEXT("The greatest value under this label.");
    case Kind::Cv: return PCLENS_TEXT("The standard deviation over the mean: how much the values vary.");
    case Kind::Change: return PCLENS_TEXT("The last label's value less the baseline's.");
    case Kind::Ratio: return PCLENS_TEXT("The last label's value over the baseline's.");
    case Kind::Interval: return PCLENS_TEXT("Where the true ratio lies, with 95% confidence.");
    case Kind::Verdict:
        return PCLENS_TEXT("A row is slower or faster if its ratio is past the threshold and the change is more than "
                           "noise. It is unsure if noise could explain the change. Within the threshold, it is only "
                           "called the same if its whole interval is there too.");
    case Kind::Changed: break;
    }
    return PCLENS_TEXT("The words in which the row's name differs between the labels, or how its hottest loop does.");
}

SheetColumn sheetColumnOf(const Comparison& comparison, ComparisonColumn column)
{
    using Type = SheetColumn::Type;
    struct Look {
        const char* key;
        Type type;
        uint8_t dispensable;
    };
    constexpr std::array<Look, 13> looks{{{"name", Type::Name, 0},
                                          {"module", Type::Name, 5},
                                          {"count", Type::Number, 6},
                                          {"total", Type::Number, 1},
                                          {"mean", Type::Number, 2},
                                          {"min", Type::Number, 8},
                                          {"max", Type::Number, 9},
                                          {"cv", Type::Number, 7},
                                          {"change", Type::Change, 0},
                                          {"ratio", Type::Number, 3},
                                          {"ratio low", Type::Number, 4},
                                          {"verdict", Type::Verdict, 0},
                                          {"changed", Type::Name, 5}}};
    const Look& look = looks.at(static_cast<size_t>(column.kind));
    return {.type = look.type,
            .title = {headingOf(comparison, column)},
            .group = groupOf(comparison, column),
            .explanation = {explanationOf(comparison, column.kind)},
            .key = (column.isOfLabel() ? comparison.labels[column.label] + " " : "") + look.key,
            .dispensable = look.dispensable,
            .ofFunctions = column.kind == Kind::Name && comparison.ofCode && comparison.request.by == Key::Function,
            .underRow = column.kind == Kind::Changed,
            .showsMark = column.kind == Kind::Ratio};
}

SheetCell cellOf(const Comparison& comparison, const ComparedRow& row, ComparisonColumn column)
{
    if (column.kind == Kind::Name)
        return SheetName{row.title(), comparison.ofCode ? row.shortTitle(comparison.request.by) : "", row.remark};
    if (column.kind == Kind::Change || column.kind == Kind::Verdict)
        return static_cast<const Change&>(row);
    if (!column.isNumeric())
        return SheetName{textOf(row, column)};
    const std::optional<double> number = numberOf(row, column);
    return number ? SheetNumber{.value = *number, .text = textOf(row, column)} : SheetCell();
}

} // namespace

Sheet sheetOf(std::shared_ptr<const Comparison> comparison, ComparisonSection section)
{
    Sheet sheet{.rows = section.rows.size()};
    for (const ComparisonColumn column : section.columns)
        sheet.columns.push_back(sheetColumnOf(*comparison, column));
    const auto shared = std::make_shared<const std::pair<std::shared_ptr<const Comparison>, ComparisonSection>>(
        std::move(comparison), std::move(section));
    sheet.cell = [shared](size_t row, size_t column) {
        return cellOf(*shared->first, *shared->second.rows[row], shared->second.columns[column]);
    };
    sheet.isMarked = [shared](size_t row) { return shared->second.rows[row]->highlight; };
    return sheet;
}

std::vector<ComparisonSection> sectionsOf(const Comparison& comparison, size_t top)
{
    std::vector<ComparisonSection> sections{{columnsOf(comparison, comparison.rowsAreSums)}};
    if (comparison.ofCalls && !comparison.rowsAreSums && comparison.total)
        sections.push_back({columnsOf(comparison, true)});
    if (comparison.total)
        sections.back().rows.push_back(&*comparison.total);
    for (const std::vector<ComparedRow>* rows : {&comparison.usage, &comparison.rollUp}) {
        for (const ComparedRow& row : *rows)
            sections.back().rows.push_back(&row);
    }
    for (const size_t index : rowsThatMatter(comparison.rows, top > 0 ? top : comparison.rows.size()))
        sections.front().rows.push_back(&comparison.rows[index]);
    return sections;
}

const char* headingOf(const Comparison& comparison, ComparisonColumn column)
{
    constexpr std::array headings{PCLENS_TEXT("name"),        PCLENS_TEXT("module"),       PCLENS_TEXT("calls"),
                                  PCLENS_TEXT("per run"),     PCLENS_TEXT("mean"),         PCLENS_TEXT("min"),
                                  PCLENS_TEXT("max"),         PCLENS_TEXT("std/mean"),     PCLENS_TEXT("change"),
                                  PCLENS_TEXT("ratio"),       PCLENS_TEXT("95% interval"), PCLENS_TEXT("verdict"),
                                  PCLENS_TEXT("what differs")};
    if (!comparison.ofCalls && column.kind == Kind::Count)
        return PCLENS_TEXT("runs");
    if (comparison.ofCode && column.kind == Kind::Mean && !comparison.hasRepeats())
        return comparison.request.inclusive ? PCLENS_TEXT("inclusive") : PCLENS_TEXT("self");
    if (!comparison.ofCalls && column.kind == Kind::Mean && !comparison.hasRepeats())
        return PCLENS_TEXT("value");
    return headings.at(static_cast<size_t>(column.kind));
}

Message groupOf(const Comparison& comparison, ComparisonColumn column)
{
    if (column.isOfLabel())
        return {"%1", {comparison.labels[column.label]}};
    if (column.kind >= Kind::Change && column.kind <= Kind::Verdict)
        return {PCLENS_TEXT("%1 against %2"), {comparison.labels.back(), comparison.labels.front()}};
    return {};
}

std::optional<double> numberOf(const ComparedRow& row, ComparisonColumn column)
{
    const std::optional<LabelTally>& tally = row.tallies[column.label];
    if (column.isOfLabel() && !tally)
        return std::nullopt;
    switch (column.kind) {
    case Kind::Count: return static_cast<double>(tally->values.size());
    case Kind::Total: return tally->level;
    case Kind::Mean: return tally->mean;
    case Kind::Min: return tally->min;
    case Kind::Max: return tally->max;
    case Kind::Cv: return tally->values.size() > 1 ? tally->cv : std::nullopt;
    case Kind::Change: return row.change;
    case Kind::Ratio: return row.ratio;
    case Kind::Interval:
        return row.ratio && row.evidence && std::isfinite(row.evidence->ratio.low)
                   ? std::optional(row.evidence->ratio.low)
                   : std::nullopt;
    default: return std::nullopt;
    }
}

std::string textOf(const ComparedRow& row, ComparisonColumn column)
{
    const std::optional<double> number = numberOf(row, column);
    if (column.isNumeric() && !number)
        return dash;
    switch (column.kind) {
    case Kind::Name: return row.title();
    case Kind::Module: return row.module;
    case Kind::Changed: return row.followsRename ? "" : row.changed;
    case Kind::Verdict: return verdictText(row).text();
    case Kind::Count: return fmt::format("{:.0f}", *number);
    case Kind::Cv: return formatShare(*number, 2);
    case Kind::Change: return formatChange(*number, row.unit);
    case Kind::Ratio: return formatRatio(*number) + "×";
    case Kind::Interval: return formatRatio(*number) + " … " + formatRatio(row.evidence->ratio.high);
    default: return formatValue(*number, row.unit);
    }
}

const char* wordOf(Verdict verdict)
{
    constexpr std::array words{PCLENS_TEXT("same"),   PCLENS_TEXT("slower"), PCLENS_TEXT("faster"),
                               PCLENS_TEXT("unsure"), PCLENS_TEXT("added"),  PCLENS_TEXT("removed"),
                               PCLENS_TEXT("moved")};
    return words.at(static_cast<size_t>(verdict));
}

Message verdictText(const Change& row)
{
    if (row.verdict == Verdict::Added && !row.beyondNoise)
        return {PCLENS_TEXT("added (within noise)")};
    if (row.verdict == Verdict::Removed && !row.beyondNoise)
        return {PCLENS_TEXT("removed (within noise)")};
    if (row.unit == "bytes" && row.isSlight())
        return {row.change > 0 ? PCLENS_TEXT("more, under %L1×") : PCLENS_TEXT("less, under %L1×"),
                {fmt::format("{}", row.threshold)}};
    if (row.unit == "bytes" && factorOf(row) && row.isFinding())
        return {row.change > 0 ? PCLENS_TEXT("%L1× more") : PCLENS_TEXT("%L1× less"), {formatRatio(*factorOf(row))}};
    if (row.isSlight())
        return {row.isWorse() ? PCLENS_TEXT("slower, under %L1×") : PCLENS_TEXT("faster, under %L1×"),
                {fmt::format("{}", row.threshold)}};
    if (row.verdict == Verdict::Same && couldHideChange(row))
        return {PCLENS_TEXT("no clear change")};
    if (const std::optional<double> factor = factorOf(row); factor && row.isFinding())
        return {row.isWorse() ? PCLENS_TEXT("%L1× slower") : PCLENS_TEXT("%L1× faster"), {formatRatio(*factor)}};
    return {wordOf(row.verdict)};
}

std::optional<double> factorOf(const Change& row)
{
    return row.ratio > 0 ? std::optional(std::max(*row.ratio, 1 / *row.ratio)) : std::nullopt;
}

std::string formatRatio(double ratio)
{
    if (std::isinf(ratio))
        return "∞";
    if (ratio > 0 && ratio < 0.01)
        return "<0.01";
    if (ratio >= 1e5)
        return fmt::format("{:.1e}", ratio);
    return fmt::format("{:.{}f}", ratio, ratio < 10 ? 2 : static_cast<int>(ratio < 100));
}

std::string formatChange(double change, std::string_view unit)
{
    if (change == 0)
        return "0";
    return (change > 0 ? "+" : "−") + formatValue(std::abs(change), unit);
}

} // namespace pclens
