#pragma once

// How runs were recorded differently, and what they hold that a comparison leaves out.

#include "core/analysis/compare/runs.h"

namespace pclens {

/// Adds them to Runs::diagnostics.
void noteMismatches(Runs& runs, const ComparisonRequest& request);

/// Of the events that were recorded rather than computed.
[[nodiscard]] std::vector<std::string> eventNames(const Profile& profile);

} // namespace pclens
