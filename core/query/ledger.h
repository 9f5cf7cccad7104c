#pragma once

#include "core/query/table.h"

#include <map>

namespace pclens {

/// A metric and one of its parts.
using Slot = std::pair<size_t, size_t>;

/// Which thread's samples each row of a table holds. Pruning needs it; a table alone does not say.
struct Ledger {
    /// Samples of one thread that every row holds either all or none of.
    struct Entry {
        uint32_t thread;
        uint32_t slots;
        Sums sums;
    };

    /// `rows` lose these samples if they go. `thread` is any number that tells it from the others.
    void add(uint32_t thread, const Sums& sums, const std::vector<Slot>& slots, std::span<const RowId> rows)
    {
        for (const RowId row : rows)
            holders.emplace_back(row, static_cast<uint32_t>(entries.size()));
        const auto [list, isNew] = slotListNumbers.try_emplace(slots, static_cast<uint32_t>(slotLists.size()));
        if (isNew)
            slotLists.push_back(slots);
        entries.push_back(
            {threads.try_emplace(thread, static_cast<uint32_t>(threads.size())).first->second, list->second, sums});
    }

    std::vector<Entry> entries;
    std::vector<std::pair<RowId, uint32_t>> holders; ///< A row and one of its entries.
    std::vector<std::vector<Slot>> slotLists;
    std::map<std::vector<Slot>, uint32_t> slotListNumbers;
    std::map<uint32_t, uint32_t> threads; ///< Numbered from 0.
};

} // namespace pclens
