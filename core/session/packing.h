#pragma once

#include "core/model/column.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pclens::session {

/// The most values in one piece of a column.
inline constexpr size_t pieceSize = size_t{1} << 20U;

/// One zstd frame with its size and a checksum.
[[nodiscard]] std::string compress(std::string_view bytes);
/// Throws Error if `frame` is damaged or holds more than `limit` bytes.
[[nodiscard]] std::string decompress(std::string_view frame, size_t limit);

/// Packs at most pieceSize values as docs/sessions.md describes. `asDifferences` suits values that mostly rise.
[[nodiscard]] std::string pack(std::span<const uint64_t> values, bool asDifferences);
[[nodiscard]] std::vector<uint64_t> unpack(std::string_view piece);
/// The same, without spelling out values that are all equal.
[[nodiscard]] Column<uint64_t> unpackColumn(std::string_view piece);

} // namespace pclens::session
