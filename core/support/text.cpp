#include "core/support/text.h"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace pclens {
namespace {

/// Takes the first character off `text`. It is negative for bytes that are not UTF-8.
UChar32 takeCharacter(std::string_view& text)
{
    const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
    size_t length = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, length, text.size(), code); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro
    text.remove_prefix(length);
    return code;
}

bool isPrintable(UChar32 code)
{
    if (code < 0x80)
        return code >= ' ' && code != 0x7F;
    constexpr uint32_t breaksLine = U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
    return U_IS_UNICODE_CHAR(code) && (U_GET_GC_MASK(code) & breaksLine) == 0 &&
           !u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL);
}

size_t widthOf(UChar32 code)
{
    constexpr UChar32 firstCombining = 0x300;
    if (code < firstCombining)
        return 1;
    const int32_t jamo = u_getIntPropertyValue(code, UCHAR_HANGUL_SYLLABLE_TYPE);
    constexpr uint32_t takesNoRoom = U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK;
    if ((U_GET_GC_MASK(code) & takesNoRoom) != 0 || jamo == U_HST_VOWEL_JAMO || jamo == U_HST_TRAILING_JAMO)
        return 0;
    const int32_t width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    for (char& letter : result)
        letter = lowerCase(letter);
    return result;
}

[[gnu::flatten]] std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char letter) {
        return letter <= ' ' && (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n');
    };
    constexpr std::string_view padding = "        ";
    // Even an empty result lies in `text`, because the table reader looks at the bytes around a cell.
    while (text.ends_with(padding))
        text.remove_suffix(padding.size());
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    while (text.starts_with(padding))
        text.remove_prefix(padding.size());
    return {std::ranges::find_if_not(text, isSpace), text.end()};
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

std::string firstFew(const std::vector<std::string>& names, size_t most)
{
    if (names.size() <= most)
        return join(names, ", ");
    return fmt::format("{}, … (+{})", join({names.begin(), names.begin() + static_cast<ptrdiff_t>(most)}, ", "),
                       names.size() - most);
}

size_t characterCount(std::string_view text)
{
    return text.size() - static_cast<size_t>(std::ranges::count_if(text, isContinuationByte));
}

size_t displayWidth(std::string_view text)
{
    size_t width = 0;
    while (!text.empty())
        width += widthOf(takeCharacter(text));
    return width;
}

ByteOrderMark byteOrderMarkOf(std::string_view text)
{
    // Three bytes hold the marks of UTF-8 and UTF-16, and not that of UTF-7, which is plain ASCII.
    const auto size = static_cast<int32_t>(std::min<size_t>(text.size(), 3));
    int32_t length = 0;
    UErrorCode status = U_ZERO_ERROR;
    const char* encoding = ucnv_detectUnicodeSignature(std::to_address(text.begin()), size, &length, &status);
    return encoding ? ByteOrderMark{encoding, static_cast<size_t>(length)} : ByteOrderMark();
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
    result.reserve(text.size());
    while (!text.empty()) {
        const std::string_view before = text;
        const bool fit = isPrintable(takeCharacter(text));
        for (const char byte : before.substr(0, before.size() - text.size())) {
            if (fit)
                result += byte;
            else
                result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    }
    return result;
}

} // namespace pclens
