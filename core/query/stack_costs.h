#pragma once

#include "core/query/query.h"
#include "core/stats/sums.h"
#include "core/support/progress.h"

namespace pclens {

class ScanCache;

struct StackCost {
    StackId stack{};
    Sums sums{};
};

/// The samples of an event that pass the scope's filters and edits, by their stacks as recorded. A stack may come more
/// than once.
[[nodiscard]] std::vector<StackCost> stackCostsOf(const Dataset& dataset, EventId event, const Scope& scope,
                                                  Progress& progress, ScanCache& cache);

} // namespace pclens
