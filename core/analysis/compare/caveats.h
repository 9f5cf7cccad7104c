#pragma once

// What to know before believing a comparison's verdicts.

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// Adds what is new of `diagnostics`, and notes that they concern `label`, unless that is "".
void addCaveats(std::vector<Caveat>& caveats, const Diagnostics& diagnostics, const std::string& label);

/// Adds what the runs say of themselves. Repeats say much the same with other counts, so of each kind that touches a
/// share of the cost, only the run in which that is largest speaks for its label.
void addCaveatsOfRuns(std::vector<Caveat>& caveats, const ComparedRuns& runs);

/// As Diagnostics orders them.
void orderCaveats(std::vector<Caveat>& caveats);

/// Those that follow from the request and the verdicts. prepareRuns() gives the ones that the runs alone show.
[[nodiscard]] Diagnostics caveatsOf(const Comparison& comparison, const ComparedRuns& runs);

} // namespace pclens
