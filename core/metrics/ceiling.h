#pragma once

#include "core/metrics/metric.h"

#include <cmath>

namespace pclens {

/// The most that a metric can truly be. The quotient behind a built-in miss rate may come out above 1 where its events
/// have few samples, were counted at different times, or do not cover quite the same accesses.
[[nodiscard]] inline double ceilingOf(const Metric& metric)
{
    return metric.fraction && metric.name.ends_with("miss_rate") ? 1 : HUGE_VAL;
}

} // namespace pclens
