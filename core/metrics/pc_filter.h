#pragma once

// Reading filters from text.

#include "core/metrics/lexer.h"
#include "core/model/filter.h"

namespace pclens {

/// The instruction classes and "memory".
[[nodiscard]] std::vector<std::string> classWords();
/// The words that a term can start with, and "=" after those that take an operand.
[[nodiscard]] std::vector<std::string> filterWords();

/// These throw SyntaxError. The first reads as far as the filter goes; the second reads all of `text`.
[[nodiscard]] PcFilter parsePcFilter(Lexer& lexer, size_t depth);
[[nodiscard]] PcFilter parsePcFilter(std::string_view text);

/// See placeIn(). It is "" for an empty text.
[[nodiscard]] std::string placeInFilter(std::string_view filter);

} // namespace pclens
