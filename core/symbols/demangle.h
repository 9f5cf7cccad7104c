#pragma once

#include <string>
#include <string_view>

namespace pclens::symbols {

/// A C++ name with its parameters, or a Rust name without its hash. A suffix like "@plt" stays, as does any other name.
[[nodiscard]] std::string demangle(std::string_view symbol);

} // namespace pclens::symbols
