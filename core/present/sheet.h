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
    bool doubtful = false; ///< It may be no more than noise.
    std::string text{};    ///< As people read it, where formatValue() will not do: "1.25×".
    bool isTruth = false;  ///< Programs get "false" for 0 and "true" otherwise.
};

/// Nothing, a name, words of ours, a number, a table's figure, a change, or a line of code.
using SheetCell = std::variant<std::monostate, SheetName, Message, SheetNumber, Figure, Change, ColouredText>;

/// A place in a JSON object, as the names and indices that lead to it.
using JsonPath = std::vector<std::variant<std::string, size_t>>;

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
    JsonPath field{};         ///< Its place in a row's JSON object, if it has one.
    bool ofFunctions = false; ///< shortName() can fit its names to any room.
    bool underRow = false;    ///< In text, a cell that is not empty gets a line of its own under its row.
    bool showsMark = false;   ///< Markdown cannot tint a marked row, and makes this cell of it bold.

    [[nodiscard]] bool isNumeric() const
    {
        return type == Type::Number || type == Type::Figure || type == Type::Change;
    }
};

/// Rows under typed columns: what a view or a report shows, before it has a format. Cells are worked out when they are
/// asked for, so a sheet of a million rows costs nothing until it is written. `cell` owns what it needs.
struct Sheet {
    std::vector<SheetColumn> columns{};
    size_t rows = 0;
    std::function<SheetCell(size_t row, size_t column)> cell{};
    /// For a tree: the row above, which has a smaller number, or nothing for a top row.
    std::function<std::optional<size_t>(size_t row)> parent{};
    /// Whether a row is to stand out, whatever its verdict.
    std::function<bool(size_t row)> isMarked{};
};

} // namespace pclens
