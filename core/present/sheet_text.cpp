// The text writer, which fits a sheet to a terminal.

#include "core/present/sheet_writers.h"
#include "core/query/short_name.h"
#include "core/support/text.h"

namespace pclens {
namespace {

using Type = SheetColumn::Type;

constexpr size_t gap = 2;

/// The most of `text`, from its start or its end, that fits `width`.
std::string_view fittingPart(std::string_view text, size_t width, bool ofEnd = false)
{
    const auto part = [&](size_t size) { return ofEnd ? text.substr(text.size() - size) : text.substr(0, size); };
    size_t fits = 0;
    for (size_t size = 1; size <= text.size(); ++size) {
        const size_t cut = ofEnd ? text.size() - size : size;
        if (cut < text.size() && isContinuationByte(text[cut]))
            continue;
        const size_t more = displayWidth(ofEnd ? part(size).substr(0, size - fits) : part(size).substr(fits));
        if (more > width)
            break;
        width -= more;
        fits = size;
    }
    return part(fits);
}

/// Names tend to differ at their ends, so it is the middle that goes, or the outer scopes of a name that has some.
std::string elided(const std::string& text, size_t width)
{
    if (displayWidth(text) <= width)
        return text;
    const size_t head = text.find("::") < text.find(' ') ? 0 : width * 2 / 5;
    return std::string(fittingPart(text, head)).append("…").append(fittingPart(text, width - head - 1, true));
}

/// A column of the output. A figure makes two.
struct TextColumn {
    SheetColumn column;
    std::string title{};
    std::vector<std::string> cells{};
    std::vector<std::string> remarks{};
    size_t widestCell = 0;
    size_t width = 0;
    bool hasDoubts = false;

    [[nodiscard]] bool isElastic() const { return column.type == Type::Name || column.type == Type::Code; }

    void add(std::string cell, std::string remark = {})
    {
        widestCell = std::max(widestCell, displayWidth(cell) + displayWidth(remark));
        cells.push_back(std::move(cell));
        remarks.push_back(std::move(remark));
    }

    /// A remark goes before a name is cut for it.
    [[nodiscard]] std::string fitted(size_t row) const
    {
        const auto within = [&](size_t room) {
            return column.ofFunctions ? shortName(Key::Function, cells[row], room) : cells[row];
        };
        const std::string whole = within(width - std::min(width, displayWidth(remarks[row]))) + remarks[row];
        return displayWidth(whole) <= width ? whole : elided(within(width), width);
    }
};

/// The window's titles start with a capital, and a terminal's do not.
std::string headingOf(Message title)
{
    if (std::string& words = title.pattern; words.size() > 1 && words[1] == lowerCase(words[1]))
        words[0] = lowerCase(words[0]);
    return printable(title.text());
}

std::string spelled(const SheetName& name, const SheetColumn& column, bool shortens)
{
    if (shortens && column.ofFunctions)
        return shortName(Key::Function, name.text, SIZE_MAX);
    return (shortens || name.text.empty()) && !name.brief.empty() ? name.brief : name.text;
}

void addColumns(std::vector<TextColumn>& columns, const Sheet& sheet, size_t index, bool shortens)
{
    const SheetColumn& column = sheet.columns[index];
    TextColumn own{column, headingOf(column.title)};
    TextColumn shares{column, "share"};
    TextColumn intervals{column, "95% interval"};
    shares.column.dispensable = column.dispensable == 0 ? 0 : 3;
    intervals.column.dispensable = 3;
    bool anyShare = false;
    bool anyInterval = false;
    for (size_t row = 0; row < sheet.rows; ++row) {
        const SheetCell cell = sheet.cell(row, index);
        if (const auto* name = std::get_if<SheetName>(&cell)) {
            own.add(printable(spelled(*name, column, shortens)),
                    name->remark.pattern.empty() ? "" : printable(" (" + name->remark.text() + ")"));
        } else {
            own.hasDoubts = own.hasDoubts || isDoubtful(cell);
            own.add((isDoubtful(cell) ? "~" : "") + printable(textOf(cell, column.type).text()));
        }
        if (column.type == Type::Figure) {
            const Figure figure = std::holds_alternative<Figure>(cell) ? std::get<Figure>(cell) : Figure();
            anyShare = anyShare || figure.share;
            anyInterval = anyInterval || figure.interval;
            shares.add(figure.shareText());
            intervals.add(figure.share ? "–" : printable(figure.intervalText()));
        }
    }
    columns.push_back(std::move(own));
    if (anyShare || anyInterval)
        columns.push_back(std::move(anyShare ? shares : intervals));
}

/// Calls `visit` with each stretch of columns that share a group, that group, and their width together.
void forGroups(std::span<TextColumn> columns,
               const std::function<void(std::span<TextColumn>, const std::string&, size_t)>& visit)
{
    while (!columns.empty()) {
        size_t count = 1;
        size_t width = columns[0].width;
        for (; count < columns.size() && columns[count].column.group == columns[0].column.group; ++count)
            width += gap + columns[count].width;
        visit(columns.first(count), printable(columns[0].column.group.text()), width);
        columns = columns.subspan(count);
    }
}

/// Gives names up to `room`, and titles half of it. Returns the width of a line.
size_t setWidths(std::vector<TextColumn>& columns, size_t room)
{
    for (TextColumn& one : columns) {
        const size_t forCells = one.column.dispensable > 0 ? room / 2 : room;
        one.width = std::max(one.isElastic() ? std::min(one.widestCell, forCells) : one.widestCell,
                             std::min(displayWidth(one.title), room / 2));
    }
    size_t total = 0;
    forGroups(columns, [&](std::span<TextColumn> members, const std::string& group, size_t width) {
        const size_t needed = std::max(width, std::min(displayWidth(group), room / 2));
        members[0].width += needed - width;
        total += (total > 0 ? gap : 0) + needed;
    });
    return total;
}

/// Returns the titles of the columns that had to go.
std::vector<std::string> fit(std::vector<TextColumn>& columns, size_t width)
{
    constexpr size_t leastRoom = 10;
    std::vector<std::string> dropped;
    while (!columns.empty()) {
        const auto last = std::ranges::max_element(columns | std::views::reverse, {},
                                                   [](const TextColumn& one) { return one.column.dispensable; });
        // For the columns that matter most, names give up more of their room.
        const size_t forNames = last->column.dispensable > 2 ? width * 2 / 5 : 24;
        if (last->column.dispensable == 0 || setWidths(columns, std::max(forNames, leastRoom)) <= width)
            break;
        // The same figure of each label goes at once.
        const auto key = std::pair(last->title, last->column.dispensable);
        if (std::ranges::count(dropped, key.first) == 0)
            dropped.insert(dropped.begin(), key.first);
        std::erase_if(columns,
                      [&](const TextColumn& one) { return std::pair(one.title, one.column.dispensable) == key; });
    }
    // To list "share" would puzzle while another figure still has one.
    std::erase_if(dropped,
                  [&](const std::string& title) { return std::ranges::count(columns, title, &TextColumn::title) > 0; });
    size_t room = std::max(2 * width, leastRoom);
    while (setWidths(columns, room) > width && room > leastRoom)
        --room;
    // Plain text is cut last, and only as far as it has to be.
    const size_t needed = setWidths(columns, room);
    const auto widest = std::ranges::max_element(columns, {}, &TextColumn::width);
    if (needed > width && widest->column.type == Type::Text && widest->width > needed - width + leastRoom)
        widest->width -= needed - width;
    return dropped;
}

void addPadded(std::string& line, const std::string& text, size_t width, bool right)
{
    const size_t padding = width - std::min(width, displayWidth(text));
    line.append(right ? padding : 0, ' ').append(text).append((right ? 0 : padding) + gap, ' ');
}

std::string ended(std::string line)
{
    line.erase(line.find_last_not_of(' ') + 1);
    return line + '\n';
}

std::string headingsOf(std::vector<TextColumn>& columns, size_t indent)
{
    std::string groups(indent, ' ');
    forGroups(columns, [&](std::span<TextColumn> /*members*/, const std::string& group, size_t width) {
        std::string text = elided(group, width);
        for (size_t used = displayWidth(text), start = used; !group.empty() && used < width; ++used)
            text += used == start ? " " : "─";
        addPadded(groups, text, width, false);
    });
    std::string titles(indent, ' ');
    for (const TextColumn& one : columns)
        addPadded(titles, elided(one.title, one.width), one.width, one.column.isNumeric());
    return (trimmed(groups).empty() ? "" : ended(groups)) + (trimmed(titles).empty() ? "" : ended(titles));
}

} // namespace

std::string textOf(const Sheet& sheet, const TextLayout& layout)
{
    std::vector<TextColumn> columns;
    std::vector<TextColumn> notes;
    for (size_t i = 0; i < sheet.columns.size(); ++i)
        addColumns(sheet.columns[i].underRow ? notes : columns, sheet, i, layout.width > 0);
    const size_t indent = layout.indent + (sheet.isMarked ? 2 : 0);
    std::vector<std::string> dropped;
    if (layout.width > 0)
        dropped = fit(columns, layout.width - std::min(layout.width, indent));
    else
        setWidths(columns, SIZE_MAX);

    std::string text = headingsOf(columns, indent);
    for (size_t row = 0; row < sheet.rows; ++row) {
        std::string line(indent, ' ');
        if (sheet.isMarked && sheet.isMarked(row))
            line[layout.indent] = '*';
        for (const TextColumn& one : columns)
            addPadded(line, layout.width > 0 ? one.fitted(row) : one.cells[row] + one.remarks[row],
                      &one == &columns.back() && !one.column.isNumeric() ? 0 : one.width, one.column.isNumeric());
        text += ended(std::move(line));
        for (const TextColumn& note : notes) {
            const std::string start = std::string(indent + 4, ' ') + (note.title.empty() ? "" : note.title + ": ");
            text += note.cells[row].empty() ? "" : wrapped(start + note.cells[row], layout.width);
        }
    }
    if (!dropped.empty())
        text += wrapped("No room for: " + join(dropped, ", ") + ".", layout.width);
    if (!layout.doubt.empty() && std::ranges::any_of(columns, &TextColumn::hasDoubts))
        text += wrapped("~ " + std::string(layout.doubt), layout.width, 2);
    return text;
}

std::string wrapped(std::string_view text, size_t width, size_t hang)
{
    const std::string whole = printable(text);
    const size_t indent = std::min(whole.find_first_not_of(' '), whole.size()) + hang;
    std::string lines;
    std::string_view rest = whole;
    // Each line has room for the widest character, or there would be no end.
    for (size_t start = 0; width > indent + 1; start = indent) {
        size_t end = fittingPart(rest, width - start).size();
        if (end == rest.size())
            break;
        if (const size_t space = rest.rfind(' ', end); space <= end && space > rest.find_first_not_of(' '))
            end = space;
        lines.append(ended(std::string(rest.substr(0, end)))).append(indent, ' ');
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
    }
    return lines.append(rest) + '\n';
}

} // namespace pclens
