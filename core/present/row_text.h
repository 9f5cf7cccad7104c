#pragma once

// What plots say about the rows of a table.

#include "core/query/figure.h"
#include "core/stats/change.h"

namespace pclens {

/// Lines for a tooltip: the value, share, interval and samples.
[[nodiscard]] std::vector<Message> describeFigure(const std::string& metric, const Figure& figure);
/// Likewise: the levels, the change and the verdict.
[[nodiscard]] std::vector<Message> describeChange(const Change& change, const std::string& baseline);

} // namespace pclens
