#include "core/present/graph_plot.h"

#include "core/present/function_boxes.h"
#include "core/present/graph_layout.h"
#include "core/present/row_text.h"
#include "core/query/row_label.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <cmath>

namespace pclens {
namespace {

constexpr size_t mostLetters = 30;
/// In lines of text.
constexpr double letterWidth = 0.43;
constexpr PlotPoint figureSize{3, 0.95};

std::vector<Message> linesOf(const FunctionBoxes& boxes, RowId row)
{
    std::vector lines{boxes.nameOf(row, mostLetters)};
    if (row != totalRow && boxes.table().samples(row, 0) == 0)
        lines.push_back({"%L1", {boxes.costOf(row, Cost::Inclusive)}});
    else if (row != totalRow)
        lines.push_back(
            {PCLENS_TEXT("%L1, self %L2"), {boxes.costOf(row, Cost::Inclusive), boxes.costOf(row, Cost::Self)}});
    if (const std::string change = boxes.changeTextOf(row); !change.empty())
        lines.push_back({"%L1", {change}});
    else if (!boxes.table().changes && !boxes.isPlain())
        lines.push_back(
            {"%1 %L2",
             {boxes.table().metrics()[1].name, figureOf(boxes.table(), row, 1, Cost::Inclusive).valueText()}});
    return lines;
}

/// The text grows with the box, and the box with the cost that stays in the function.
PlotPoint sizeOf(const std::vector<Message>& lines, double self)
{
    size_t letters = 0;
    for (const Message& line : lines)
        letters = std::clamp(characterCount(line.text()), letters, mostLetters);
    const double scale = 1 + std::sqrt(self);
    return {scale * (letterWidth * static_cast<double>(letters) + 0.8),
            scale * (0.85 * static_cast<double>(lines.size()) + 0.4)};
}

Datum boxAround(PlotPoint centre, PlotPoint size, RowId row)
{
    return {.x = {centre.x - size.x / 2, centre.x + size.x / 2},
            .y = {centre.y - size.y / 2, centre.y + size.y / 2},
            .item = row.index()};
}

/// Follows Bézier curves in short steps.
Datum arrowAlong(const std::vector<PlotPoint>& curve, RowId row)
{
    constexpr int steps = 12;
    Datum arrow{.x = {curve.front().x, curve.back().x}, .y = {curve.front().y, curve.back().y}, .item = row.index()};
    for (size_t start = 0; start + 3 < curve.size(); start += 3) {
        for (int step = start == 0 ? 1 : 0; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const std::array weights{std::pow(1 - t, 3), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), t * t * t};
            PlotPoint& point = arrow.via.emplace_back();
            for (size_t i = 0; i < weights.size(); ++i)
                point = {point.x + weights[i] * curve[start + i].x, point.y + weights[i] * curve[start + i].y};
        }
    }
    return arrow;
}

std::vector<Message> describe(const CallGraph& graph, const FunctionBoxes& boxes, RowId row)
{
    const auto edge = std::ranges::find(graph.edges, row, &CallGraph::Edge::row);
    if (edge == graph.edges.end())
        return boxes.describe(row);
    const auto name = [&](RowId of) { return nested(boxes.nameOf(of, 60)); };
    std::vector<Message> lines{{"%t1 → %t2", {name(edge->caller), name(edge->callee)}}};
    if (edge->indirect)
        lines.push_back({PCLENS_TEXT("Through functions that are left out, such as %t1"), {name(row)}});
    for (size_t metric = 0; metric < graph.table.metrics().size(); ++metric)
        std::ranges::move(
            describeFigure(graph.table.metrics()[metric].name, figureOf(graph.table, row, metric, Cost::Inclusive)),
            std::back_inserter(lines));
    return lines;
}

} // namespace

Plot graphPlot(const std::shared_ptr<const CallGraph>& graph, std::string_view search, Progress& progress)
{
    const auto boxes =
        std::make_shared<const FunctionBoxes>(std::shared_ptr<const Table>(graph, &graph->table), search);
    // The total and the functions are the first rows, so a row's index is that of its box.
    GraphLayout layout;
    for (size_t index = 0; index <= graph->functionRows.size(); ++index)
        layout.boxes.push_back({.size = sizeOf(linesOf(*boxes, RowId(index)), graph->sizes[RowId(index)].self)});
    for (const CallGraph::Edge& edge : graph->edges)
        layout.arrows.push_back(
            {edge.caller.index(), edge.callee.index(), 1 + static_cast<int>(30 * graph->sizes[edge.row].inclusive)});
    layout = laidOut(std::move(layout), progress);

    Mark functions{.shape = Mark::Shape::Boxes};
    functions.label = [boxes](const Datum& datum, size_t /*letters*/) { return linesOf(*boxes, RowId(datum.item)); };
    for (size_t index = 0; const GraphLayout::Box& box : layout.boxes) {
        const RowId row(index++);
        Datum& datum = functions.data.emplace_back(boxAround(box.centre, box.size, row));
        datum.ink = boxes->inkOf(row, {Ink::Kind::Diverging, std::sqrt(graph->sizes[row].inclusive)});
    }
    Mark direct{.shape = Mark::Shape::Arrows, .ink = {Ink::Kind::Dim}};
    Mark indirect = direct;
    indirect.dashed = true;
    Mark figures{.shape = Mark::Shape::Boxes, .ink = {Ink::Kind::Paper}};
    figures.label = [boxes](const Datum& datum, size_t /*letters*/) {
        return std::vector<Message>{{"%L1", {boxes->costOf(RowId(datum.item), Cost::Inclusive)}}};
    };
    for (size_t index = 0; const CallGraph::Edge& edge : graph->edges) {
        GraphLayout::Arrow& arrow = layout.arrows[index++];
        double weight = 1 + 4 * std::sqrt(graph->sizes[edge.row].inclusive);
        if (edge.caller == edge.callee) {
            // As dot draws it, the loop would vanish under its own head.
            weight = std::min(weight, 2.0);
            for (const double side = arrow.curve.front().x; PlotPoint& point : arrow.curve)
                point.x += point.x - side;
            arrow.label.x += 0.3;
        }
        (edge.indirect ? indirect : direct).data.emplace_back(arrowAlong(arrow.curve, edge.row)).weight = weight;
        figures.data.push_back(boxAround(arrow.label, figureSize, edge.row));
    }
    if (!indirect.data.empty())
        indirect.name = {PCLENS_TEXT("through functions that are left out")};

    Plot plot = boxes->emptyPlot(PCLENS_TEXT("Call graph of %1"));
    if (graph->centre)
        plot.title = {PCLENS_TEXT("%t1, around %t2"), {nested(plot.title), nested(boxes->nameOf(graph->centre, 60))}};
    Panel& panel = plot.panels.front();
    if (boxes->isPlain())
        panel.marks.insert(panel.marks.begin(),
                           swatch({Ink::Kind::Diverging, 1}, {PCLENS_TEXT("colour: inclusive cost; size: self cost")}));
    panel.marks.insert(panel.marks.end(), {figures, direct, indirect, functions});
    panel.x.range = {-0.5, layout.size.x + 0.5};
    panel.y.range = {-0.5, layout.size.y + 0.5};
    panel.y.reversed = true;
    panel.zoomsY = panel.isToScale = true;
    plot.describe = [graph, boxes](PlotItem item) { return describe(*graph, *boxes, RowId(item)); };
    plot.notes.push_back({PCLENS_TEXT("Functions shown: %1 of %2"),
                          {std::to_string(graph->functionRows.size()), std::to_string(graph->functions)}});
    return plot;
}

} // namespace pclens
