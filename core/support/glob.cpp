#include "core/support/glob.h"

#include "core/support/text.h"

#include <algorithm>

namespace pclens {
namespace {

constexpr int anyRun = -1;
constexpr int anyCharacter = -2;

size_t afterCharacter(std::string_view text, size_t position)
{
    ++position;
    while (position < text.size() && isContinuationByte(text[position]))
        ++position;
    return position;
}

} // namespace

Glob::Glob(std::string_view pattern, Case letterCase) : alternatives_(1), case_(letterCase)
{
    for (size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '|')
            alternatives_.emplace_back();
        else if (pattern[i] == '*')
            alternatives_.back().push_back(anyRun);
        else if (pattern[i] == '?')
            alternatives_.back().push_back(anyCharacter);
        else
            alternatives_.back().push_back(
                folded(pattern[i] == '\\' && i + 1 < pattern.size() ? pattern[++i] : pattern[i]));
    }
}

bool Glob::matches(std::string_view text) const
{
    const int first = text.empty() ? anyRun : folded(text.front());
    return std::ranges::any_of(alternatives_, [&](const Alternative& pattern) {
        return (pattern.empty() || pattern.front() < 0 || pattern.front() == first) && matches(pattern, text);
    });
}

bool Glob::matches(const Alternative& pattern, std::string_view text) const
{
    // Only the latest star ever needs another try, which keeps the time at pattern × text.
    size_t next = 0;
    size_t afterStar = 0;
    size_t starEnd = 0;
    for (size_t position = 0; position < text.size();) {
        const bool more = next < pattern.size();
        if (more && pattern[next] == anyRun) {
            afterStar = ++next;
            starEnd = position;
        } else if (more && pattern[next] == anyCharacter) {
            position = afterCharacter(text, position);
            ++next;
        } else if (more && pattern[next] == folded(text[position])) {
            ++position;
            ++next;
        } else if (afterStar > 0) {
            next = afterStar;
            if (next == pattern.size())
                return true;
            starEnd = afterCharacter(text, starEnd);
            if (case_ == Case::Exact && pattern[next] >= 0 && pattern[next] < 0x80)
                starEnd = std::min(text.find(static_cast<char>(pattern[next]), starEnd), text.size());
            position = starEnd;
        } else {
            return false;
        }
    }
    while (next < pattern.size() && pattern[next] == anyRun)
        ++next;
    return next == pattern.size();
}

bool Glob::mentions(char letter) const
{
    return std::ranges::any_of(
        alternatives_, [&](const Alternative& pattern) { return std::ranges::count(pattern, folded(letter)) > 0; });
}

int Glob::folded(char byte) const
{
    return static_cast<unsigned char>(case_ == Case::Any ? lowerCase(byte) : byte);
}

std::string Glob::escaped(std::string_view text)
{
    std::string result;
    for (const char byte : text) {
        if (std::string_view("*?|\\\"").find(byte) != std::string_view::npos)
            result += '\\';
        result += byte;
    }
    return result;
}

std::string Glob::quoted(std::string_view text)
{
    return '"' + escaped(text) + '"';
}

} // namespace pclens
