#pragma once

#include "core/analysis/findings/finding.h"
#include "core/query/query.h"
#include "core/support/progress.h"

namespace pclens {

class ScanCache;

/// Says why the samples in `scope` cost what they do. The dataset should have lines and code, but needs no loops.
[[nodiscard]] Explanation explain(const Dataset& dataset, const Scope& scope, Progress& progress,
                                  ScanCache* cache = nullptr);

} // namespace pclens
