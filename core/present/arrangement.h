#pragma once

#include "core/query/table.h"
#include "core/support/progress.h"

namespace pclens {

struct Ordering {
    enum class By : uint8_t { Table, Name, Module, Id, Value, Samples, Weight };

    By by = By::Table; ///< Table keeps the query's own order.
    size_t metric = 0;
    Cost cost = Cost::Self;
    bool descending = true;
};

/// The rows of a table that a view shows, in the order that it shows them.
struct Arrangement {
    static constexpr uint32_t hidden = std::numeric_limits<uint32_t>::max();

    IdVector<RowId, std::vector<RowId>> children{};
    IdVector<RowId, uint32_t> position{}; ///< Among its siblings, or `hidden`.
    std::vector<RowId> matches{};         ///< The rows that the search found.

    /// Every shown row, each before its children.
    [[nodiscard]] std::vector<RowId> flattened() const;
};

/// A search keeps the rows whose names contain it, in any letter case, with all above and below them. Folded rows and
/// those without a value come last either way. A `limit` keeps only so many top rows.
[[nodiscard]] Arrangement arrange(const Table& table, const Ordering& ordering, std::string_view search, size_t limit,
                                  Progress& progress);

} // namespace pclens
