#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pclens {

enum class Syntax : uint8_t { Plain, Keyword, Literal, Comment };

/// A line as stretches of one colour.
using ColouredText = std::vector<std::pair<Syntax, std::string>>;

/// Colouring is slow, so a longer file gets it only for about so many lines.
inline constexpr size_t colouredLines = 1000;

/// Cuts source into lines, with tabs expanded, and colours those around the line `focus`. `path` tells the language.
[[nodiscard]] std::vector<ColouredText> colourSource(std::string_view text, std::string_view path, size_t focus);

/// The mnemonic is a keyword, and numbers are literals.
[[nodiscard]] ColouredText colourInstruction(std::string_view text);

} // namespace pclens
