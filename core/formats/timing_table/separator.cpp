#include "core/formats/timing_table/separator.h"

#include "core/formats/timing_table/cell.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <algorithm>

namespace pclens::timing_table {
namespace {

template <class Test>
const Line* findRow(const Layout& layout, Test test)
{
    Cells cells;
    const auto found = std::ranges::find_if(layout.rows, [&](const Line& line) {
        splitRow(line.text, layout.separator, cells);
        return test(line, cells);
    });
    return found == layout.rows.end() ? nullptr : &*found;
}

/// The first row with an unquoted cell that has a comma and passes `test`.
template <class Test>
const Line* findComma(const Layout& layout, Test test)
{
    return findRow(layout, [&](const Line& line, const Cells& cells) {
        return std::ranges::any_of(cells, [&](std::string_view cell) {
            const bool quoted = cell.data() > line.text.data() && *(cell.data() - 1) == '"';
            return !quoted && cell.find(',') != npos && test(cell);
        });
    });
}

/// Whether most rows have the separator, and it is no mere padding after another one.
bool isDividedBy(const Layout& layout, char separator)
{
    const auto divided = std::ranges::count_if(layout.rows, [&](const Line& line) {
        const size_t at = line.text.find(separator, separator == '\t' ? line.text.find_first_not_of('\t') : 0);
        return at != npos && (separator != '\t' || std::string_view(",;|").find(line.text[at - 1]) == npos);
    });
    // Where columns differ in length, most rows may have only the first cell.
    const bool isHeaded = layout.hasHeader() && layout.columns.size() > 1 && divided > 0 && separator != '\t';
    return (isHeaded || 2 * divided > std::ssize(layout.rows)) &&
           2 * (layout.rows.size() + layout.failedRows) >= layout.linesFromFirst;
}

Layout layoutWithoutSeparator(const Excerpt& excerpt)
{
    Layout words = layoutWith(Separator::Blanks, excerpt);
    const bool isHeaded = words.columns.size() > 1 && words.hasHeader() && !words.headerHasNumbers;
    for (const Separator separator : {Separator::None, Separator::Gaps}) {
        Layout other = layoutWith(separator, excerpt);
        if (other.rows.size() >= words.rows.size() + (isHeaded ? 1 : 0) &&
            (other.hasHeader() || words.columns.size() == 1))
            return other;
    }
    return words;
}

/// Commas that all stand between digits may be separators, or belong to the numbers of the layout `whole`.
LayoutChoice chooseForCommas(Layout divided, Layout whole, char decimalMark)
{
    using enum LayoutChoice::Ambiguity;
    const Line* example = findComma(whole, [](auto cell) { return kindOf(cell) == CellKind::Number; });
    const bool mayBeNumbers = example && 10 * whole.rows.size() >= 9 * divided.rows.size() &&
                              !findComma(whole, [](auto cell) { return kindOf(cell) != CellKind::Number; });
    const bool headerDivides = divided.hasHeader() && divided.header.text.find(',') != npos;
    if (mayBeNumbers && !headerDivides) {
        const Line line = *example;
        const bool fitsPoint = !findComma(whole, [](auto cell) { return !parseNumber(cell, '.'); });
        if (decimalMark == '.' && !fitsPoint)
            return {std::move(divided)};
        const bool isHeaded = whole.hasHeader() && whole.columns.size() > 1;
        const bool onlyCommas = whole.separator == Separator::CommaAndSpace && line.text.find(", ") == npos;
        if (decimalMark == ',' || (isHeaded && !onlyCommas))
            return {std::move(whole)};
        if (onlyCommas && divided.misfit.number != 0)
            return {std::move(divided), SplitNumbers, line};
        if (onlyCommas)
            return {std::move(divided)};
        const LayoutChoice::Ambiguity ambiguity = decimalMark != 0 || whole.hasHeader() ? TookOneNumber : Undecided;
        return {std::move(whole), ambiguity, line};
    }

    const auto hasSplitNumber = [&](const Line&, const Cells& cells) {
        return std::ranges::adjacent_find(cells, [&](auto a, auto b) {
                   return kindOf(a) == CellKind::Number && isDigits(b.substr(0, b.find('.')));
               }) != cells.end();
    };
    if (const Line* row = divided.misfit.number != 0 ? findRow(divided, hasSplitNumber) : nullptr) {
        const Line line = *row;
        return {std::move(divided), SplitNumbers, line};
    }
    return {std::move(divided)};
}

} // namespace

LayoutChoice chooseLayout(const Excerpt& excerpt, char decimalMark)
{
    using enum Separator;
    Layout plain = layoutWithoutSeparator(excerpt);
    for (const auto& [separator, sign] : {std::pair(Tab, '\t'), {Semicolon, ';'}, {Bar, '|'}, {Comma, ','}}) {
        if (std::ranges::none_of(excerpt.lines, [sign](const Line& line) { return line.text.find(sign) != npos; }))
            continue;
        Layout layout = layoutWith(separator, excerpt);
        // One line with a separator among many without is a footer.
        if (!isDividedBy(layout, sign) || 3 * layout.rows.size() < plain.rows.size())
            continue;
        if (separator != Comma)
            return {std::move(layout)};
        Layout spaced = layoutWith(CommaAndSpace, excerpt);
        const bool isSpaced = spaced.columns.size() > 1 && spaced.columns.size() < layout.columns.size();
        return chooseForCommas(std::move(layout), std::move(isSpaced ? spaced : plain), decimalMark);
    }
    return {std::move(plain)};
}

bool isConvincing(const Layout& layout, const Excerpt& excerpt)
{
    constexpr size_t manyRows = 20;
    const size_t rows = layout.rows.size();
    size_t titles = 0;
    for (const Line& line : excerpt.lines) {
        if (kindOfLine(line.text) != LineKind::Content)
            continue;
        const std::string_view text = trimmed(line.text);
        if (text.ends_with('{') || text.ends_with('[') || text.ends_with('('))
            return false;
        titles += line.number < layout.firstLine ? 1 : 0;
    }
    const size_t strays = layout.linesFromFirst - rows - layout.failedRows;
    // Without a separator, there is less to show that it is a table.
    const bool hasFewStrays = layout.separator < Separator::Blanks
                                  ? 2 * strays <= layout.linesFromFirst
                                  : 3 * strays <= layout.linesFromFirst || (strays == 1 && layout.hasHeader());
    if (rows == 0 || !hasFewStrays || (rows < manyRows && titles > 3 * rows))
        return false;
    // Two lines that both start with a number are rather two damaged rows than a header and a row.
    if (rows == 1 && trimmed(layout.header.text).find_first_of("0123456789") == 0)
        return false;
    if (layout.count(Role::Names) == 0)
        return true;
    // Sentences and statements have numbers among their words too, but not in the same place on every line.
    const bool isHeaded = layout.hasHeader() && !layout.headerHasNumbers;
    const bool hasCode =
        findRow(layout, [](const Line&, const Cells& cells) {
            return std::ranges::any_of(cells, [](std::string_view cell) {
                return std::ranges::count(cell, '(') != std::ranges::count(cell, ')') || cell.ends_with('=');
            });
        }) != nullptr;
    const bool isRegular = 4 * strays <= layout.linesFromFirst;
    if (layout.separator < Separator::Blanks)
        return isHeaded || (isRegular && !hasCode && (rows > 1 || layout.columns.back().role == Role::Values));
    return isRegular && !hasCode && (rows > 1 || layout.count(Role::Names) == 1) &&
           (isHeaded || (rows > 1 && layout.count(Role::Names) == 1 && layout.columns.back().role == Role::Values));
}

} // namespace pclens::timing_table
