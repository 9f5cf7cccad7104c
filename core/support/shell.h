#pragma once

#include <string>
#include <string_view>

namespace pclens {

/// `word` as bash reads it back, in printable characters. For commands that are offered for copying.
[[nodiscard]] std::string shellWord(std::string_view word);

} // namespace pclens
