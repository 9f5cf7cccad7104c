#pragma once

// Which separator a table has, and whether a text is a table at all.

#include "core/formats/timing_table/layout.h"

namespace pclens::timing_table {

struct LayoutChoice {
    enum class Ambiguity : uint8_t {
        None,
        TookOneNumber, ///< Commas between digits were taken as parts of numbers, but might separate columns.
        Undecided,     ///< Nothing says which they are.
        SplitNumbers,  ///< Rows have more cells than the header, as if decimal commas were taken for separators.
    };

    Layout layout{};
    Ambiguity ambiguity = Ambiguity::None;
    Line example{}; ///< That shows the ambiguity.
};

/// `decimalMark` is the one that the user gave, or 0. The layout has no rows if there is no table.
[[nodiscard]] LayoutChoice chooseLayout(const Excerpt& excerpt, char decimalMark);

/// Whether the lines are mostly that table, rather than prose or code that has some numbers in it.
[[nodiscard]] bool isConvincing(const Layout& layout, const Excerpt& excerpt);

} // namespace pclens::timing_table
