#include "core/support/message.h"

#include "core/support/wording.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cerrno>
#include <charconv>
#include <system_error>
#include <utility>

namespace pclens {
namespace {

/// A nested message is its place, pattern and arguments, each as this byte, its length, a colon and itself.
constexpr char fieldMark = '\x1f';
constexpr int maxNesting = 64;

/// Anything that nested() did not make is a phrase.
Message unnested(const std::string& argument)
{
    std::vector<std::string> fields;
    for (std::string_view rest = argument; !rest.empty();) {
        size_t length = 0;
        const auto [end, failure] = std::from_chars(rest.data() + 1, rest.data() + rest.size(), length);
        const size_t start = static_cast<size_t>(end - rest.data()) + 1;
        if (rest.front() != fieldMark || failure != std::errc() || start > rest.size() || length > rest.size() - start)
            return {argument};
        fields.emplace_back(rest.substr(start, length));
        rest.remove_prefix(start + length);
    }
    if (fields.size() < 2)
        return {argument};
    return {fields[1], {fields.begin() + 2, fields.end()}, fields[0]};
}

std::string withDecimalSign(std::string_view number, const std::string& sign)
{
    std::string result;
    for (const char byte : number)
        result += byte == '.' ? sign : std::string(1, byte);
    return result;
}

std::string spelled(const Language& language, const Message& message, int depth);

std::string filled(const Language& language, std::string_view pattern, const std::vector<std::string>& arguments,
                   int depth)
{
    std::string result;
    std::bitset<9> expanded; // once each, or a pattern from a damaged session could grow exponentially
    for (size_t i = 0; i < pattern.size(); ++i) {
        const std::string_view rest = pattern.substr(i);
        const bool isNumber = rest.starts_with("%L");
        const bool isPhrase = rest.starts_with("%t");
        const size_t digit = isNumber || isPhrase ? 2 : 1;
        const size_t index = rest[0] == '%' && digit < rest.size() ? static_cast<size_t>(rest[digit] - '1') : SIZE_MAX;
        if (index >= std::min(arguments.size(), expanded.size())) {
            result += rest[0];
            continue;
        }
        i += digit;
        if (!isPhrase) {
            result += isNumber ? withDecimalSign(arguments[index], language.decimalSign) : arguments[index];
        } else if (expanded[index] || depth == maxNesting) {
            result += "…";
        } else {
            expanded.set(index);
            result += spelled(language, unnested(arguments[index]), depth + 1);
        }
    }
    return result;
}

std::string spelled(const Language& language, const Message& message, int depth)
{
    const std::string pattern = language.translate ? language.translate(message.pattern) : message.pattern;
    return (message.place.empty() ? "" : message.place + ": ") + filled(language, pattern, message.arguments, depth);
}

} // namespace

std::string nested(const Message& message)
{
    const auto field = [](const std::string& text) { return fieldMark + std::to_string(text.size()) + ':' + text; };
    std::string result = field(message.place) + field(message.pattern);
    for (const std::string& argument : message.arguments)
        result += field(argument);
    return result;
}

std::string textIn(const Language& language, const Message& message)
{
    return spelled(language, message, 0);
}

std::string Message::text() const
{
    return textIn({}, *this);
}

Error::Error(std::string pattern, std::vector<std::string> arguments)
    : Error(Message{std::move(pattern), std::move(arguments)})
{
}

Error::Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}

std::string systemErrorText(int number)
{
    // The C library would word these in the system's language, which need not be the window's.
    constexpr std::array<std::pair<int, const char*>, 10> common{{
        {EPERM, PCLENS_TEXT("Operation not permitted")},
        {ENOENT, PCLENS_TEXT("No such file or directory")},
        {EIO, PCLENS_TEXT("Input/output error")},
        {EACCES, PCLENS_TEXT("Permission denied")},
        {ENOTDIR, PCLENS_TEXT("Not a directory")},
        {EISDIR, PCLENS_TEXT("Is a directory")},
        {EFBIG, PCLENS_TEXT("File too large")},
        {ENOSPC, PCLENS_TEXT("No space left on device")},
        {EROFS, PCLENS_TEXT("Read-only file system")},
        {EDQUOT, PCLENS_TEXT("Disk quota exceeded")},
    }};
    const auto* found = std::ranges::find(common, number, &std::pair<int, const char*>::first);
    return found != common.end() ? found->second : std::generic_category().message(number);
}

} // namespace pclens
