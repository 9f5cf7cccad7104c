#include "core/formats/timing_table/row.h"

#include "core/formats/timing_table/cell.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <memory>

namespace pclens::timing_table {
namespace {

/// No table is this wide, and so a huge line takes no more memory than its text.
constexpr size_t mostCells = 8192;

/// The position of the quote that closes the one at `open`, or npos.
size_t closingQuote(std::string_view line, size_t open)
{
    size_t at = line.find('"', open + 1);
    while (at != npos && at + 1 < line.size() && line[at + 1] == '"')
        at = line.find('"', at + 2);
    return at;
}

/// `ends` tells whether a separator is at a position. With `padded`, blanks are the separator too.
template <class Test>
void splitWhere(std::string_view line, Cells& cells, bool padded, Test ends)
{
    for (size_t start = 0; start < line.size() && cells.size() < mostCells;) {
        while (start < line.size() && isBlank(line[start]) && (padded || !ends(start)))
            ++start;
        const size_t close = start < line.size() && line[start] == '"' ? closingQuote(line, start) : npos;
        size_t end = close == npos ? start : close;
        while (end < line.size() && !ends(end))
            ++end;
        size_t last = end;
        while (last > start && isBlank(line[last - 1]))
            --last;
        if (close != npos && close + 1 == last)
            cells.push_back(trimmed(line.substr(start + 1, close - start - 1)));
        else
            cells.emplace_back(line.data() + start, last - start);
        start = end + 1;
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
}

void splitAt(std::string_view line, Cells& cells, char separator)
{
    splitWhere(line, cells, false, [=](size_t at) { return line[at] == separator; });
}

void splitWords(std::string_view line, Cells& cells)
{
    splitWhere(line, cells, true, [=](size_t at) { return isBlank(line[at]); });
}

void joinPhrases(Cells& cells)
{
    size_t kept = 0;
    bool inName = false;
    CellKind before = CellKind::Empty;
    for (const std::string_view cell : cells) {
        const CellKind kind = kindOf(cell);
        const bool touches =
            kept > 0 && isBlank(*(cell.data() - 1)) && isBlank(*std::to_address(cells[kept - 1].end()));
        if (touches && ((inName && kind == CellKind::Text) || (before == CellKind::Number && !unitNamed(cell).empty())))
            cells[kept - 1] = {cells[kept - 1].begin(), cell.end()};
        else
            cells[kept++] = cell;
        inName = kind == CellKind::Text && (inName || kept == 1 || before == CellKind::Date);
        before = kind;
    }
    cells.resize(kept);
}

} // namespace

void splitRow(std::string_view line, Separator separator, Cells& cells, size_t width)
{
    cells.clear();
    const auto nextIs = [line](size_t at, auto test) { return at + 1 < line.size() && test(line[at + 1]); };
    switch (separator) {
    case Separator::Tab: splitAt(line, cells, '\t'); break;
    case Separator::Semicolon: splitAt(line, cells, ';'); break;
    case Separator::Bar:
        line = trimmed(line);
        splitAt(line.substr(line.starts_with('|') ? 1 : 0), cells, '|');
        break;
    case Separator::Comma: splitAt(line, cells, ','); break;
    case Separator::CommaAndSpace:
        splitWhere(line, cells, false, [&](size_t at) {
            return line[at] == ',' && (at == 0 || !isDigit(line[at - 1]) || !nextIs(at, isDigit));
        });
        break;
    case Separator::Blanks:
        splitWords(line, cells);
        if (cells.size() != width)
            joinPhrases(cells);
        break;
    case Separator::Gaps:
        splitWhere(line, cells, true,
                   [&](size_t at) { return line[at] == '\t' || (line[at] == ' ' && nextIs(at, isBlank)); });
        break;
    case Separator::None: splitWhere(line, cells, true, [](size_t) { return false; }); break;
    }
}

Cells wordsOf(std::string_view line)
{
    Cells words;
    splitWords(line, words);
    return words;
}

void appendText(std::string& out, std::string_view cell)
{
    while (cell.starts_with("\u00A0"))
        cell = trimmed(cell.substr(2));
    while (cell.ends_with("\u00A0"))
        cell = trimmed(cell.substr(0, cell.size() - 2));
    while (!cell.empty()) {
        const bool isSpace = cell.starts_with("\u00A0");
        out += isSpace ? ' ' : cell.front();
        cell.remove_prefix(isSpace || cell.starts_with("\"\"") ? 2 : 1);
    }
}

LineKind kindOfLine(std::string_view line)
{
    if (!line.empty() && isDigit(line.front()))
        return LineKind::Content;
    line = trimmed(line);
    if (line.starts_with('#')) {
        const std::string_view word = line.substr(0, line.find_first_of(",;\t |"));
        const bool isCell = kindOf(word) == CellKind::Placeholder || (word.size() > 1 && isDigit(word[1]));
        return isCell ? LineKind::Content : LineKind::Comment;
    }
    // A build target such as //base:test is a name.
    if (line.starts_with("// "))
        return LineKind::Comment;
    const bool isRule =
        line.find_first_not_of(",;\t |\"-=+:_*") == npos && (line.find('-') == npos || line.find("---") != npos);
    const bool isHint = line.size() <= 7 && line.substr(line.starts_with('"') ? 1 : 0).starts_with("sep=");
    return isRule || isHint || line.starts_with("```") ? LineKind::Blank : LineKind::Content;
}

} // namespace pclens::timing_table
