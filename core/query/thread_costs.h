#pragma once

#include "core/query/table.h"

#include <map>
#include <numeric>

namespace pclens {

/// A metric and one of its parts.
using Slot = std::pair<size_t, size_t>;

/// Which thread's samples each row of a table holds. Pruning and balances need it; a table alone does not say.
struct ThreadCosts {
    /// Samples of one thread that every row holds either all or none of.
    struct Entry {
        uint32_t thread;
        uint32_t slotList;
        Sums sums;
    };

    /// `rows` lose these samples if they go. `thread` is any number that tells it from the others.
    void add(uint32_t thread, const Sums& sums, const std::vector<Slot>& countedIn, std::span<const RowId> rows)
    {
        for (const RowId row : rows)
            rowEntries.emplace_back(row, static_cast<uint32_t>(entries.size()));
        const auto [list, isNew] = slotListNumbers.try_emplace(countedIn, static_cast<uint32_t>(slotLists.size()));
        if (isNew)
            slotLists.push_back(countedIn);
        entries.push_back(
            {threads.try_emplace(thread, static_cast<uint32_t>(threads.size())).first->second, list->second, sums});
    }

    std::vector<Entry> entries;
    std::vector<std::pair<RowId, uint32_t>> rowEntries; ///< A row and one of its entries.
    std::vector<std::vector<Slot>> slotLists;
    std::map<std::vector<Slot>, uint32_t> slotListNumbers;
    std::map<uint32_t, uint32_t> threads; ///< Numbered from 0.
};

/// The entries by row. A counting sort, as an inclusive table has one for each frame of each stack.
class EntriesByRow {
public:
    EntriesByRow(const ThreadCosts& costs, size_t rows) : starts_(rows + 1), entries_(costs.rowEntries.size())
    {
        for (const auto& [row, entry] : costs.rowEntries)
            ++starts_[row.index()];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const auto& [row, entry] : costs.rowEntries)
            entries_[--starts_[row.index()]] = entry;
    }

    [[nodiscard]] std::span<const uint32_t> of(RowId row) const
    {
        return std::span(entries_).subspan(starts_[row.index()], starts_[row.index() + 1] - starts_[row.index()]);
    }

private:
    std::vector<size_t> starts_;
    std::vector<uint32_t> entries_;
};

} // namespace pclens
