#pragma once

// From the metric that the window has chosen on its open profile to the one that runs are compared by.

#include "core/analysis/compare/comparison.h"

namespace pclens {

/// What a request without a metric compares: an event of the baseline, or "" if that is each of several columns.
[[nodiscard]] std::string usualMetricOf(const std::vector<LabelledRun>& runs);

/// The name under which the baseline knows `metric`, which is bound to `profile`; "" if it is an event that it lacks.
[[nodiscard]] std::string nameInBaseline(const std::vector<LabelledRun>& runs, const Profile& profile,
                                         const Metric& metric);

} // namespace pclens
