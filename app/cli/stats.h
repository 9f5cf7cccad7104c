#pragma once

#include "app/cli/job.h"
#include "core/analysis/series/value_series.h"

namespace pclens::cli {

/// The series of `metrics` that the options ask for. Its diagnostics are all that there are, and have been printed.
[[nodiscard]] ValueSet chosenValues(const Options& options, Job& job, std::vector<Metric> metrics);

} // namespace pclens::cli
