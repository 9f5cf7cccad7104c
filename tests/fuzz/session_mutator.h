#pragma once

#include <functional>
#include <string>

namespace pclens::fuzz {

using ByteMutator = std::function<std::string(std::string)>;

/// The session `image` with one value or row changed. Changing its bytes would mostly try SQLite and zstd's checksums;
/// this reaches what lies behind them. `mutate` gets names, numbers and the unpacked content of columns.
/// The result is valid until the next call.
[[nodiscard]] std::string_view mutateSession(std::string_view image, unsigned seed, const ByteMutator& mutate);

} // namespace pclens::fuzz
