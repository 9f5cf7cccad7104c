#pragma once

// How a line of a table divides into cells.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pclens::timing_table {

enum class Separator : uint8_t {
    Tab,
    Semicolon,
    Bar,
    Comma,
    CommaAndSpace, ///< A comma between two digits is part of a number.
    Blanks,
    Gaps, ///< Two or more blanks.
    None,
};

using Cells = std::vector<std::string_view>;

/// Divides `line` into `cells`, which lose their blanks and outer quotes. Empty cells at the end are left out.
/// Between Blanks, the words of a name and a number's unit stay together, unless there are `width` words as it is.
void splitRow(std::string_view line, Separator separator, Cells& cells, size_t width = 0);

/// The words of `line`, in which a quoted text is one word.
[[nodiscard]] Cells wordsOf(std::string_view line);

/// Appends a cell's text to `out`, with one quote for each doubled one and a space for a no-break space.
void appendText(std::string& out, std::string_view cell);

enum class LineKind : uint8_t {
    Blank, ///< Also one of bare separators, a rule, a code fence or "sep=;".
    Comment,
    Content,
};

[[nodiscard]] LineKind kindOfLine(std::string_view line);

} // namespace pclens::timing_table
