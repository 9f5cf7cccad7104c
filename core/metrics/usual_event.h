#pragma once

// What is shown while the user has chosen no metric.

#include "core/metrics/metric.h"

#include <optional>
#include <span>

namespace pclens {

/// The input's default event if that has samples, or else the first that has. None if there are no samples.
[[nodiscard]] EventId usualEvent(const Profile& profile);

/// The place in `metrics` of the usual event, as it is, if the input names a default.
[[nodiscard]] std::optional<size_t> placeOfDefault(const Profile& profile, std::span<const Metric> metrics);

} // namespace pclens
