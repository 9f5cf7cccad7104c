#pragma once

// Where a table's header and rows are and what its columns hold, judged from the start of the file.

#include "core/formats/timing_table/row.h"

#include <optional>
#include <span>

namespace pclens::timing_table {

struct Line {
    std::string text{};
    uint64_t number = 0;
};

/// The lines that a layout is judged by.
struct Excerpt {
    std::vector<Line> warmUp{}; ///< Some of those before the marker. The header may be among them.
    Line marker{};
    std::vector<Line> lines{};
};

enum class Role : uint8_t { Values, Names, Dates, Remarks, Units };

struct TableColumn {
    Role role = Role::Values;
    std::string header{};
    std::string_view unit{};
    bool hasNumbers = false;
    std::optional<size_t> unitColumn{}; ///< Where each row gives the unit of time of its value in this column.
};

struct Layout {
    Separator separator = Separator::None;
    std::vector<TableColumn> columns{};
    Line header{}; ///< Its number is 0 if there is none.
    Line units{};  ///< A row of units below the header.
    bool headerHasNumbers = false;
    Line misfit{};             ///< A line that would be the header if it had as many cells as the rows.
    uint64_t firstLine = 0;    ///< Of the rows. What is above it and no header is a title.
    std::vector<Line> rows{};  ///< Those of the excerpt that have a value and fit the columns.
    size_t linesFromFirst = 0; ///< How many lines with content the excerpt has from `firstLine` on.

    size_t failedRows = 0; ///< How many of those are rows without any value.

    [[nodiscard]] bool hasHeader() const { return header.number != 0; }
    [[nodiscard]] size_t count(Role role) const;
};

/// The layout that the lines have if `separator` divides them. It has no rows if they are no table that way.
[[nodiscard]] Layout layoutWith(Separator separator, const Excerpt& excerpt);

/// Whether a row labelled like this may sum up the rows above it.
enum class Summary : uint8_t { None, Total, Sum, Mean, Least, Greatest, Other };
[[nodiscard]] Summary summaryNamed(std::string_view label);

} // namespace pclens::timing_table
