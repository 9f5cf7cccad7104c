#pragma once

#include "core/analysis/balance.h"
#include "core/present/plot.h"

#include <memory>

namespace pclens {

/// One row in the first metric: a bar for each member, and beside them the histogram of those values. An item below
/// the number of members is that member. The first subtitle is balanceText().
[[nodiscard]] Plot plotOf(const std::shared_ptr<const Balance>& balance, RowId row);

/// Who has the most, and how far that can be trusted.
[[nodiscard]] Message balanceText(const Balance& balance, RowId row);

} // namespace pclens
