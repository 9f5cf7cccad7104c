#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pclens {

/// `word` as bash reads it back, in printable characters. For commands that are offered for copying.
[[nodiscard]] std::string shellWord(std::string_view word);

/// Splits at blanks as a shell does, minding quotes and backslashes, and expands nothing. Throws Error for an open
/// quote, and for a pipe or a redirection.
[[nodiscard]] std::vector<std::string> shellWords(std::string_view line);

} // namespace pclens
