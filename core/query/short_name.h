#pragma once

#include "core/query/query.h"

namespace pclens {

/// A row's name as people read it. A file has no folders. A C++ or Rust function has no return type, default template
/// arguments, ABI tags or hashes, and as far as `room` needs, its template arguments, the innermost first, and then its
/// parameters are folded into "…". It may still be longer. Names of other languages, and unbalanced ones, stay whole.
[[nodiscard]] std::string shortName(Key key, std::string_view name, size_t room = 60);

/// A function's name for a sentence: as short as it gets, and without parameters.
[[nodiscard]] std::string briefName(std::string_view name);

} // namespace pclens
