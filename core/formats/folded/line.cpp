#include "core/formats/folded/line.h"

#include "core/formats/readers.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace pclens::folded {
namespace {

/// Sums of squares of larger weights would overflow.
constexpr double maxWeight = 1e100;

bool isBlankOrCr(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r';
}

std::string_view withoutTrailingBlanks(std::string_view text)
{
    while (!text.empty() && isBlankOrCr(text.back()))
        text.remove_suffix(1);
    return text;
}

bool parseWeight(std::string_view text, Line& line)
{
    line.whole = numberIn<uint64_t>(text);
    if (line.whole) {
        line.weight = static_cast<double>(*line.whole);
        return true;
    }
    std::array<char, 128> digits{};
    if (text.size() > digits.size())
        return false;
    std::ranges::replace_copy(text, digits.data(), ',', '.');
    line.weight = realIn({digits.data(), text.size()}).value_or(NAN);
    if (std::isnan(line.weight) || std::abs(line.weight) > maxWeight)
        return false;
    if (line.weight >= 0 && line.weight <= 0x1p53 && line.weight == std::floor(line.weight))
        line.whole = static_cast<uint64_t>(line.weight);
    return true;
}

bool isOnlyNumbers(std::string_view text)
{
    return text.find_first_not_of("0123456789.,;:+-eE \t\"") == std::string_view::npos &&
           text.find_first_of("0123456789") != std::string_view::npos &&
           text.find_first_of("eE") != text.find_first_not_of(" \t");
}

enum class Shape : uint8_t { Other, OneFrame, Frames };

/// Tells stacks from the rows of tables, like "a, 1", "a; 1; 2" and "a 1 2".
Shape shapeOf(std::string_view text)
{
    const std::optional<Line> line = parseLine(text);
    if (!line || isOnlyNumbers(text) || line->stack.ends_with(',') || text.find('\0') != std::string_view::npos)
        return Shape::Other;
    if (const size_t last = line->stack.rfind(';'); last != std::string_view::npos) {
        const std::string_view leaf = line->stack.substr(last + 1);
        const bool isCell = text.substr(static_cast<size_t>(line->stack.end() - text.begin())).starts_with(';');
        return isOnlyNumbers(leaf) && (leaf.starts_with(' ') || isCell || !line->whole) ? Shape::Other : Shape::Frames;
    }
    const std::string_view weight = withoutTrailingBlanks(text).substr(line->stack.size());
    const bool plain = weight.find_first_not_of(" 0123456789") == std::string_view::npos;
    return plain && !endsInNumber(line->stack) ? Shape::OneFrame : Shape::Other;
}

/// Whether `text` is the start of a stack so deep that its weight lies beyond the head of the file.
bool startsDeepStack(std::string_view text)
{
    return text.size() > 4096 && std::ranges::count(text, ';') > 16 && !isOnlyNumbers(text) &&
           std::ranges::none_of(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
}

/// Whether lines that have the shape of stacks are rather the rows of a table.
bool areRows(std::string_view head)
{
    constexpr size_t manyRows = 8;
    std::optional<ptrdiff_t> header; // Its number of semicolons.
    std::set<ptrdiff_t> widths;
    std::set<std::string_view> names;
    size_t rows = 0;
    bool plainNames = true;
    for (const std::string_view text : split(head, '\n')) {
        if (isFiller(text) || (text.end() == head.end() && rows > 1))
            continue;
        if (shapeOf(text) != Shape::Other) {
            const std::string_view name = parseLine(text).value_or(Line()).stack;
            widths.insert(std::ranges::count(text, ';'));
            names.insert(name);
            plainNames = plainNames && name.find_first_of("; ") == std::string_view::npos;
            ++rows;
        } else if (rows == 0 && !isOnlyNumbers(text) && !parseLine(text)) {
            header = std::ranges::count(text, ';');
        }
    }
    // Folding leaves one line for each stack, whereas a table measures each name again and again.
    return (widths.size() == 1 && header == *widths.begin()) ||
           (plainNames && rows >= manyRows && 2 * names.size() <= rows);
}

} // namespace

bool isFiller(std::string_view text)
{
    return text.starts_with('#') || std::ranges::all_of(text, isBlankOrCr);
}

std::optional<Line> parseLine(std::string_view text)
{
    text = withoutTrailingBlanks(text);
    size_t start = text.size();
    while (start > 0 && !isBlankOrCr(text[start - 1]))
        --start;
    Line line{withoutTrailingBlanks(text.substr(0, start))};
    if (start == 0 || !parseWeight(text.substr(start), line))
        return std::nullopt;
    while (line.stack.ends_with(';'))
        line.stack.remove_suffix(1);
    while (line.stack.starts_with(';'))
        line.stack.remove_prefix(1);
    return line;
}

bool endsInNumber(std::string_view stack)
{
    const size_t before = stack.find_last_not_of("0123456789.");
    return before != std::string_view::npos && before + 1 < stack.size() && isBlankOrCr(stack[before]);
}

bool recognises(std::string_view head)
{
    size_t deep = 0;
    size_t flat = 0;
    size_t others = 0;
    for (const std::string_view text : split(head, '\n')) {
        if (isFiller(text))
            continue;
        const bool unfinished = text.end() == head.end();
        const Shape shape = unfinished && startsDeepStack(text) ? Shape::Frames : shapeOf(text);
        deep += shape == Shape::Frames ? 1 : 0;
        flat += shape == Shape::OneFrame ? 1 : 0;
        others += shape == Shape::Other && !unfinished ? 1 : 0;
    }
    // Without any caller, a line of another shape is more likely a table's header than damage.
    return (deep > 0 ? deep + flat > others : flat > 20 * others) && !areRows(head);
}

} // namespace pclens::folded
