#pragma once

// A sheet as text, CSV, Markdown and HTML, in English whatever the locale. json_text.h has its JSON.

#include "core/present/sheet.h"

#include <span>

namespace pclens {

/// A cell as people read it, for the window to translate: a name is brief and has no remark, a figure is its value, and
/// a missing number is a dash. A change is its difference, except in a column of verdicts.
[[nodiscard]] Message textOf(const SheetCell& cell, SheetColumn::Type type);
/// Whether it rests on few samples, or may be noise.
[[nodiscard]] bool isDoubtful(const SheetCell& cell);

/// Whole names and exact numbers, under the columns' keys or else their titles. A column with neither is left out. The
/// ends of the figures' intervals follow the last figure, and if any of `rows` has a parent, each line starts with its
/// level.
[[nodiscard]] std::string csvOf(const Sheet& sheet, std::span<const size_t> rows, char separator = ',');
[[nodiscard]] std::string csvOf(const Sheet& sheet, char separator = ',');
/// `text` as a CSV field that a spreadsheet will not take for a formula.
[[nodiscard]] std::string csvField(std::string_view text);

/// How many rows of a report a terminal shows, unless it is asked for more.
inline constexpr size_t rowsInTerminal = 25;

/// How a sheet is laid out as text.
struct TextLayout {
    /// In terminal columns. To fit, names are shortened, dispensable columns go, and what is still too long is elided.
    /// With 0 there is no limit, and names are whole.
    size_t width = 0;
    size_t indent = 0;
    std::string_view doubt{}; ///< What a ~ means, for a line under a sheet that has one.
};

/// Aligned columns under their titles. A figure is followed by its share, or else by its interval. A doubtful number
/// has a ~, and a marked row a *.
[[nodiscard]] std::string textOf(const Sheet& sheet, const TextLayout& layout = {});
/// `text` made printable and broken into lines of `width`, if that is not 0. Its indent is kept, and the lines after
/// the first get `hang` more.
[[nodiscard]] std::string wrapped(std::string_view text, size_t width, size_t hang = 0);

/// The sentence on the `count` rows that --top left out. `sums` are what they add up to, like "2 s of cpu-clock".
[[nodiscard]] std::string leftOutText(size_t count, const std::vector<std::string>& sums = {});

[[nodiscard]] std::string markdownOf(const Sheet& sheet);
[[nodiscard]] std::string markdownEscaped(std::string_view text);

/// A table element, and the rules that it needs in a style element.
[[nodiscard]] std::string htmlOf(const Sheet& sheet);
[[nodiscard]] std::string_view htmlTableStyle();
[[nodiscard]] std::string htmlEscaped(std::string_view text);

} // namespace pclens
