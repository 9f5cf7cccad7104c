#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pclens {

enum class Syntax : uint8_t { Plain, Keyword, Literal, Comment };

/// A line as stretches of one colour.
using ColouredText = std::vector<std::pair<Syntax, std::string>>;

/// Cuts source in a language of C's family into lines, with tabs expanded. It looks at words and quotes only, which is
/// enough to read by.
[[nodiscard]] std::vector<ColouredText> colourSource(std::string_view text);

[[nodiscard]] ColouredText colourInstruction(std::string_view text);

} // namespace pclens
