#pragma once

// How runs were recorded differently, and what they hold that a comparison leaves out.

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// Adds them to ComparedRuns::diagnostics.
void noteMismatches(ComparedRuns& runs, const ComparisonRequest& request);

/// Of the events that were recorded rather than computed.
[[nodiscard]] std::vector<std::string> eventNames(const Profile& profile);

} // namespace pclens
