#include "core/analysis/compare/flame_difference.h"

#include "core/analysis/baseline.h"
#include "core/analysis/compare/verdicts.h"
#include "core/query/row_label.h"
#include "core/support/text.h"

namespace pclens {

FlameDifference flameDifferenceOf(const std::vector<LabelledRun>& runs, const ComparisonRequest& request,
                                  Progress& progress)
{
    constexpr double narrowest = 1.0 / 2000;
    constexpr uint32_t deepest = 200;
    const Table tree = callTreeOf(runs, request, progress);
    IdVector<RowId, double> widths(tree.rows.size());
    IdVector<RowId, std::array<double, 2>> below(tree.rows.size());
    for (size_t index = tree.rows.size(); index-- > 0;) {
        const RowId row(index);
        const Change change = changeOf(tree, row).value_or(Change());
        const std::array cost{change.before.value_or(0), change.after.value_or(0)};
        widths[row] += std::max({0.0, cost[0] - below[row][0], cost[1] - below[row][1]});
        if (const RowId parent = tree.rows[row].parent) {
            widths[parent] += widths[row];
            below[parent] = {below[parent][0] + cost[0], below[parent][1] + cost[1]};
        }
    }
    FlameDifference flame{tree.metrics().front().name, {{}}};
    if (const Diagnostic* note = tree.diagnostics.find("wrappers-left-out")) {
        for (const std::string_view name : split(note->arguments.front(), ','))
            flame.wrappers.emplace_back(trimmed(name));
    }
    std::vector<RowId> shown{totalRow};
    for (size_t next = 0; next < shown.size(); ++next) {
        const RowLabel label = labelOf(tree, shown[next]);
        ComparedRow& row =
            flame.boxes[next].row = {changeOf(tree, shown[next]).value_or(Change()), label.name, label.module};
        row.place = label.place;
        for (const std::optional<double> level : {row.before, row.after})
            row.tallies.push_back(level ? std::optional(tallyOf({*level})) : std::nullopt);
        std::vector<RowId> children(tree.rows[shown[next]].children.begin(), tree.rows[shown[next]].children.end());
        std::ranges::sort(children, {}, [&](RowId child) { return std::pair(-widths[child], child); });
        for (double left = flame.boxes[next].left; const RowId child : children) {
            const double width = widths[child] / widths[totalRow];
            if (!(width >= narrowest))
                break;
            shown.push_back(child);
            flame.boxes.push_back({{}, flame.boxes[next].depth + 1, left, width});
            left += width;
        }
    }
    flame.levelsLeftOut = std::max(flame.boxes.back().depth + 1, deepest) - deepest;
    std::erase_if(flame.boxes, [](const DifferenceBox& box) { return box.depth >= deepest; });
    return flame;
}

} // namespace pclens
