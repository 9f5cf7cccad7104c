#pragma once

#include "core/query/table.h"

namespace pclens {

/// What a row is called.
struct RowLabel : KeyLabel {
    /// The name and the place.
    [[nodiscard]] std::string title() const;
    /// The same with shortName().
    [[nodiscard]] std::string shortTitle(Key key, size_t room = 60) const;
};

[[nodiscard]] RowLabel labelOf(const Table& table, RowId row);

/// The fields that reports show beside the names of the table's rows.
[[nodiscard]] std::vector<Dimension::Field> fieldsOf(const Table& table);

inline constexpr Dimension::Field libraryField{"of_which", PCLENS_TEXT("Of which")};

/// With Scope::ownCode, the largest parts of the row's self cost that lie outside it, as shares of the total: like
/// "38% malloc, 3% memcpy". It is "" if there are none, or if the metric does not add up.
[[nodiscard]] std::string libraryCostsOf(const Table& table, RowId row, size_t metric);

/// Just RowLabel::name, which is quicker.
[[nodiscard]] std::string nameOf(const Table& table, RowId row);

/// The filter that passes the samples of the row's self cost, and no others in the table's scope. In a call tree it
/// is that of the row's function, wherever it was called from. The row is a plain one.
[[nodiscard]] PcFilter filterOf(const Table& table, RowId row);

/// The filter that names the function of a row that has a site.
[[nodiscard]] PcFilter functionFilterOf(const Table& table, RowId row);

} // namespace pclens
