#include "core/analysis/tree_rows.h"

#include "core/model/name_match.h"

#include <cmath>

namespace pclens {

FunctionSet::FunctionSet(const PcFilter& name)
    : choose_([name](const Dataset& dataset) { return functionsNamedBy(dataset, name); })
{
}

bool FunctionSet::has(const Table& table, RowId row) const
{
    if (row == totalRow || table.rows[row].kind != RowKind::Plain)
        return false;
    IdVector<FunctionId, bool>& chosen = ofRuns_[table.rows[row].run];
    if (chosen.empty())
        chosen = choose_(table.datasetOf(row));
    return chosen[functionOf(table, row)];
}

IdVector<RowId, double> ownSizesOf(const Table& tree)
{
    struct Levels {
        double before = 0;
        double after = 0;
    };
    const bool isCompared = tree.changes && tree.changes->metric == 0;
    IdVector<RowId, double> sizes(tree.rows.size());
    IdVector<RowId, Levels> below(tree.rows.size());
    for (size_t index = tree.rows.size(); index-- > 0;) {
        const RowId row(index);
        Levels levels = below[row];
        if (const std::optional<Change> change = isCompared ? changeOf(tree, row) : std::nullopt)
            levels = {change->before.value_or(0), change->after.value_or(0)};
        else if (tree.rows[row].kind == RowKind::Plain || tree.rows[row].children.empty())
            levels.after = tree.weight(row, 0, tree.mainCost());
        sizes[row] = std::max(std::abs(levels.before - below[row].before), std::abs(levels.after - below[row].after));
        // What rounding leaves of a subtraction is no cost.
        if (sizes[row] < 1e-12 * std::max(std::abs(levels.before), std::abs(levels.after)))
            sizes[row] = 0;
        if (const RowId parent = tree.rows[row].parent)
            below[parent] = {below[parent].before + levels.before, below[parent].after + levels.after};
    }
    return sizes;
}

IdVector<RowId, double> withDescendants(const Table& tree, IdVector<RowId, double> sizes)
{
    for (size_t index = tree.rows.size(); index-- > 1;)
        sizes[tree.rows[RowId(index)].parent] += sizes[RowId(index)];
    return sizes;
}

} // namespace pclens
