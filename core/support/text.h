#pragma once

// Small string helpers. None depends on the locale.

#include <string>
#include <string_view>
#include <vector>

namespace pclens {

[[nodiscard]] constexpr char lowerCase(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Whether `byte` is the second or a later byte of a UTF-8 character.
[[nodiscard]] constexpr bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// Like "a, b, … (+3)", with at most `most` of the names.
[[nodiscard]] std::string firstFew(const std::vector<std::string>& names, size_t most);

[[nodiscard]] size_t characterCount(std::string_view text);
/// How many columns of a terminal printable `text` takes: two for a wide character, none for a combining one.
[[nodiscard]] size_t displayWidth(std::string_view text);

/// The mark with which a file of text may start.
struct ByteOrderMark {
    std::string encoding{}; ///< ICU's name for it, or "" if there is no mark.
    size_t length = 0;
};
[[nodiscard]] ByteOrderMark byteOrderMarkOf(std::string_view text);

/// Two lower-case digits for each byte.
[[nodiscard]] std::string hexadecimal(std::string_view bytes);

/// What follows the last slash.
[[nodiscard]] std::string_view baseName(std::string_view path);

/// `text` with control characters and invalid UTF-8 written as \xNN, fit for a terminal or a label.
[[nodiscard]] std::string printable(std::string_view text);

} // namespace pclens
