#pragma once

// What stays the same of a name from one build to the next.

#include <string>
#include <string_view>

namespace pclens {

/// A function's name without what compilers and linkers add to copies and pieces of it: ".isra.0", ".cold",
/// " [clone .part.2]", a Rust hash, a symbol version.
[[nodiscard]] std::string_view plainFunctionName(std::string_view name);

/// A module's name without versions, hashes and process ids: "libc-2.31.so" and "libc.so.6" give "libc.so".
[[nodiscard]] std::string plainModuleName(std::string_view name);

/// The words in which two names differ, like "avx2 → sse41"; "" if they are equal.
[[nodiscard]] std::string changedWords(std::string_view before, std::string_view after);

} // namespace pclens
