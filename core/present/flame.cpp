#include "core/present/flame.h"

#include "core/analysis/summary.h"
#include "core/query/contents.h"
#include "core/query/row_label.h"
#include "core/support/text.h"

#include <cmath>

#include <numeric>

namespace pclens {
namespace {

double widthOf(const Table& table, RowId row)
{
    return std::max(0.0, table.weight(row, 0, table.mainCost()));
}

/// Gains and losses both take room, so that neither hides the other: a row is as wide as the size of its own cost, plus
/// its children.
IdVector<RowId, double> unsignedWidths(const Table& table)
{
    IdVector<RowId, double> widths(table.rows.size());
    IdVector<RowId, double> below(table.rows.size());
    for (size_t index = table.rows.size(); index-- > 0;) {
        const RowId row(index);
        const double value = table.weight(row, 0, table.mainCost());
        widths[row] += std::abs(value - below[row]);
        if (const RowId parent = table.rows[row].parent) {
            widths[parent] += widths[row];
            below[parent] += value;
        }
    }
    return widths;
}

} // namespace

bool isDifference(const Table& table)
{
    const Metric& metric = table.metrics().front();
    return hasNegativeSamples(*table.dataset.profile, metric) ||
           std::ranges::any_of(table.measures.front().factors(metric), [](double factor) { return factor < 0; });
}

Query flameQuery(const Profile& profile, const Metric& width, std::optional<Metric> colour, const Scope& scope,
                 bool inverted, const Pruning& pruning)
{
    Query query{{additiveFor(profile, width)}, scope, {Key::Function}, inverted ? Shape::BottomUp : Shape::TopDown};
    if (!colour && !width.additive)
        colour = width;
    if (colour)
        query.metrics.push_back(*colour);
    query.pruning = pruning;
    return query;
}

std::vector<FlameBox> layOutFlame(const Table& table, RowId zoomed, double narrowest)
{
    std::vector<FlameBox> boxes;
    for (RowId row = zoomed; row; row = table.rows[row].parent)
        boxes.push_back({row});
    std::ranges::reverse(boxes);
    for (uint32_t depth = 0; FlameBox& box : boxes)
        box.depth = depth++;

    const bool isSigned = isDifference(table);
    const IdVector<RowId, double> sizes = isSigned ? unsignedWidths(table) : IdVector<RowId, double>();
    const auto sizeOf = [&](RowId row) { return isSigned ? sizes[row] : widthOf(table, row); };
    if (sizeOf(zoomed) == 0)
        return boxes;
    std::vector<double> widths;
    for (size_t next = boxes.size() - 1; next < boxes.size(); ++next) {
        const FlameBox parent = boxes[next];
        if (table.rows[parent.row].kind == RowKind::Folded && parent.row != zoomed)
            continue;
        const std::vector<RowId>& children = table.rows[parent.row].children;
        // Children come widest first, but for a folded one, so of very many only the first few need looking at.
        const bool inOrder = !isSigned && (children.empty() || table.rows[children.back()].kind != RowKind::Folded);
        const double least = inOrder ? narrowest / parent.width * sizeOf(parent.row) : 0;
        widths.clear();
        for (size_t i = 0; i < children.size() && (i == 0 || widths.back() >= least); ++i)
            widths.push_back(sizeOf(children[i]));
        const double sum = std::accumulate(widths.begin(), widths.end(), 0.0);
        const double scale = parent.width / std::max(sum, sizeOf(parent.row));
        double left = parent.left;
        for (size_t i = 0; i < widths.size(); ++i) {
            const double width = widths[i] * scale;
            if (width >= narrowest && width > 0)
                boxes.push_back({children[i], parent.depth + 1, left, width});
            left += width;
        }
    }
    return boxes;
}

std::optional<double> heatOf(const Table& table, RowId row)
{
    if (table.metrics().size() < 2)
        return std::nullopt;
    const Figure figure = figureOf(table, row, 1, table.mainCost());
    const std::optional<double> overall = table.value(totalRow, 1);
    if (!figure.value || !overall || *overall <= 0 || widthOf(table, row) == 0)
        return std::nullopt;
    const double expected =
        table.metrics()[1].additive ? *overall * widthOf(table, row) / widthOf(table, totalRow) : *overall;
    // Few samples still tell something when even the end of their interval is far from the whole's value.
    if (figure.isThin() && figure.interval->high > expected / 1.5 && figure.interval->low < expected * 1.5)
        return std::nullopt;
    return std::log2(std::clamp(*figure.value / expected, 0.5, 2.0));
}

FlameMatches searchFlame(const Table& table, std::string_view text)
{
    const CodeMap& code = *table.dataset.code;
    const std::string wanted = lowerCase(text);
    IdVector<FunctionId, bool> named;
    for (const Function& function : code.functions)
        named.add(!wanted.empty() && lowerCase(function.name).find(wanted) != std::string::npos);

    FlameMatches matches{IdVector<RowId, bool>(table.rows.size())};
    IdVector<RowId, bool> counted(table.rows.size());
    for (const RowId id : table.rows.ids() | std::views::drop(1)) {
        const Row& row = table.rows[id];
        matches.rows[id] = row.kind == RowKind::Plain && named[code.frames[row.site.frame].function];
        counted[id] = counted[row.parent] || matches.rows[id];
        if (matches.rows[id] && !counted[row.parent])
            matches.share += table.share(id, 0, table.mainCost()).value_or(0);
    }
    return matches;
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
