#pragma once

// What the flame graph and the call graph both ask of the rows of a call tree.

#include "core/analysis/baseline.h"

#include <map>

namespace pclens {

/// The row is a plain one, and the function one of Table::datasetOf().
[[nodiscard]] inline FunctionId functionOf(const Table& tree, RowId row)
{
    return tree.datasetOf(row).code->frames[tree.rows[row].site.frame].function;
}

/// Some functions of one table, in whichever of its runs. It is for one thread at a time.
class FunctionSet {
public:
    using Choice = std::function<IdVector<FunctionId, bool>(const Dataset&)>;

    explicit FunctionSet(Choice choose) : choose_(std::move(choose)) {}
    /// See functionsNamedBy().
    explicit FunctionSet(const PcFilter& name);

    [[nodiscard]] bool has(const Table& table, RowId row) const;

private:
    Choice choose_;
    mutable std::map<uint32_t, IdVector<FunctionId, bool>> ofRuns_;
};

/// How much room the cost that stays in each row takes in a picture, by the first metric. Gains and losses both take
/// room, so that neither hides the other. Against a baseline it is the larger of the costs before and after, so that
/// what was removed shows as well as what was added.
[[nodiscard]] IdVector<RowId, double> ownSizesOf(const Table& tree);
/// Adds to each of `sizes` those of all the rows under it.
[[nodiscard]] IdVector<RowId, double> withDescendants(const Table& tree, IdVector<RowId, double> sizes);

} // namespace pclens
