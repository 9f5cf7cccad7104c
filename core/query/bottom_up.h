#pragma once

#include "core/query/ledger.h"
#include "core/support/progress.h"

namespace pclens {

/// A bottom-up tree has up to a row for each frame of each stack, far more than anyone opens. Past this many, the
/// lightest rows end in one of RowKind::Deeper.
inline constexpr size_t mostBottomUpRows = 200'000;

/// Turns the self cost of a top-down tree into a bottom-up one, and points `ledger` to the new rows.
[[nodiscard]] Table inverted(const Table& topDown, Ledger& ledger, Progress& progress,
                             size_t mostRows = mostBottomUpRows);

} // namespace pclens
