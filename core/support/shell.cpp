#include "core/support/shell.h"

#include "core/support/text.h"

#include <algorithm>

namespace pclens {

std::string shellWord(std::string_view word)
{
    const auto isPlain = [](char letter) {
        return (lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z') || (letter >= '0' && letter <= '9') ||
               std::string_view("_-+=.,:/@").find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain))
        return std::string(word);
    // Only between $' and ' does \xNN stand for a byte.
    const bool needsEscapes = printable(word) != word;
    std::string text;
    for (const char letter : word) {
        if (needsEscapes && (letter == '\\' || letter == '\''))
            text += '\\';
        text += letter == '\'' && !needsEscapes ? R"('\'')" : std::string(1, letter);
    }
    return (needsEscapes ? "$'" : "'") + printable(text) + "'";
}

} // namespace pclens
