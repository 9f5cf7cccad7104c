#include "core/formats/pprof/dropped_frames.h"

#include <algorithm>
#include <string>

namespace pclens::pprof {
namespace {

constexpr size_t longestPattern = 4096;
constexpr size_t longestName = 1024;

/// The patterns are Go's. This admits what POSIX reads in the same way, and in little time: no anchors, counts, classes
/// like \w, flags or repeated groups.
bool isPlain(std::string_view pattern)
{
    if (pattern.size() > longestPattern || std::ranges::count(pattern, '(') > 64)
        return false;
    int depth = 0;
    for (char before = '('; !pattern.empty(); pattern.remove_prefix(1)) {
        char letter = pattern.front();
        if (letter == '\\') {
            if (pattern.size() < 2 ||
                std::string_view(R"(\.[](){}*+?|^$:/-)").find(pattern[1]) == std::string_view::npos)
                return false;
            pattern.remove_prefix(1);
            letter = 'a';
        } else if (letter == '[') {
            const size_t end = pattern.find_first_of("\\[]", 1);
            if (end == std::string_view::npos || pattern[end] != ']' || pattern[end - 1] == '[' ||
                pattern[end - 1] == '^')
                return false;
            pattern.remove_prefix(end);
            letter = 'a';
        }
        depth += letter == '(' ? 1 : 0;
        depth -= letter == ')' ? 1 : 0;
        const std::string_view notAfter = letter == '?' ? "(|*+?" : "()|*+?";
        const bool repeats = letter == '*' || letter == '+' || letter == '?';
        if (depth < 0 || std::string_view("{^$\0", 4).find(letter) != std::string_view::npos ||
            (repeats && notAfter.find(before) != std::string_view::npos))
            return false;
        before = letter;
    }
    return true;
}

std::string withoutParameters(std::string_view name)
{
    if (name.starts_with('.'))
        name.remove_prefix(1);
    size_t end = name.find('(');
    while (end != std::string_view::npos &&
           (name.substr(end).starts_with("(anonymous namespace)") || name.substr(0, end).ends_with("operator")))
        end = name.find('(', end + 1);
    return std::string(name.substr(0, end));
}

} // namespace

DroppedFrames::DroppedFrames(const Document& document)
    : drop_(compile(document.string(document.dropFrames))), keep_(compile(document.string(document.keepFrames)))
{
    if (!keep_ && !document.string(document.keepFrames).empty())
        drop_.reset();
}

DroppedFrames::Pattern DroppedFrames::compile(std::string_view text)
{
    auto compiled = std::make_unique<regex_t>();
    if (text.empty() || !isPlain(text) ||
        ::regcomp(compiled.get(), ("^(" + std::string(text) + ")$").c_str(), REG_EXTENDED | REG_NOSUB) != 0)
        return nullptr;
    return {compiled.release(), [](regex_t* pattern) { ::regfree(std::unique_ptr<regex_t>(pattern).get()); }};
}

bool DroppedFrames::has(std::string_view function) const
{
    const std::string name = withoutParameters(function.substr(0, longestName));
    const auto matches = [&](const Pattern& pattern) {
        return pattern && ::regexec(pattern.get(), name.c_str(), 0, nullptr, 0) == 0;
    };
    return !name.empty() && matches(drop_) && !matches(keep_);
}

} // namespace pclens::pprof
