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
    /// The value whose bar fills its cell. With 0 a figure's bar shows its share, and a number has none.
    double fullBar = 0;

    [[nodiscard]] bool isNumeric() const
    {
        return type == Type::Number || type == Type::Figure || type == Type::Change;
    }
};

/// What a cell is sorted by: its text, and then its number.
struct SortKey {
    std::string text{};
    double number = 0;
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

    // The rest is for the window, and may be left out. It sorts and searches on other threads than it draws on.

    /// So many first rows, such as a total, stay on top whatever the order and the search.
    size_t pinned = 0;
    /// Where `cell` is too slow for every row, or would give another order. Rows without a key come last.
    std::function<std::optional<SortKey>(size_t row, size_t column)> sortKey{};
    /// What a search looks in, and what tells a row from its siblings, if that is not the text of its first cell.
    std::function<std::string(size_t row)> name{};
    /// Further lines for a cell's tooltip.
    std::function<std::vector<Message>(size_t row, size_t column)> tip{};
};

} // namespace pclens
