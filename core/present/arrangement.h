#pragma once

#include "core/present/sheet.h"
#include "core/support/progress.h"

#include <unordered_set>

namespace pclens {

/// A view of a tree recurses once for each level, so a row at this level lists all that is below it, in the order of
/// the tree.
inline constexpr uint32_t deepestNesting = 200;

/// Which rows of a sheet are wanted, and in what order.
struct Ordering {
    std::optional<size_t> column{}; ///< With none, siblings keep the sheet's order, as do those that tie.
    bool descending = false;
    /// Keeps the rows whose names contain it, in any letter case, with all above and below them.
    std::string search{};
    size_t limit = 0; ///< Keeps only so many top rows.
};

/// The rows of a sheet that a view shows, in the order that it shows them.
struct Arrangement {
    static constexpr uint32_t hidden = std::numeric_limits<uint32_t>::max();

    /// Where one row is.
    struct Place {
        uint32_t parent = 0;        ///< The row that it is listed under.
        uint32_t position = hidden; ///< Among its siblings.
        uint32_t level = 0;         ///< In the sheet. The top rows have 1.
        uint32_t firstChild = 0;    ///< An index into `children`.
        uint32_t childCount = 0;
    };

    std::vector<Place> places = std::vector<Place>(1); ///< One for each row, and last the root.
    std::vector<uint32_t> children{};
    std::vector<uint32_t> matches{}; ///< The rows that the search found.

    /// The parent of the top rows.
    [[nodiscard]] size_t root() const { return places.size() - 1; }
    [[nodiscard]] bool shows(size_t row) const { return row < root() && places[row].position != hidden; }
    [[nodiscard]] std::span<const uint32_t> childrenOf(size_t row) const;
    /// Every shown row, each before its children.
    [[nodiscard]] std::vector<size_t> flattened() const;
};

[[nodiscard]] Arrangement arrange(const Sheet& sheet, const Ordering& ordering, Progress& progress);

/// Names in any letter case and numbers by size. The worst of the findings has the largest verdict.
[[nodiscard]] std::optional<SortKey> sortKeyOf(const SheetCell& cell, SheetColumn::Type type);

/// Hashes of the names from the top down to a row, by which it is found again in the next sheet.
using RowPaths = std::unordered_set<size_t>;

[[nodiscard]] size_t pathOf(const Sheet& sheet, const Arrangement& arrangement, size_t row);
/// The rows with children that are reached through `paths` alone, parents first. It names all their siblings.
[[nodiscard]] std::vector<uint32_t> rowsAlong(const RowPaths& paths, const Sheet& sheet,
                                              const Arrangement& arrangement);

} // namespace pclens
