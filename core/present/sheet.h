#pragma once

#include "core/present/source_syntax.h"
#include "core/query/figure.h"
#include "core/stats/change.h"

#include <functional>
#include <variant>

namespace pclens {

/// Text from a profile. It is never markup.
struct SheetName {
    std::string text{};  ///< Whole, as JSON, CSV and tooltips have it.
    std::string brief{}; ///< As people read it, if that differs.
    Message remark{};    ///< Follows it, dimmed.
};

/// A value that has neither a share nor an interval.
struct SheetNumber {
    double value = 0;
    std::string unit{}; ///< As formatValue() takes it.
    int digits = 3;
};

/// Nothing, a name, words of ours, a number, a table's figure, a change, or a line of code.
using SheetCell = std::variant<std::monostate, SheetName, Message, SheetNumber, Figure, Change, ColouredText>;

/// What a column holds decides how every writer and the window lay it out and sort it.
struct SheetColumn {
    enum class Type : uint8_t { Name, Text, Number, Figure, Change, Verdict, Code };

    Type type = Type::Text;
    Message title{};
    Message group{};       ///< Stands above the titles of neighbours that share it.
    Message explanation{}; ///< For a tooltip.
    /// Names it in CSV and in settings, whatever the language and the other columns.
    std::string key{};
    /// Where room is short, the columns with the highest number go first. Those with 0 stay.
    uint8_t dispensable = 0;
};

/// Rows under typed columns: what a view or a report shows, before it has a format. Cells are worked out when they are
/// asked for, so a sheet of a million rows costs nothing until it is written. `cell` owns what it needs.
struct Sheet {
    std::vector<SheetColumn> columns{};
    size_t rows = 0;
    std::function<SheetCell(size_t row, size_t column)> cell{};
    /// For a tree: the row above, which has a smaller number, or nothing for a top row.
    std::function<std::optional<size_t>(size_t row)> parent{};
};

} // namespace pclens
