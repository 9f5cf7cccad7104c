#pragma once

#include "core/model/code_map.h"
#include "core/query/query.h"
#include "core/symbols/symbol_options.h"

namespace pclens {

/// What could make the answer to `query` mislead: its metrics' own warnings, filters that nothing can pass, and skid.
[[nodiscard]] Diagnostics caveatsOf(const Dataset& dataset, const Query& query);

/// How much `query` needs to know about the code.
[[nodiscard]] SymbolDetail detailFor(const Query& query);

} // namespace pclens
