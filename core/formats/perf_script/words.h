#pragma once

#include "core/support/parsing.h"

#include <algorithm>
#include <string_view>

namespace pclens::perf_script {

[[nodiscard]] inline bool isAddress(std::string_view word)
{
    return !word.empty() && word.size() <= 16 &&
           std::ranges::all_of(word, [](char letter) { return isDigit(letter) || (letter >= 'a' && letter <= 'f'); });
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
