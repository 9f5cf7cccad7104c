#include "core/formats/timing_table/cell.h"

#include "core/formats/timing_table/timings_builder.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

namespace pclens::timing_table {
namespace {

using Words = std::initializer_list<std::string_view>;
constexpr size_t longestNumber = 120;

bool isOneOfInAnyCase(std::string_view text, Words words)
{
    return std::ranges::any_of(words, [&](std::string_view word) {
        return std::ranges::equal(text, word, {}, [](char letter) { return lowerCase(letter); });
    });
}

/// Removes the first of `prefixes` that `text` starts with, and returns it.
std::string_view takeOneOf(std::string_view& text, Words prefixes)
{
    for (const std::string_view prefix : prefixes) {
        if (text.starts_with(prefix.front()) && text.starts_with(prefix)) {
            text.remove_prefix(prefix.size());
            return prefix;
        }
    }
    return {};
}

std::string_view takeSpace(std::string_view& text)
{
    return takeOneOf(text, {" ", "\u00A0", "\u202F", "\u2009"});
}

std::string_view takeDigits(std::string_view& text)
{
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    return digits;
}

/// Moves groups of three digits, which all follow the same separator, from `text` to `out`.
char* copyGroups(std::string_view& text, char mark, char* out)
{
    for (std::string_view usual; !text.empty() && text.front() != mark;) {
        std::string_view rest = text;
        std::string_view separator = takeOneOf(rest, {",", ".", "'", "’"});
        separator = separator.empty() ? takeSpace(rest) : separator;
        const std::string_view group = takeDigits(rest);
        if (separator.empty() || group.size() != 3 || (!usual.empty() && separator != usual))
            break;
        usual = separator;
        out = std::ranges::copy(group, out).out;
        text = rest;
    }
    return out;
}

/// Like 2024-01-31, 31.01.2024, 1/31/24, 31 Jan 2024 or 12:30:05, with or without more after it.
bool isDate(std::string_view text)
{
    static const Words months{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"};
    constexpr size_t shortest = 5; // 1:2:3
    if (text.size() < shortest)
        return false;
    std::string shape;
    for (text = text.substr(text.starts_with('[') ? 1 : 0, 40); !text.empty();) {
        const size_t digits = takeDigits(text).size();
        if (digits > 0) {
            shape += std::string_view("?nn?y?").at(std::min<size_t>(digits, 5));
        } else if (isOneOfInAnyCase(text.substr(0, 3), months)) {
            shape += 'M';
            text.remove_prefix(std::min(text.find_first_of(" -"), text.size()));
        } else {
            shape += text.front();
            text.remove_prefix(1);
        }
    }
    std::string_view rest = shape;
    const bool starts = !takeOneOf(rest, {"y-n-n", "y/n/n", "y.n.n", "n.n.y", "n-n-y", "n/n/y", "n/n/n", "n M y",
                                          "n-M-y", "n-M-n", "M n, y", "M n y"})
                             .empty();
    return (starts && (rest.empty() || rest.front() == ' ' || rest.front() == 'T')) || shape.starts_with("n:n:n") ||
           shape.find(" n:n:n") != npos;
}

} // namespace

std::optional<Number> parseNumber(std::string_view text, char mark)
{
    if (text.empty() || text.size() > longestNumber)
        return std::nullopt;
    std::array<char, longestNumber> plain; // only what is written to it is read
    char* out = plain.data();
    if (!isDigit(text.front())) {
        takeSpace(text);
        if (const std::string_view sign = takeOneOf(text, {"+", "-", "−"}); !sign.empty() && sign != "+")
            *out++ = '-';
    }
    const std::string_view whole = takeDigits(text);
    out = std::ranges::copy(whole, out).out;
    if (!whole.empty() && whole.size() <= 3 && whole.front() != '0')
        out = copyGroups(text, mark, out);
    if (text.starts_with(mark)) {
        text.remove_prefix(1);
        const std::string_view fraction = takeDigits(text);
        // "5," is a number and a separator.
        if (fraction.empty() && mark == ',')
            return std::nullopt;
        *out++ = '.';
        out = std::ranges::copy(fraction, out).out;
    }
    if (text.size() > 1 && lowerCase(text.front()) == 'e') {
        const std::string_view exponent = text.substr(0, text.find_first_not_of("+-0123456789", 1));
        out = std::ranges::copy(exponent, out).out;
        text.remove_prefix(exponent.size());
    }

    const std::optional<double> value = realIn({plain.data(), out});
    if (!value || std::abs(*value) > TimingsBuilder::largestValue)
        return std::nullopt;
    Number number{*value};
    if (!text.empty()) {
        takeSpace(text);
        number.unit = unitNamed(text);
    }
    return text.empty() || !number.unit.empty() ? std::optional(number) : std::nullopt;
}

char markNeededBy(std::string_view text)
{
    const bool point = parseNumber(text, '.').has_value();
    if (point == parseNumber(text, ',').has_value())
        return 0;
    return point ? '.' : ',';
}

CellKind kindOf(std::string_view text)
{
    if (text.empty())
        return CellKind::Empty;
    const bool hasDigit = std::ranges::any_of(text, isDigit);
    if (hasDigit && (parseNumber(text, '.') || parseNumber(text, ',')))
        return CellKind::Number;
    static const Words placeholders{"-",        "--",        "–",     "—",      "?",      "na",   "n/a",
                                    "#n/a",     "nan",       "-nan",  "null",   "none",   "-inf", "inf",
                                    "infinity", "-infinity", "error", "failed", "timeout"};
    if ((!hasDigit && isOneOfInAnyCase(text, placeholders)) ||
        (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?')) && text.find(' ') == npos))
        return CellKind::Placeholder;
    return hasDigit && isDate(text) ? CellKind::Date : CellKind::Text;
}

std::string_view unitNamed(std::string_view word)
{
    if (isOneOfInAnyCase(word, {"ns", "nsec", "nsecs", "nanos", "nanoseconds"}))
        return "ns";
    if (isOneOfInAnyCase(word, {"us", "µs", "μs", "\xB5s", "usec", "usecs", "µsec", "micros", "microseconds"}))
        return "us";
    if (isOneOfInAnyCase(word, {"ms", "msec", "msecs", "millis", "milliseconds"}))
        return "ms";
    if (isOneOfInAnyCase(word, {"s", "sec", "secs", "second", "seconds"}))
        return "s";
    if (isOneOfInAnyCase(word, {"byte", "bytes"}))
        return "bytes";
    return word == "%" ? "percent" : "";
}

std::string_view unitInHeader(std::string_view header)
{
    if (header.starts_with('%') || (header.size() > 1 && header.ends_with('%') && !isDigit(header.end()[-2])))
        return "percent";
    std::string text(header);
    for (const std::string_view wide : {"（", "）", "\u00A0"}) {
        for (size_t at = text.find(wide); at != npos; at = text.find(wide, at))
            text.replace(at, wide.size(), wide.size(), ' ');
    }
    // In "ns/op" the unit is what comes before the slash, but in "time/ms" it is what follows.
    const size_t slash = std::min(text.find('/'), text.size());
    const bool isRate = slash < text.size();
    const std::string_view divisor = isRate ? unitNamed(trimmed(std::string_view(text).substr(slash + 1))) : "";
    if (!divisor.empty())
        return isOneOfInAnyCase(trimmed(std::string_view(text).substr(0, slash)), {"t", "time", "duration"}) ? divisor
                                                                                                             : "";
    text.resize(slash);
    std::ranges::replace_if(text, [](char letter) { return std::string_view("()[]_-.,:").find(letter) != npos; }, ' ');
    std::vector<std::string_view> words = split(text, ' ');
    std::erase(words, "");

    std::string_view unit;
    for (size_t i = 0; i < words.size(); ++i) {
        const std::string_view named = unitNamed(words[i]);
        if (isOneOfInAnyCase(words[i], {"per"}))
            return i + 1 < words.size() && !unitNamed(words[i + 1]).empty() ? "" : unit;
        // A lone letter is a unit only after what it measures.
        if (!named.empty() && !isOneOfInAnyCase(words[i], {"second"}) &&
            (words[i].size() > 1 || named == "percent" ||
             (i > 0 && i + 1 == words.size() && (i == 1 || words[i - 1].size() > 1))))
            unit = named;
    }
    return unit;
}

} // namespace pclens::timing_table
