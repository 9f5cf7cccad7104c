#pragma once

// What one cell of a table holds.

#include <cstdint>
#include <optional>
#include <string_view>

namespace pclens::timing_table {

struct Number {
    double value = 0;
    std::string_view unit{}; ///< If one follows the digits, as unitNamed() gives it.
};

/// Reads `text` with the decimal mark '.' or ','. The other one, a space or an apostrophe may group thousands.
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text, char mark);

/// The decimal mark without which `text` would be no number; 0 if either or neither will do.
[[nodiscard]] char markNeededBy(std::string_view text);

enum class CellKind : uint8_t {
    Empty,
    Number,      ///< With either decimal mark.
    Placeholder, ///< Stands for a value that there is not: "n/a", "NaN", "#DIV/0!", "timeout".
    Date,        ///< Or a time of day.
    Text,
};

[[nodiscard]] CellKind kindOf(std::string_view text);

/// "ns", "us", "ms", "s", "bytes" or "percent" for any spelling of them; otherwise "".
[[nodiscard]] std::string_view unitNamed(std::string_view word);

/// The unit in a cell like "ms" or "ms/op".
[[nodiscard]] inline std::string_view unitInCell(std::string_view cell)
{
    return unitNamed(cell.substr(0, cell.find('/')));
}

/// The unit in a header like "Avg uS", "time (ms)" or "size_bytes"; "" if it has none, or is a rate like "MB/s".
[[nodiscard]] std::string_view unitInHeader(std::string_view header);

} // namespace pclens::timing_table
