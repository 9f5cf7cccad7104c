#pragma once

// Costs per unit of work. A benchmark harness repeats its work until a time is up, so its totals do not show speed.

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// Sets ComparedRuns::work, divides the scales by the runs' work, and says what is missing.
void allowForWork(ComparedRuns& runs);

/// For Comparison::usage.
[[nodiscard]] std::vector<ComparedRow> compareUsage(const ComparedRuns& runs);

/// How many different benchmarks `results` has the times of.
[[nodiscard]] size_t benchmarkCount(const Dataset& results);

/// Sets the work of `run` from the Google Benchmark results that it wrote. They count only the last round of
/// iterations, so the work is how many iterations fit into the whole run. Throws Error for any other input.
void takeWorkFrom(const Dataset& results, LabelledRun& run);

} // namespace pclens
