#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace pclens::perf_script {

// Objects, because the algorithms would call a function through a pointer for each letter.
inline constexpr auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
inline constexpr auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };

[[nodiscard]] inline bool isDecimal(std::string_view word)
{
    return !word.empty() && std::ranges::all_of(word, isDigit);
}

[[nodiscard]] inline bool isAddress(std::string_view word)
{
    return !word.empty() && word.size() <= 16 &&
           std::ranges::all_of(word, [](char letter) { return isDigit(letter) || (letter >= 'a' && letter <= 'f'); });
}

/// The number that all of `word` spells.
template <class Integer>
[[nodiscard]] std::optional<Integer> numberIn(std::string_view word, int base = 10)
{
    Integer value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value, base);
    return error == std::errc() && end == word.end() ? std::optional(value) : std::nullopt;
}

/// Takes the first word, and the blanks before it, off `text`. It is empty at the end.
inline std::string_view takeWord(std::string_view& text)
{
    const auto* start = std::ranges::find_if_not(text, isBlank);
    const auto* end = std::find_if(start, text.end(), isBlank);
    text = {end, text.end()};
    return {start, end};
}

[[nodiscard]] inline std::string_view withoutBlanks(std::string_view text)
{
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return {std::ranges::find_if_not(text, isBlank), text.end()};
}

} // namespace pclens::perf_script
