#pragma once

// What the open profile can add to the rows of a comparison.

#include "core/analysis/compare/comparison.h"
#include "widgets/common/controller.h"

namespace pclens {

/// All that the runs call one row.
struct RowNames {
    RowNames(const Comparison& comparison, const ComparedRow& row, Key ofKey);

    Key key;
    std::vector<std::string> names;
    std::vector<std::string> modules;
    decltype(ComparedRow::definitions) definitions;
};

/// The row in the open profile, whatever the filters; nothing if `metric` has no cost there.
[[nodiscard]] Selection selectionOf(const RowNames& row, const Snapshot& open, const Metric& metric,
                                    Progress& progress);

/// Gives the rows of a comparison by line their text as a remark. The source is that of the open profile, so lines that
/// only other builds have get none.
void addSourceText(Comparison& comparison, const std::vector<LabelledRun>& runs, const Dataset& open,
                   const SourceFinder& finder);

} // namespace pclens
