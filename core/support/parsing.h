#pragma once

// Words and plain numbers in text, whatever the locale.

#include <algorithm>
#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace pclens {

inline constexpr size_t npos = std::string_view::npos;

// Objects, because the algorithms would call a function through a pointer for each letter.
inline constexpr auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
inline constexpr auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };

[[nodiscard]] inline bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

[[nodiscard]] inline bool isDigits(std::string_view word)
{
    return !word.empty() && std::ranges::all_of(word, isDigit);
}

/// The integer that all of `word` spells.
template <std::integral Integer>
[[nodiscard]] std::optional<Integer> numberIn(std::string_view word, int base = 10)
{
    Integer value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value, base);
    return error == std::errc() && end == word.end() ? std::optional(value) : std::nullopt;
}

/// The number that all of `word` spells, with a decimal point. It may be infinite or NaN.
[[nodiscard]] inline std::optional<double> realIn(std::string_view word)
{
    double value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    return error == std::errc() && end == word.end() ? std::optional(value) : std::nullopt;
}

} // namespace pclens
