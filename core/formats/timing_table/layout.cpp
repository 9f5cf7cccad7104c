#include "core/formats/timing_table/layout.h"

#include "core/formats/timing_table/cell.h"
#include "core/support/text.h"
#include "core/support/time_units.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace pclens::timing_table {
namespace {

/// How far below a line like "Rows exported:,3" the header may be.
constexpr size_t mostDetailLines = 20;

struct Row {
    const Line* line = nullptr;
    LineKind kind = LineKind::Blank;
    std::string_view text{}; ///< Without a comment's sign.
    Cells cells{};
    std::vector<CellKind> kinds{};

    [[nodiscard]] std::string_view cellAt(size_t column) const { return column < cells.size() ? cells[column] : ""; }
    [[nodiscard]] size_t count(CellKind wanted) const { return static_cast<size_t>(std::ranges::count(kinds, wanted)); }
    [[nodiscard]] bool hasNumber() const { return kind == LineKind::Content && count(CellKind::Number) > 0; }
    [[nodiscard]] bool isWords() const { return count(CellKind::Text) > 0 && count(CellKind::Number) == 0; }
};

std::vector<Row> rowsOf(std::span<const Line> lines, Separator separator)
{
    std::vector<Row> rows;
    rows.reserve(lines.size());
    Cells cells;
    for (const Line& line : lines) {
        Row& row = rows.emplace_back(Row{&line, kindOfLine(line.text), line.text});
        if (row.kind == LineKind::Comment)
            row.text.remove_prefix(std::min(row.text.find_first_not_of("#/ "), row.text.size()));
        if (row.kind == LineKind::Blank)
            continue;
        splitRow(row.text, separator, cells);
        row.cells = cells;
        row.kinds.reserve(cells.size());
        std::ranges::transform(row.cells, std::back_inserter(row.kinds), kindOf);
    }
    return rows;
}

/// The most common number of cells, and of two the larger.
size_t usualWidth(std::span<const Row> rows)
{
    std::map<size_t, size_t, std::greater<>> counts;
    for (const Row& row : rows) {
        if (row.hasNumber())
            ++counts[row.cells.size()];
    }
    return counts.empty() ? 0 : std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; })->first;
}

bool isUnit(std::string_view cell)
{
    return !unitNamed(cell).empty() || (cell.starts_with('(') && cell.ends_with(')')) ||
           (cell.starts_with('[') && cell.ends_with(']'));
}

bool headsRemarks(std::string_view header)
{
    constexpr std::array<std::string_view, 9> words{"remark",    "note",      "comment",  "annotation", "observation",
                                                    "bemerkung", "kommentar", "remarque", "备注"};
    const std::string name = lowerCase(header);
    return std::ranges::any_of(words, [&](std::string_view word) {
        return name.starts_with(word) && name.find_first_not_of("ens(): ", word.size()) == std::string::npos;
    });
}

class Finder {
public:
    Finder(Separator separator, const Excerpt& excerpt) : excerpt_(excerpt), rows_(rowsOf(excerpt.lines, separator))
    {
        layout_.separator = separator;
    }

    Layout find() &&
    {
        width_ = usualWidth(rows_);
        findRoles(rows_);
        size_t first = firstRowIn(rows_);
        if (first == rows_.size())
            return std::move(layout_);
        first = pastDetails(first);
        findHeader(first);
        if (!layout_.hasHeader() && takeNumberedHeader(first))
            ++first;
        layout_.firstLine = std::max(layout_.header.number, layout_.units.number) + 1;
        if (!layout_.hasHeader())
            layout_.firstLine = rows_[first].line->number;

        width_ = std::max(width_, names_.size());
        findRoles(std::span(rows_).subspan(first));
        nameColumns();
        findUnits(std::span(rows_).subspan(first));
        findRemarks(std::span(rows_).subspan(first));
        for (const Row& row : rows_) {
            if (row.kind != LineKind::Content || row.line->number < layout_.firstLine ||
                row.text == layout_.header.text)
                continue;
            ++layout_.linesFromFirst;
            if (isData(row))
                layout_.rows.push_back(*row.line);
            else if (fits(row) && countInValues(row, CellKind::Placeholder) > 0)
                ++layout_.failedRows;
        }
        return std::move(layout_);
    }

private:
    /// Between blanks nothing tells which cell a short row lacks.
    [[nodiscard]] bool isRigid() const { return layout_.separator >= Separator::Blanks; }

    [[nodiscard]] bool fits(const Row& row) const
    {
        return isRigid() ? row.cells.size() == width_ : row.cells.size() <= width_;
    }

    [[nodiscard]] size_t countInValues(const Row& row, CellKind kind) const
    {
        size_t count = 0;
        for (size_t i = 0; i < std::min(row.kinds.size(), width_); ++i)
            count += row.kinds[i] == kind && layout_.columns[i].role == Role::Values ? 1 : 0;
        return count;
    }

    [[nodiscard]] bool isData(const Row& row) const
    {
        return row.kind == LineKind::Content && fits(row) && countInValues(row, CellKind::Number) > 0;
    }

    [[nodiscard]] size_t firstRowIn(std::span<const Row> rows) const
    {
        const auto first = std::ranges::find_if(rows, [&](const Row& row) {
            return isData(row) || (!isRigid() && row.hasNumber() && row.cells.size() > width_ &&
                                   countInValues(row, CellKind::Number) == layout_.count(Role::Values));
        });
        return static_cast<size_t>(first - rows.begin());
    }

    void findRoles(std::span<const Row> rows)
    {
        std::vector<std::array<size_t, 5>> tallies(width_);
        for (const Row& row : rows) {
            for (size_t i = 0; i < row.kinds.size() && fits(row) && (i > 0 || row.hasNumber()); ++i) {
                if (summaryNamed(row.cells[i]) == Summary::None || &row < &rows.back())
                    ++tallies[i].at(static_cast<size_t>(row.kinds[i]));
            }
        }
        layout_.columns.assign(width_, {});
        for (size_t i = 0; i < width_; ++i) {
            const auto [empty, numbers, placeholders, dates, texts] = tallies[i];
            if (dates > numbers && dates >= texts)
                layout_.columns[i].role = Role::Dates;
            else if (texts > numbers)
                layout_.columns[i].role = Role::Names;
            layout_.columns[i].hasNumbers = numbers > 0;
        }
    }

    /// The names that `row` would give the columns; none if it cannot be the header.
    [[nodiscard]] Cells namesIn(const Row& row) const
    {
        if (!row.isWords() || (row.kind == LineKind::Comment && width_ == 1 && unitInHeader(row.text).empty()))
            return {};
        if (layout_.separator == Separator::Blanks)
            return namesBetweenBlanks(row.text);
        Cells names = row.cells;
        // R leaves out the header of its column of names.
        if (names.size() + 1 == width_ && layout_.columns[0].role == Role::Names && row.text.starts_with('"') &&
            names.size() > 1)
            names.insert(names.begin(), std::string_view());
        const bool isWideEnough =
            isRigid() || row.kind == LineKind::Comment ? names.size() == width_ : names.size() >= width_;
        return isWideEnough ? names : Cells();
    }

    [[nodiscard]] Cells namesBetweenBlanks(std::string_view text) const
    {
        Cells names;
        splitRow(text, Separator::Gaps, names);
        if (names.size() == width_)
            return names;
        names = wordsOf(text);
        for (size_t i = names.size(); i-- > 1 && names.size() > width_;) {
            if (isUnit(names[i]) && text.find('"') == std::string_view::npos) {
                names[i - 1] = {names[i - 1].begin(), names[i].end()};
                names.erase(names.begin() + static_cast<ptrdiff_t>(i));
            }
        }
        // Several columns of words have become one name.
        if (names.size() > width_ && layout_.columns[0].role == Role::Names &&
            names.size() == wordsOf(rows_[firstRowIn(rows_)].text).size())
            names.erase(names.begin(), names.end() - static_cast<ptrdiff_t>(width_));
        return names.size() == width_ ? names : Cells();
    }

    /// Whether a line without a number is a row all the same, as its name or its placeholders show.
    [[nodiscard]] bool isFailedRow(const Row& row) const
    {
        if (!fits(row) || row.kind != LineKind::Content)
            return false;
        if (countInValues(row, CellKind::Placeholder) > 0 && countInValues(row, CellKind::Text) == 0)
            return true;
        return layout_.columns[0].role == Role::Names && !row.cells.empty() && !row.cells[0].empty() &&
               std::ranges::any_of(rows_,
                                   [&](const Row& other) { return isData(other) && other.cells[0] == row.cells[0]; });
    }

    /// The index of the header above `first`, or of the first row if there is none.
    size_t headerAbove(std::span<const Row> rows, size_t first)
    {
        size_t comment = first;
        for (size_t distance = 1; distance <= std::min(first, mostDetailLines); ++distance) {
            const size_t i = first - distance;
            const Row& row = rows[i];
            if (row.kind == LineKind::Blank || isFailedRow(row))
                continue;
            const bool isHeader = !namesIn(row).empty();
            if (row.kind == LineKind::Comment) {
                comment = isHeader && comment == first ? i : comment;
            } else if (isHeader) {
                return i;
            } else if (row.isWords() && row.cells.size() > 1 && layout_.misfit.number == 0) {
                layout_.misfit = *row.line;
            }
        }
        return comment;
    }

    bool takeHeaderAbove(std::span<const Row> rows, size_t first)
    {
        size_t at = headerAbove(rows, first);
        if (at == first)
            return false;
        const auto isUnitRow = [&](const Row& row) {
            const Cells cells = isRigid() ? namesIn(row) : row.cells;
            return row.isWords() && std::ranges::any_of(cells, isUnit) &&
                   (std::ranges::all_of(cells, isUnit) || std::ranges::count(cells, "") > 0 ||
                    std::ranges::all_of(cells, [](auto cell) { return cell.size() < 4 || isUnit(cell); }));
        };
        if (at > 0 && isUnitRow(rows[at]) && !namesIn(rows[at - 1]).empty())
            --at;
        names_ = namesIn(rows[at]);
        layout_.header = *rows[at].line;
        if (at + 1 < first && isUnitRow(rows[at + 1])) {
            units_ = isRigid() ? namesIn(rows[at + 1]) : rows[at + 1].cells;
            layout_.units = *rows[at + 1].line;
        }
        return true;
    }

    void findHeader(size_t first)
    {
        if (!takeHeaderAbove(rows_, first) && excerpt_.marker.number != 0) {
            const std::vector<Row> before = rowsOf(excerpt_.warmUp, layout_.separator);
            if (!takeHeaderAbove(before, firstRowIn(before)) && width_ > 1)
                takeHeaderAbove(rowsOf({&excerpt_.marker, 1}, layout_.separator), 1);
        }
        if (layout_.hasHeader())
            layout_.misfit = {};
    }

    /// A header like "size,1,2,4" has a word where the rows have numbers, and pandas writes ",0,1,2".
    bool takeNumberedHeader(size_t first)
    {
        const Row& row = rows_[first];
        bool counts = row.cells.size() > 1 && row.cells[0].empty();
        for (size_t i = 1; i < row.cells.size(); ++i) {
            if (row.kinds[i] == CellKind::Number && row.cells[i].find_first_of(".,") != std::string_view::npos)
                return false;
            counts = counts && row.cells[i] == std::to_string(i - 1);
        }
        if (first + 1 == rows_.size() || row.cells.size() < width_ ||
            (!counts && countInValues(row, CellKind::Text) == 0))
            return false;
        names_ = row.cells;
        layout_.header = *row.line;
        layout_.headerHasNumbers = true;
        layout_.misfit = {};
        return true;
    }

    /// The first row below a header, where lines like "Threads:,4" above it look like rows.
    [[nodiscard]] size_t pastDetails(size_t first) const
    {
        const auto isHeader = [&](const Row& row) {
            return row.kind == LineKind::Content && namesIn(row).size() >= width_ && !isFailedRow(row) &&
                   row.count(CellKind::Empty) <= 1;
        };
        const std::span<const Row> rows(rows_);
        const bool isHeaded = std::ranges::any_of(rows.first(first), isHeader);
        bool onlyDetails = true;
        for (size_t i = first; i < rows.size() && i < first + mostDetailLines; ++i) {
            const bool setApart = i > first && rows[i - 1].kind == LineKind::Blank && !isHeaded && width_ > 1;
            if (isHeader(rows[i]) && (onlyDetails || setApart)) {
                const size_t next = i + firstRowIn(rows.subspan(i));
                const bool isRepeat = std::ranges::count(rows.first(first), rows[i].text, &Row::text) > 0;
                return next < rows.size() && !isRepeat ? next : first;
            }
            if (isData(rows[i]))
                onlyDetails =
                    onlyDetails && ((rows[i].cells.size() < width_ && !isHeaded) || rows[i].cells[0].ends_with(':'));
        }
        return first;
    }

    void nameColumns()
    {
        for (size_t i = 0; i < names_.size(); ++i) {
            TableColumn& column = layout_.columns[i];
            appendText(column.header, names_[i]);
            column.unit = i < units_.size() ? unitInHeader("in " + std::string(units_[i])) : "";
            if (column.unit.empty())
                column.unit = unitInHeader(column.header);
            const std::string name = lowerCase(column.header);
            if ((name == "date" || name == "timestamp" || name == "datetime") && layout_.count(Role::Values) > 1)
                column.role = Role::Dates;
            // Its header says that it holds values, however few of them can be read.
            else if (column.role == Role::Names && !column.unit.empty() && column.hasNumbers)
                column.role = Role::Values;
        }
    }

    /// Google Benchmark's CSV and JMH's give each row's unit of time in a column.
    void findUnits(std::span<const Row> rows)
    {
        const auto isHeadedBy = [](const TableColumn& column, std::initializer_list<std::string_view> words) {
            const std::string header = lowerCase(column.header);
            return std::ranges::any_of(words, [&](auto word) { return header.find(word) != std::string::npos; });
        };
        for (size_t i = 0; i < width_; ++i) {
            const auto isTime = [&](const Row& row) {
                return !isData(row) || nanosecondsIn(unitInCell(row.cellAt(i))) > 0;
            };
            if (layout_.columns[i].role != Role::Names || !isHeadedBy(layout_.columns[i], {"unit"}) ||
                !std::ranges::all_of(rows, isTime))
                continue;
            const auto first = std::ranges::find_if(rows, [&](const Row& row) { return isData(row); });
            for (TableColumn& column : layout_.columns) {
                if (first != rows.end() && column.role == Role::Values && column.unit.empty() &&
                    isHeadedBy(column, {"time", "score", "value", "duration", "elapsed", "latency", "mean"})) {
                    column.unit = unitInCell(first->cellAt(i));
                    column.unitColumn = i;
                    layout_.columns[i].role = Role::Units;
                }
            }
        }
    }

    /// A remark says something about one measurement, and is no part of the name of what was measured.
    void findRemarks(std::span<const Row> rows)
    {
        bool afterValues = false;
        for (size_t i = 0; i < width_; ++i) {
            TableColumn& column = layout_.columns[i];
            const bool isText = column.role == Role::Names || (column.role == Role::Values && !column.hasNumbers);
            const auto isEmptyIn = [&](const Row& row) { return isData(row) && row.cellAt(i).empty(); };
            if (isText && headsRemarks(column.header)
                    ? column.role != Role::Names || layout_.count(Role::Names) > 1 ||
                          std::ranges::any_of(rows, isEmptyIn)
                    : column.role == Role::Names && afterValues && marksOddRows(rows, i))
                column.role = Role::Remarks;
            afterValues = afterValues || column.role == Role::Values;
        }
    }

    /// Whether most rows leave the column empty and repeat each other's names, while each of its texts comes once.
    [[nodiscard]] bool marksOddRows(std::span<const Row> rows, size_t column) const
    {
        std::set<std::string_view> texts;
        std::set<std::string> names;
        size_t plain = 0;
        for (const Row& row : rows) {
            if (!isData(row))
                continue;
            if (!row.cellAt(column).empty()) {
                if (!texts.insert(row.cellAt(column)).second)
                    return false;
                continue;
            }
            std::string name;
            for (size_t i = 0; i < width_; ++i)
                name.append(layout_.columns[i].role == Role::Names ? row.cellAt(i) : "").append("\n");
            names.insert(name);
            ++plain;
        }
        return plain > texts.size() && plain > names.size();
    }

    const Excerpt& excerpt_;
    std::vector<Row> rows_;
    Layout layout_;
    size_t width_ = 0;
    Cells names_;
    Cells units_;
};

} // namespace

size_t Layout::count(Role role) const
{
    return static_cast<size_t>(std::ranges::count(columns, role, &TableColumn::role));
}

Layout layoutWith(Separator separator, const Excerpt& excerpt)
{
    return Finder(separator, excerpt).find();
}

Summary summaryNamed(std::string_view label)
{
    using enum Summary;
    static const std::map<std::string, Summary> summaries{
        {"total", Total}, {"totals", Total},  {"grand total", Total}, {"overall", Other},    {"gesamt", Total},
        {"sum", Sum},     {"summe", Sum},     {"mean", Mean},         {"average", Mean},     {"avg", Mean},
        {"min", Least},   {"minimum", Least}, {"max", Greatest},      {"maximum", Greatest}, {"median", Other},
        {"std", Other},   {"stddev", Other},  {"stdev", Other},       {"geomean", Other},    {"count", Other}};
    if (label.size() < 3 || label.size() > 12)
        return None;
    const auto found = summaries.find(lowerCase(label.substr(0, label.size() - (label.ends_with(':') ? 1 : 0))));
    return found == summaries.end() ? None : found->second;
}

} // namespace pclens::timing_table
