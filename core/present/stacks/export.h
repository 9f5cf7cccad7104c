#pragma once

// Writers of other tools' formats. Both write the samples and stacks that `scope` shows, replace the file at `path` all
// at once, and return what the format could not keep. They throw Error for a metric whose rows do not add up or that
// has no value, and for an input without stacks.

#include "core/model/code_map.h"
#include "core/query/query.h"
#include "core/support/progress.h"

namespace pclens {

/// A sample type for each metric, compressed with gzip.
[[nodiscard]] Diagnostics writePprof(const Dataset& dataset, const std::vector<Metric>& metrics, const Scope& scope,
                                     const std::string& path, Progress& progress);

/// A line for each stack of function names, in the order of the names.
[[nodiscard]] Diagnostics writeFolded(const Dataset& dataset, const Metric& metric, const Scope& scope,
                                      const std::string& path, Progress& progress);

} // namespace pclens
