#include "core/present/function_boxes.h"

#include "core/analysis/summary.h"
#include "core/model/namesakes.h"
#include "core/present/charts/chart_parts.h"
#include "core/present/comparison/columns.h"
#include "core/present/row_text.h"
#include "core/present/subtitles.h"
#include "core/query/contents.h"
#include "core/query/row_label.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <cmath>

namespace pclens {
namespace {

constexpr Ink unknownInk{.kind = Ink::Kind::Neutral, .faint = true};
constexpr Ink belowZeroInk{.kind = Ink::Kind::Series, .value = 2};
constexpr double perhaps = 0.35;

Ink diverging(double value)
{
    return {.kind = Ink::Kind::Diverging, .value = value};
}

Ink verdictInk(const Change& change)
{
    if ((change.verdict == Verdict::Same && !change.isSlight()) || change.verdict == Verdict::Moved)
        return diverging(0);
    return diverging((change.isWorse() ? 1 : -1) * (change.isFinding() ? 1 : perhaps));
}

} // namespace

std::vector<Metric> sizeAndColour(const Profile& profile, const Metric& size, std::optional<Metric> colour)
{
    std::vector metrics{additiveFor(profile, size)};
    if (colour || !size.additive)
        metrics.push_back(std::move(colour).value_or(size));
    return metrics;
}

std::optional<double> heatOf(const Table& table, RowId row)
{
    if (table.metrics().size() < 2)
        return std::nullopt;
    const Figure figure = figureOf(table, row, 1, table.mainCost());
    const std::optional<double> overall = table.value(totalRow, 1);
    const double size = table.weight(row, 0, table.mainCost());
    if (!figure.value || !overall || *overall <= 0 || size <= 0)
        return std::nullopt;
    const double expected =
        table.metrics()[1].additive ? *overall * size / std::max(0.0, table.weight(totalRow, 0)) : *overall;
    // Few samples still tell something when even the end of their interval is far from the whole's value.
    if (figure.isThin() && figure.interval->high > expected / 1.5 && figure.interval->low < expected * 1.5)
        return std::nullopt;
    return std::log2(std::clamp(*figure.value / expected, 0.5, 2.0));
}

FunctionBoxes::FunctionBoxes(std::shared_ptr<const Table> table, std::string_view search)
    : table_(std::move(table)),
      isSigned_(hasNegativeSamples(*table_->dataset.profile, table_->metrics().front()) ||
                std::ranges::any_of(table_->measures.front().factors(table_->metrics().front()),
                                    [](double factor) { return factor < 0; }))
{
    if (search.empty())
        return;
    found_.emplace([wanted = lowerCase(search)](const Dataset& dataset) {
        IdVector<FunctionId, bool> named;
        for (const Function& function : dataset.code->functions)
            named.add(lowerCase(function.name).find(wanted) != std::string::npos);
        return named;
    });
}

Ink FunctionBoxes::inkOf(RowId row, Ink plain) const
{
    if (isFound(row))
        return {.kind = Ink::Kind::Found};
    Ink ink = plain;
    if (table_->changes) {
        const std::optional<Change> change = changeOf(*table_, row);
        ink = change ? verdictInk(*change) : unknownInk;
    } else if (isSigned_ && table_->weight(row, 0, table_->mainCost()) < 0) {
        ink = belowZeroInk;
    } else if (!isPlain()) {
        const std::optional<double> heat = heatOf(*table_, row);
        ink = heat ? diverging(*heat) : unknownInk;
    }
    ink.faint = ink.faint || found_;
    return ink;
}

Message FunctionBoxes::nameOf(RowId row, size_t letters) const
{
    if (row == totalRow)
        return {PCLENS_TEXT("all %1: %L2"), {table_->metrics()[0].name, figureOf(*table_, totalRow, 0).valueText()}};
    const RowLabel label = labelOf(*table_, row);
    if (table_->rows[row].kind != RowKind::Plain)
        return {label.name};
    if (label.name == unknownName)
        return {PCLENS_TEXT("%1 in %2"), {label.name, label.module}};
    std::string name = label.shortTitle(Key::Function, letters);
    // In a narrow box the function's own name says more than what is folded, and than its namespace.
    if (characterCount(name) > letters)
        name.resize(std::min(name.size(), name.find(" [clone ")));
    for (const std::string_view fold : {"(…) const", "(…)", "<…>"}) {
        for (size_t at = 0; characterCount(name) > letters && (at = name.find(fold)) != std::string::npos;)
            name.erase(at, fold.size());
    }
    if (characterCount(name) > letters && name.ends_with(')') && label.place.empty())
        name = withoutParameters(name);
    for (size_t scope = 0; characterCount(name) > letters && (scope = name.find("::")) != std::string::npos;)
        name.erase(0, scope + 2);
    return {"%1", {name}};
}

std::string FunctionBoxes::costOf(RowId row, Cost cost) const
{
    const Figure figure = figureOf(*table_, row, 0, cost);
    return isSigned_ ? figure.valueText() : figure.shareText();
}

std::string FunctionBoxes::changeTextOf(RowId row) const
{
    const std::optional<Change> change = changeOf(*table_, row);
    return change && change->change ? formatChange(*change->change, change->unit) : "";
}

std::vector<Message> FunctionBoxes::describe(RowId row) const
{
    const Table& table = *table_;
    const RowLabel label = labelOf(table, row);
    const bool isFunction = row != totalRow && table.rows[row].kind == RowKind::Plain;
    std::vector<Message> lines{{label.name}};
    if (isFunction)
        lines = {{"%1", {label.shortTitle(Key::Function, 200)}}, {"%1", {label.module}}};
    const auto out = std::back_inserter(lines);
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        std::ranges::move(describeFigure(table.metrics()[metric].name, figureOf(table, row, metric, table.mainCost())),
                          out);
        if (metric == 0 && table.mainCost() == Cost::Inclusive && isFunction)
            lines.push_back({PCLENS_TEXT("In the function itself: %L1"), {figureOf(table, row, 0).valueText()}});
        if (const std::optional<Change> change = changeOf(table, row); change && table.changes->metric == metric)
            lines.push_back(pclens::describe(*change));
    }
    return lines;
}

std::vector<Mark> FunctionBoxes::legend() const
{
    if (table_->changes)
        return {swatch(diverging(1), {PCLENS_TEXT("worse")}),
                swatch(diverging(perhaps), {PCLENS_TEXT("perhaps or a little worse")}),
                swatch(diverging(0), {PCLENS_TEXT("same")}),
                swatch(diverging(-perhaps), {PCLENS_TEXT("perhaps or a little better")}),
                swatch(diverging(-1), {PCLENS_TEXT("better")})};
    std::vector<Mark> entries;
    if (const Metric& metric = table_->metrics().back(); !isPlain() && metric.additive) {
        entries = {swatch(diverging(-1), {PCLENS_TEXT("%1: half its share or less"), {metric.name}}),
                   swatch(diverging(0), {PCLENS_TEXT("in proportion to %1"), {table_->metrics()[0].name}}),
                   swatch(diverging(1), {PCLENS_TEXT("twice or more")})};
    } else if (!isPlain()) {
        const double overall = table_->value(totalRow, 1).value_or(0);
        const auto times = [&](double factor) { return formatValue(factor * overall, displayUnit(metric)); };
        // A share of more than half cannot double.
        const double most = metric.fraction && overall > 0.5 && overall <= 1 ? 1 / overall : 2;
        entries = {swatch(diverging(-1), {PCLENS_TEXT("%1 up to %L2"), {metric.name, times(0.5)}}),
                   swatch(diverging(0), {PCLENS_TEXT("%L1, as overall"), {times(1)}}),
                   swatch(diverging(std::log2(most)), {most < 2 ? "%L1" : PCLENS_TEXT("%L1 or more"), {times(most)}})};
    }
    if (!isPlain())
        entries.push_back(swatch(unknownInk, {PCLENS_TEXT("too few samples")}));
    if (isSigned_)
        entries.push_back(swatch(belowZeroInk, {PCLENS_TEXT("below zero; widths add gains and losses")}));
    return entries;
}

Plot FunctionBoxes::emptyPlot(const char* title) const
{
    const Table& table = *table_;
    Plot plot{.title = {title, {table.metrics()[0].name}},
              .subtitles = usualSubtitles(table.dataset, table.query.scope, table.diagnostics),
              .panels = {{.x = {.kind = Scale::Kind::Hidden}, .y = {.kind = Scale::Kind::Hidden}, .marks = legend()}}};
    if (table.metrics().size() > 1)
        plot.title = {PCLENS_TEXT("%t1, coloured by %2"), {nested(plot.title), table.metrics()[1].name}};
    if (table.changes)
        plot.title = {PCLENS_TEXT("%t1, against %2"), {nested(plot.title), table.changes->baseline}};
    return plot;
}

} // namespace pclens
