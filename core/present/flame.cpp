#include "core/present/flame.h"

#include "core/query/figure.h"
#include "core/query/row_label.h"
#include "core/query/tree_detail.h"
#include "core/support/text.h"

#include <fmt/format.h>

namespace pclens {
namespace {

/// The height of a level, in lines of text.
constexpr double levelLines = 1.1;
/// The narrowest box that is drawn.
constexpr double leastPixels = 0.7;

/// The width for which a plot's height is worked out.
constexpr int usualPixels = 1200;
/// Rows are asked for that are this much narrower than can be seen, so that a little zooming needs no more.
constexpr double reserve = 2;

double lengthOf(Interval x)
{
    return x.high - x.low;
}

/// Whether `part`, which is cut to `whole`, is all of it but for rounding.
bool fills(Interval part, Interval whole)
{
    return lengthOf(part) > 0.9999 * lengthOf(whole);
}

std::string pathNameOf(const Table& table, RowId row)
{
    const RowLabel label = labelOf(table, row);
    return printable(label.module + " " + label.title());
}

Ink moduleInk(const Table& table, RowId row)
{
    if (row == totalRow || table.rows[row].kind != RowKind::Plain)
        return {.kind = Ink::Kind::Neutral};
    return moduleInk(table.datasetOf(row), table.rows[row].site);
}

Mark framesOf(const std::vector<FlameBox>& placed, const FunctionBoxes& boxes, double pixel)
{
    Mark frames{.shape = Mark::Shape::Boxes};
    for (const FlameBox& box : placed) {
        // An interval takes too long to work out for a hairline.
        const bool isWorthIt = boxes.isPlain() || boxes.isFound(box.row) || lengthOf(box.x) >= 2 * pixel;
        frames.data.push_back({.x = box.x,
                               .y = {static_cast<double>(box.depth), box.depth + 1.0},
                               .item = box.row.index(),
                               .ink = isWorthIt ? boxes.inkOf(box.row, moduleInk(boxes.table(), box.row))
                                                : Ink{.kind = Ink::Kind::Neutral, .faint = true}});
    }
    frames.label = [&boxes](const Datum& datum, size_t letters) {
        const RowId row(datum.item);
        std::string figure = boxes.changeTextOf(row);
        if (!boxes.table().changes && row != totalRow)
            figure = boxes.costOf(row, boxes.table().mainCost());
        return std::vector{boxes.nameOf(row, letters * 9 / 10), {"%L1", {figure}}};
    };
    return frames;
}

} // namespace

Ink moduleInk(const Dataset& dataset, Site site)
{
    const KeyValue value{dataset, 0, site};
    const auto toneOf = [](const std::string& name) {
        return static_cast<double>(std::hash<std::string>()(name) % 101) / 100;
    };
    return {.kind = value.pc().kernel ? Ink::Kind::Cool : Ink::Kind::Warm,
            .value = 0.6 * toneOf(dataset.profile->modules[value.function().module].name) +
                     0.4 * toneOf(value.function().name)};
}

Query flameQuery(const Profile& profile, const Metric& width, std::optional<Metric> colour, const Scope& scope,
                 bool inverted, const Pruning& pruning)
{
    return {.metrics = sizeAndColour(profile, width, std::move(colour)),
            .scope = scope,
            .keys = {Key::Function},
            .shape = inverted ? Shape::BottomUp : Shape::TopDown,
            .pruning = pruning};
}

TreeDetail flameDetail(int pixels)
{
    return {.open = {{pathOfTotal, leastPixels / std::max(pixels, usualPixels) / reserve}}};
}

FlameGraph::FlameGraph(std::shared_ptr<const Table> tree, std::string_view search)
    : boxes_(std::move(tree), search), widths_(withDescendants(table(), ownSizesOf(table())))
{
    const double whole = widths_[totalRow];
    for (double& width : widths_)
        width = whole > 0 ? width / whole : 0;
    if (search.empty())
        return;
    foundShare_ = 0;
    IdVector<RowId, bool> counted(table().rows.size());
    for (const RowId row : table().rows.ids() | std::views::drop(1)) {
        const bool isNested = counted[table().rows[row].parent];
        counted[row] = isNested || boxes_.isFound(row);
        if (counted[row] && !isNested)
            *foundShare_ += table().share(row, 0, table().mainCost()).value_or(0);
    }
}

bool FlameGraph::askForRowsIn(Interval x, int pixels, TreeDetail& detail) const
{
    if (table().query.detail.isWhole())
        return false;
    const double narrowest = leastPixels / std::max(pixels, 1);
    const double needed = narrowest * lengthOf(x);
    bool lacked = detail.open.at(pathOfTotal) > narrowest && openRow(detail, table(), totalRow, narrowest / reserve);
    if (detail.open.at(pathOfTotal) <= needed)
        return lacked;

    // For each row in sight, its path and the width from which the rows below it are asked for.
    FlatMap<RowId, std::pair<uint64_t, double>> asked{{totalRow, {pathOfTotal, detail.open.at(pathOfTotal)}}};
    const std::vector<FlameBox> boxes = allBoxesIn(x, narrowest);
    for (const FlameBox& box : boxes | std::views::drop(1)) {
        const Row& row = table().rows[box.row];
        auto [path, least] = asked.at(row.parent);
        if (row.kind == RowKind::Plain) {
            path = pathBelow(path, functionOf(table(), box.row));
            const auto open = detail.open.find(path);
            asked[box.row] = {path,
                              open == detail.open.end() ? least : std::min(least, open->second * widths_[box.row])};
        } else if (row.kind == RowKind::Unlisted && least > needed) {
            lacked = openRow(detail, table(), row.parent, needed / reserve / widths_[row.parent]) || lacked;
        }
    }
    return lacked;
}

std::vector<FlameBox> FlameGraph::boxesIn(Interval x, double narrowest) const
{
    std::vector<FlameBox> boxes = allBoxesIn(x, narrowest);
    std::erase_if(boxes, [&](const FlameBox& box) { return table().rows[box.row].kind == RowKind::Unlisted; });
    return boxes;
}

std::vector<FlameBox> FlameGraph::allBoxesIn(Interval x, double narrowest) const
{
    const auto cut = [&](Interval box) { return Interval{std::max(box.low, x.low), std::min(box.high, x.high)}; };
    std::vector<FlameBox> boxes{{totalRow, 0, {0, 1}}};
    for (size_t next = 0; next < boxes.size(); ++next) {
        const FlameBox parent = boxes[next];
        boxes[next].x = cut(parent.x);
        if (table().rows[parent.row].kind == RowKind::Folded && !fills(boxes[next].x, x))
            continue;
        for (double left = parent.x.low; const RowId child : table().rows[parent.row].children) {
            const Interval box{left, left + widths_[child]};
            if (lengthOf(cut(box)) > narrowest * lengthOf(x))
                boxes.push_back({child, parent.depth + 1, box});
            left = box.high;
        }
    }
    return boxes;
}

Interval FlameGraph::stretchOf(RowId row) const
{
    double left = 0;
    for (RowId step = row; step != totalRow; step = table().rows[step].parent) {
        for (auto sibling = table().rows[table().rows[step].parent].children.begin(); *sibling != step; ++sibling)
            left += widths_[*sibling];
    }
    return {left, left + widths_[row]};
}

std::string FlameGraph::pathTo(Interval x) const
{
    std::vector<std::string> names;
    const std::vector<FlameBox> boxes = boxesIn(x, 0.9999);
    for (size_t depth = 1; depth < boxes.size() && !fills(x, {0, widths_[boxes[depth - 1].row]}); ++depth)
        names.push_back(pathNameOf(table(), boxes[depth].row));
    return join(names, "\n");
}

RowId FlameGraph::rowAt(std::string_view path) const
{
    RowId row = totalRow;
    for (const std::string_view name : split(path, '\n')) {
        const std::vector<RowId>& children = table().rows[row].children;
        const auto child = name.empty()
                               ? children.end()
                               : std::ranges::find(children, name, [&](RowId id) { return pathNameOf(table(), id); });
        if (child == children.end())
            break;
        row = *child;
    }
    return row;
}

Plot flamePlot(const std::shared_ptr<const FlameGraph>& flame)
{
    const Table& table = flame->table();
    const bool hangs = table.query.shape == Shape::BottomUp;
    Plot plot =
        flame->boxes_.emptyPlot(hangs ? PCLENS_TEXT("Inverted flame graph of %1") : PCLENS_TEXT("Flame graph of %1"));
    Panel& panel = plot.panels.front();
    panel.x.range = {0, 1};
    panel.y.reversed = hangs;
    panel.y.leastLines = levelLines;
    panel.y.mostLines = 2;
    if (flame->boxes_.isPlain())
        panel.marks.insert(panel.marks.begin(), {swatch({Ink::Kind::Warm, 0.5}, {PCLENS_TEXT("user code")}),
                                                 swatch({Ink::Kind::Cool, 0.5}, {PCLENS_TEXT("kernel")})});
    if (const std::optional<double> share = flame->foundShare())
        panel.marks.push_back(swatch({Ink::Kind::Found}, {PCLENS_TEXT("found: %L1"), {formatShare(*share)}}));
    panel.detail = [flame](Interval x, int pixels) {
        return std::vector{framesOf(flame->boxesIn(x, leastPixels / pixels), flame->boxes_, lengthOf(x) / pixels)};
    };
    plot.describe = [flame](PlotItem item) { return flame->boxes_.describe(RowId(item)); };
    plot.leastLines =
        static_cast<int>(levelLines * (flame->boxesIn({0, 1}, leastPixels / usualPixels).back().depth + 1)) + 1;
    if (table.changes && table.changes->metric == 0)
        plot.notes.push_back({PCLENS_TEXT("Widths are the larger of the costs before and after.")});
    if (const Pruning& pruning = table.query.pruning; table.pruned) {
        const double budget = std::max({pruning.budget, pruning.ioCalls.value_or(0), pruning.ioBytes.value_or(0)});
        plot.notes.push_back({PCLENS_TEXT("%1 of %2 rows shown; no thread lost more than %L3%"),
                              {std::to_string(table.pruned->shown), std::to_string(table.pruned->rows),
                               fmt::format("{:g}", 100 * budget)}});
    }
    return plot;
}

Plot flamePlot(Table tree, std::string_view search)
{
    return flamePlot(std::make_shared<const FlameGraph>(std::make_shared<const Table>(std::move(tree)), search));
}

std::vector<RowId> hotPath(const Table& table, RowId row, size_t metric)
{
    const auto weightOf = [&](RowId id) { return table.weight(id, metric, table.mainCost()); };
    std::vector<RowId> path;
    for (;;) {
        RowId heaviest;
        double stays = weightOf(row);
        for (const RowId child : table.rows[row].children) {
            stays -= weightOf(child);
            if (table.rows[child].kind == RowKind::Plain && (!heaviest || weightOf(child) > weightOf(heaviest)))
                heaviest = child;
        }
        if (!heaviest || weightOf(heaviest) <= stays)
            return path;
        row = path.emplace_back(heaviest);
    }
}

} // namespace pclens
