#include "core/present/source_syntax.h"

#include "core/support/text.h"

#include <algorithm>
#include <unordered_set>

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

bool isKeyword(std::string_view word)
{
    static const std::vector<std::string_view> list = split(trimmed(keywords), ' ');
    static const std::unordered_set<std::string_view> all(list.begin(), list.end());
    return all.contains(word);
}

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
    return {rest[0] == '#' || isKeyword(rest.substr(0, length)) ? Syntax::Keyword : Syntax::Plain, length};
}

ColouredText colourLine(std::string_view rest, bool& inComment)
{
    // Tokens are joined as views, so that each stretch is copied once.
    thread_local std::vector<std::pair<Syntax, std::string_view>> stretches;
    stretches.clear();
    while (!rest.empty()) {
        const auto [syntax, length] = nextToken(rest, inComment);
        const std::string_view token = rest.substr(0, length);
        if (stretches.empty() || stretches.back().first != syntax)
            stretches.emplace_back(syntax, token);
        else
            stretches.back().second = {stretches.back().second.begin(), token.end()};
        rest.remove_prefix(token.size());
    }
    return {stretches.begin(), stretches.end()};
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
    std::string expanded;
    for (std::string_view line : split(text, '\n')) {
        line = line.substr(0, std::min(longestLine, line.size() - (line.ends_with('\r') ? 1 : 0)));
        expanded.clear();
        for (size_t tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
            expanded += line.substr(0, tab);
            expanded.append(tabWidth - expanded.size() % tabWidth, ' ');
            line.remove_prefix(tab + 1);
        }
        expanded += line;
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
