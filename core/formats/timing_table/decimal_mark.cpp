#include "core/formats/timing_table/decimal_mark.h"

#include "core/formats/parse_errors.h"
#include "core/formats/timing_table/cell.h"
#include "core/formats/timing_table/records.h"
#include "core/formats/timing_table/timings_builder.h"
#include "core/support/parsing.h"

#include <algorithm>

namespace pclens::timing_table {
namespace {

constexpr DiagnosticKind decimalPoints{
    "assumed-decimal-point", Severity::Warning,
    PCLENS_TEXT("Points were read as decimal points, although they could group thousands, as on line %2: %3"),
    PCLENS_TEXT("Say which with --decimal point or --decimal comma.")};

char markShownIn(std::string_view cell, size_t cellsInRow, const Layout& layout)
{
    if (const char mark = cellsInRow <= layout.columns.size() ? markNeededBy(cell) : '\0'; mark != 0)
        return mark;
    // Where commas separate cells, points do not group digits.
    const bool hasPoint = cell.find('.') != npos && parseNumber(cell, '.');
    return layout.separator == Separator::Comma && hasPoint ? '.' : '\0';
}

} // namespace

std::pair<char, Line> findDecimalMark(const InputFile& file, const Layout& layout, const Line& doubtful,
                                      std::set<size_t> withoutPoints, Diagnostics& diagnostics, Progress& progress)
{
    Cells cells;
    std::set<size_t> withPoints;
    for (Records records(file, progress, Records::Quotes::Join); records.next();) {
        if (records.number() < doubtful.number || kindOfLine(records.text()) != LineKind::Content)
            continue;
        splitRow(records.text(), layout.separator, cells, layout.columns.size());
        for (size_t column = 0; column < std::min(cells.size(), layout.columns.size()); ++column) {
            const std::string_view cell = cells[column];
            if (layout.columns[column].role != Role::Values)
                continue;
            if (const char mark = markShownIn(cell, cells.size(), layout); mark != 0)
                return {mark, {std::string(cell), records.number()}};
            if (kindOf(cell) == CellKind::Number)
                (cell.find('.') == npos ? withoutPoints : withPoints).insert(column);
        }
    }
    // That is what "%.3f" prints. Semicolons suggest a locale in which it is not, and so do "998" and "1.002" in one
    // column.
    if (doubtful.text.find(',') == npos && layout.separator != Separator::Semicolon &&
        std::ranges::none_of(withPoints, [&](size_t column) { return withoutPoints.contains(column); })) {
        diagnostics.add(decimalPoints, {std::to_string(doubtful.number), excerpt(doubtful.text)});
        return {'.', doubtful};
    }
    throw errorAt(file, doubtful.number,
                  PCLENS_TEXT("\"%1\" could have decimals or a thousands separator, and no other number tells "
                              "which. Choose with --decimal point or --decimal comma."),
                  {excerpt(doubtful.text)});
}

} // namespace pclens::timing_table
