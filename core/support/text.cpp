#include "core/support/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pclens {
namespace {

/// The length of the printable character that `text` starts with, or 0.
size_t printableLength(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return lead >= 0x20 && lead != 0x7F ? 1 : 0;
    const size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length)
        return 0;
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!isContinuationByte(byte))
            return 0;
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    const bool reserved = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
    // These break the line, or turn round the text after them.
    const bool steers = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0x200E ||
                        code == 0x200F || code == 0x061C;
    return code < 0xA0 || overlong || reserved || steers ? 0 : length;
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    for (char& letter : result)
        letter = lowerCase(letter);
    return result;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const size_t first = text.find_first_not_of(blanks);
    // Even an empty result lies in `text`, because the table reader looks at the bytes around a cell.
    if (first == std::string_view::npos)
        return text.substr(0, 0);
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string result;
    for (size_t i = 0; i < parts.size(); ++i)
        result.append(i > 0 ? separator : "").append(parts[i]);
    return result;
}

size_t characterCount(std::string_view text)
{
    return text.size() - static_cast<size_t>(std::ranges::count_if(text, isContinuationByte));
}

std::string hexadecimal(std::string_view bytes)
{
    std::string text;
    for (const char byte : bytes)
        text += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return text;
}

std::string_view baseName(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string printable(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        const size_t length = printableLength(text);
        if (length > 0)
            result += text.substr(0, length);
        else
            result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return result;
}

} // namespace pclens
