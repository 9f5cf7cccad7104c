#pragma once

#include "core/analysis/balance.h"
#include "core/present/sheet.h"

namespace pclens {

/// The spread of one metric in each of `rows`, which may include the total. The columns' keys are name, min, mean, max,
/// excess, imbalance and "max at".
[[nodiscard]] Sheet sheetOf(const std::shared_ptr<const Balance>& balance, std::vector<RowId> rows, size_t metric = 0);

[[nodiscard]] std::vector<RowId> withTotal(std::span<const RowId> rows);

/// A row for each member, with its values in `row`.
[[nodiscard]] Sheet sheetOfMembers(const Balance& balance, RowId row);

/// Like "35.0%", or a dash.
[[nodiscard]] std::string imbalanceText(const Spread& spread);

} // namespace pclens
