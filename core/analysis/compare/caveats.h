#pragma once

// What to know before believing a comparison's verdicts.

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// Adds what is new of `diagnostics`, and notes that they concern `label`, unless that is "".
void addCaveats(std::vector<Caveat>& caveats, const Diagnostics& diagnostics, const std::string& label);

/// As Diagnostics orders them.
void orderCaveats(std::vector<Caveat>& caveats);

/// Those that follow from the request and the verdicts. prepareRuns() gives the ones that the runs alone show.
[[nodiscard]] Diagnostics caveatsOf(const Comparison& comparison, const ComparedRuns& runs);

} // namespace pclens
