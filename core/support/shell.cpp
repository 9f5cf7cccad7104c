#include "core/support/shell.h"

#include "core/support/message.h"
#include "core/support/text.h"

#include <algorithm>
#include <utility>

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

std::vector<std::string> shellWords(std::string_view line)
{
    const auto isAmong = [](char letter, std::string_view letters) { return std::ranges::count(letters, letter) > 0; };
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (size_t i = 0; i < line.size(); ++i) {
        const char letter = line[i];
        if (quote == 0 && isAmong(letter, " \t\n")) {
            inWord = false;
            continue;
        }
        if (quote == 0 && isAmong(letter, "|<>;&"))
            throw Error(PCLENS_TEXT("No shell runs the command, so %1 means nothing. Quote it, or write: sh -c '…'"),
                        {std::string(1, letter)});
        if (!std::exchange(inWord, true))
            words.emplace_back();
        if (letter == '\\' && i + 1 < line.size() && (quote == 0 || (quote == '"' && isAmong(line[i + 1], "\"\\$`"))))
            words.back() += line[++i];
        else if (quote == 0 ? isAmong(letter, "'\"") : letter == quote)
            quote = quote == 0 ? letter : '\0';
        else
            words.back() += letter;
    }
    if (quote != 0)
        throw Error(PCLENS_TEXT("A quote in the command is never closed."));
    return words;
}

} // namespace pclens
