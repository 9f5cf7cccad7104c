#pragma once

// What plots say about the rows of a table.

#include "core/query/figure.h"

namespace pclens {

/// Lines for a tooltip: the value, share, interval and samples.
[[nodiscard]] std::vector<Message> describeFigure(const std::string& metric, const Figure& figure);

} // namespace pclens
