#pragma once

// Findings as people and programs read them.

#include "core/analysis/findings/finding.h"
#include "core/query/sources.h"
#include "core/query/table.h"

namespace pclens {

/// Like "multiply at solve.cpp:24", or words for the whole run.
[[nodiscard]] Message placeText(const Dataset& dataset, const Finding& finding);
/// Like "61% of the CPU time (58–64%)".
[[nodiscard]] Message shareText(const Finding& finding);
/// What stands in for the findings if there are none.
[[nodiscard]] Message noFindingsText(const Explanation& explanation);

/// `functions` has the rows to show if nothing stands out. `width` is as in TextLayout.
[[nodiscard]] std::string textReport(const Explanation& explanation, const Table& functions,
                                     const SourceFinder& sources, size_t width);
[[nodiscard]] std::string markdownReport(const Explanation& explanation, const Table& functions,
                                         const Diagnostics& warnings);
[[nodiscard]] std::string jsonReport(const Explanation& explanation, const Diagnostics& warnings);

} // namespace pclens
