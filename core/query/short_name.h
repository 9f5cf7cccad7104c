#pragma once

#include "core/query/query.h"

namespace pclens {

/// A row's name where room is short: a file without its folders, and a long function with its template arguments and
/// then its parameters folded into "…".
[[nodiscard]] std::string shortName(Key key, std::string_view name, size_t room = 60);

} // namespace pclens
