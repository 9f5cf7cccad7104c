#include "core/query/source_syntax.h"

#include "core/support/text.h"

#include <algorithm>

namespace pclens {
namespace {

constexpr size_t tabWidth = 4;
constexpr size_t longestLine = 2000;
constexpr std::string_view keywords =
    " auto bool break case catch char class const constexpr continue default defer delete do double else enum extern "
    "false"
    " float fn for func goto if impl in inline int let long loop match mut namespace new nullptr operator private"
    " protected pub public range return self short signed sizeof static struct switch template this throw trait true "
    "try"
    " typedef typename union unsafe unsigned use using var virtual void volatile while ";

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter)
{
    return isDigit(letter) || (lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z') || letter == '_';
}

size_t quoteLength(std::string_view rest)
{
    size_t length = 1;
    while (length < rest.size() && rest[length] != rest[0])
        length += rest[length] == '\\' ? 2 : 1;
    // An apostrophe that is not closed soon is a lifetime's or a label's.
    return rest[0] == '\'' && (length >= rest.size() || length > 5) ? 1 : length + 1;
}

std::pair<Syntax, size_t> nextToken(std::string_view rest, bool& inComment)
{
    if (inComment || rest.starts_with("/*")) {
        const size_t end = rest.find("*/", inComment ? 0 : 2);
        inComment = end == std::string_view::npos;
        return {Syntax::Comment, inComment ? rest.size() : end + 2};
    }
    if (rest.starts_with("//"))
        return {Syntax::Comment, rest.size()};
    if (rest[0] == '"' || rest[0] == '\'')
        return {quoteLength(rest) > 1 ? Syntax::Literal : Syntax::Plain, quoteLength(rest)};
    if (!isWordLetter(rest[0]) && rest[0] != '#')
        return {Syntax::Plain, 1};

    const bool isNumber = isDigit(rest[0]);
    size_t length = 1;
    while (length < rest.size() &&
           (isWordLetter(rest[length]) || (isNumber && (rest[length] == '.' || rest[length] == '\''))))
        ++length;
    if (isNumber)
        return {Syntax::Literal, length};
    const bool isKeyword =
        rest[0] == '#' || keywords.find(" " + std::string(rest.substr(0, length)) + " ") != std::string_view::npos;
    return {isKeyword ? Syntax::Keyword : Syntax::Plain, length};
}

ColouredText colourLine(std::string_view rest, bool& inComment)
{
    ColouredText line;
    while (!rest.empty()) {
        const auto [syntax, length] = nextToken(rest, inComment);
        if (line.empty() || line.back().first != syntax)
            line.emplace_back(syntax, "");
        line.back().second += rest.substr(0, length);
        rest.remove_prefix(std::min(length, rest.size()));
    }
    return line;
}

} // namespace

std::vector<ColouredText> colourSource(std::string_view text)
{
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    if (text.ends_with('\n'))
        text.remove_suffix(1);
    std::vector<ColouredText> lines;
    bool inComment = false;
    for (const std::string_view line : split(text, '\n')) {
        std::string expanded;
        for (const char letter : line.substr(0, std::min(longestLine, line.size() - (line.ends_with('\r') ? 1 : 0))))
            expanded.append(letter == '\t' ? tabWidth - expanded.size() % tabWidth : 1, letter == '\t' ? ' ' : letter);
        lines.push_back(colourLine(expanded, inComment));
    }
    return lines;
}

ColouredText colourInstruction(std::string_view text)
{
    const size_t space = std::min(text.find(' '), text.size());
    bool inComment = false;
    ColouredText line = colourLine(text.substr(space), inComment);
    line.emplace(line.begin(), Syntax::Keyword, text.substr(0, space));
    return line;
}

} // namespace pclens
