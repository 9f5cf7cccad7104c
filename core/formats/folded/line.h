#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pclens::folded {

/// Like "main;f;g 12".
struct Line {
    std::string_view stack; ///< Without a ';' at either end. It may be empty.
    double weight = 0;
    std::optional<uint64_t> whole{}; ///< The weight exactly, if it is a whole number that fits.
};

/// Whether the line is blank or a comment.
[[nodiscard]] bool isFiller(std::string_view text);

[[nodiscard]] std::optional<Line> parseLine(std::string_view text);

/// Whether the last word of `stack` is a number, and not its only word.
[[nodiscard]] bool endsInNumber(std::string_view stack);

} // namespace pclens::folded
