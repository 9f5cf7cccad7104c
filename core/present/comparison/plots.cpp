#include "core/present/comparison/plots.h"

#include "core/align/names.h"
#include "core/analysis/baseline.h"
#include "core/analysis/tree_rows.h"
#include "core/present/charts/distribution_plot.h"
#include "core/present/comparison/columns.h"
#include "core/present/comparison/report.h"
#include "core/present/comparison/summary.h"
#include "core/present/flame.h"
#include "core/present/subtitles.h"
#include "core/query/row_label.h"
#include "core/support/text.h"

#include <fmt/format.h>

namespace pclens {
namespace {

using Kind = ComparisonColumn::Kind;

/// What a reader of a report needs: the outcome, and then how it was come by.
std::vector<Message> subtitlesOf(const Comparison& comparison, const Message& headline)
{
    std::vector<Message> facts;
    for (size_t label = 0; label < comparison.labels.size(); ++label) {
        std::vector<std::string> files;
        for (const std::string& source : comparison.sources[label]) {
            if (const std::string file(baseName(source)); !file.empty() && std::ranges::count(files, file) == 0)
                files.push_back(file);
        }
        if (!files.empty() && files != std::vector{comparison.labels[label]})
            facts.push_back({"%1: %2", {comparison.labels[label], join(files, ", ")}});
    }
    if (const Scope& scope = comparison.request.scope;
        !scope.where.passesAll() || !scope.edits.empty() || !scope.inlines || scope.ownCode)
        facts.push_back(filterSubtitle({}, scope));
    facts.push_back({PCLENS_TEXT("Threshold %L1×"), {fmt::format("{:g}", comparison.request.threshold)}});
    facts.push_back(comparison.noise.front());
    std::vector<Message> lines = warningSubtitles(labelledCaveats(comparison));
    lines.insert(lines.begin(), {headline, dotted(std::move(facts))});
    std::erase(lines, Message{});
    return lines;
}

bool hasSeveralValues(const ComparedRow& row)
{
    return std::ranges::any_of(
        row.tallies, [](const std::optional<LabelTally>& tally) { return tally && tally->values.size() > 1; });
}

/// From worse to better, without data.
std::vector<Mark> verdictMarks(double threshold)
{
    const auto mark = [&](double tone, const char* name) {
        return Mark{.shape = Mark::Shape::Boxes,
                    .ink = {Ink::Kind::Diverging, tone},
                    .name = {name, {fmt::format("{:g}", threshold)}}};
    };
    return {mark(1, PCLENS_TEXT("worse")), mark(0.4, PCLENS_TEXT("worse, under %L1×")),
            mark(0, PCLENS_TEXT("same, or not sure")), mark(-0.4, PCLENS_TEXT("better, under %L1×")),
            mark(-1, PCLENS_TEXT("better"))};
}

size_t verdictMarkOf(const Change& change)
{
    if (change.isFinding())
        return change.isWorse() ? 0 : 4;
    if (change.isSlight())
        return change.isWorse() ? 1 : 3;
    return 2;
}

Datum barOf(const Change& change, bool relative, double place)
{
    const double value = relative ? *change.ratio - 1 : *change.change;
    Datum bar{.x = {std::min(value, 0.0), std::max(value, 0.0)}, .y = {place - 0.35, place + 0.35}};
    if (const std::optional<Evidence>& evidence = change.evidence)
        bar.error = relative ? Interval{evidence->ratio.low - 1, evidence->ratio.high - 1} : evidence->change;
    return bar;
}

Message figuresOf(const ComparedRow& row)
{
    // A finding's verdict has its factor.
    const std::string ratio = row.ratio && !row.isFinding() ? "  " + textOf(row, {Kind::Ratio}) : "";
    return {"%L1  %t2", {textOf(row, {Kind::Change}) + ratio, nested(verdictText(row))}};
}

} // namespace

Plot changesPlot(const std::shared_ptr<const Comparison>& comparison, size_t count)
{
    const std::vector<ComparedRow>& all = comparison->rows;
    std::vector<size_t> rows = largestChanges(all, count);
    std::erase_if(rows, [&](size_t row) { return !all[row].change; });
    // The columns of a table may have different units, and cannot then share an axis.
    const bool relative = std::ranges::any_of(rows, [&](size_t row) { return all[row].unit != all[rows[0]].unit; });
    std::erase_if(rows, [&](size_t row) { return relative && !all[row].ratio; });

    Panel panel{.x = {.title = {PCLENS_TEXT("Change")}, .unit = relative || rows.empty() ? "%" : all[rows[0]].unit},
                .y = {.kind = Scale::Kind::Categories, .reversed = true, .mostLines = 3},
                .marks = verdictMarks(comparison->request.threshold)};
    for (const size_t index : rows) {
        const ComparedRow& row = all[index];
        Datum& bar = panel.marks[verdictMarkOf(row)].data.emplace_back(
            barOf(row, relative, static_cast<double>(panel.y.categories.size())));
        bar.item = index;
        const bool isAmbiguous = row.name == unknownName || std::ranges::any_of(rows, [&](size_t other) {
                                     return other != index && all[other].title() == row.title();
                                 });
        const std::string name = comparison->ofCalls ? row.name : row.shortTitle(comparison->request.by);
        panel.y.categories.push_back(isAmbiguous && !row.module.empty() ? name + " (" + row.module + ")" : name);
        panel.y.remarks.push_back(figuresOf(row));
    }
    std::erase_if(panel.marks, [](const Mark& mark) { return mark.data.empty(); });

    const bool perCall = comparison->ofCalls && !comparison->rowsAreSums;
    Plot plot{.title = {perCall ? PCLENS_TEXT("Largest changes per call · %t1") : PCLENS_TEXT("Largest changes · %t1"),
                        {nested(titleOf(*comparison))}},
              .subtitles = subtitlesOf(*comparison, headlineOf(*comparison)),
              .panels = {std::move(panel)},
              .leastLines = static_cast<int>(rows.size()),
              .describe = [comparison](PlotItem item) {
                  std::vector<Message> lines = describeRow(*comparison, comparison->rows[item]);
                  lines.insert(lines.begin(), verbatim(comparison->rows[item].title()));
                  return lines;
              }};
    if (std::ranges::any_of(rows, [&](size_t row) { return all[row].evidence.has_value(); }))
        plot.notes.push_back({PCLENS_TEXT("Lines are 95% intervals.")});
    return plot;
}

Plot histogramsPlot(const Comparison& comparison, const ComparedRow& row)
{
    if (!hasSeveralValues(row))
        throw Error(PCLENS_TEXT("Histograms need several values, and %1 has one under each label. Give a label several "
                                "runs, or compare timings with many calls."),
                    {row.name});
    std::vector<ValueSeries> series;
    for (size_t label = 0; label < row.tallies.size(); ++label) {
        if (row.tallies[label])
            series.push_back(
                {.summary = {.name = comparison.labels[label], .unit = row.unit, .metric = comparison.metric},
                 .values = row.tallies[label]->values});
    }
    Plot plot = distributionPlot(std::move(series)).plot;
    const std::string name = comparison.ofCode ? row.shortTitle(comparison.request.by) : row.title();
    plot.title = comparison.metric.empty() || comparison.metric == row.name
                     ? verbatim(name)
                     : Message{PCLENS_TEXT("%1 of %2"), {comparison.metric, name}};
    const std::vector<Message> lines = subtitlesOf(comparison, headlineOf(comparison, row));
    plot.subtitles.insert(plot.subtitles.begin(), lines.begin(), lines.end());
    return plot;
}

const ComparedRow& rowForHistograms(const Comparison& comparison)
{
    if (comparison.rows.empty())
        throw Error(PCLENS_TEXT("No sample passes the filters."));
    for (const size_t index : largestChanges(comparison.rows, comparison.rows.size())) {
        if (hasSeveralValues(comparison.rows[index]))
            return comparison.rows[index];
    }
    return comparison.rows.front();
}

Plot flamePlot(const Comparison& comparison, const std::shared_ptr<const FlameGraph>& flame)
{
    const Table& tree = flame->table();
    const std::string& metric = tree.metrics().front().name;
    Plot plot = flamePlot(flame);
    plot.title = {PCLENS_TEXT("Differential flame graph of %1: %2 against %3"),
                  {metric, comparison.labels.back(), comparison.labels.front()}};
    plot.subtitles = subtitlesOf(comparison, headlineOf(comparison, comparedRowOf(tree, totalRow)));
    if (metric != comparison.metric)
        plot.notes.push_back({PCLENS_TEXT("A ratio has no width, so this shows %1."), {metric}});
    if (const Diagnostic* wrappers = tree.diagnostics.find("wrappers-left-out"))
        plot.notes.push_back(wrappers->message());
    return plot;
}

ComparedRow comparedRowOf(const Table& tree, RowId row)
{
    const RowLabel label = labelOf(tree, row);
    ComparedRow compared{changeOf(tree, row).value_or(Change()), label.name, label.module};
    compared.place = label.place;
    for (const std::optional<double> level : {compared.before, compared.after})
        compared.tallies.push_back(level ? std::optional(LabelTally{.level = *level}) : std::nullopt);
    if (row != totalRow && tree.rows[row].kind == RowKind::Plain) {
        const Dataset& dataset = tree.datasetOf(row);
        Function function = dataset.code->functions[functionOf(tree, row)];
        function.name = plainFunctionName(function.name);
        compared.definitions.emplace_back(dataset.profile.get(), std::move(function));
    }
    return compared;
}

std::vector<Message> describeRow(const Comparison& comparison, const ComparedRow& row)
{
    std::vector<Message> lines{row.remark, row.module.empty() ? Message() : verbatim(row.module)};
    for (size_t label = 0; label < comparison.labels.size(); ++label) {
        const LabelTally* tally = row.tallies[label] ? &*row.tallies[label] : nullptr;
        lines.push_back({"%1: %L2", {comparison.labels[label], textOf(row, {Kind::Total, label})}});
        if (tally != nullptr && !(tally->name + tally->module).empty())
            lines.back() = dotted({lines.back(), verbatim(tally->name.empty() ? tally->module : tally->name)});
    }
    if (row.change)
        lines.push_back({PCLENS_TEXT("Change: %L1"), {textOf(row, {Kind::Change})}});
    if (row.ratio)
        lines.push_back({PCLENS_TEXT("Ratio: %L1 (95% interval: %L2)"),
                         {textOf(row, {Kind::Ratio}), textOf(row, {Kind::Interval})}});
    lines.push_back({PCLENS_TEXT("Verdict: %t1"), {nested(verdictText(row))}});
    std::erase(lines, Message{});
    return lines;
}

} // namespace pclens
