#pragma once

#include "core/query/row_finder.h"
#include "core/query/thread_costs.h"

namespace pclens {

/// Adds up one event's inclusive cost in one walk over the tree of stacks, where following each cell's stack would
/// visit the outer callers again and again. A row that a stack has twice is charged at its outermost place.
///
/// The tree is far larger than the processor's cache, so it is first laid out in the order of the walk. That takes two
/// rounds over the cells: count() for each, then layOut(), then place() for each, and at last finish().
class InclusiveSums {
public:
    /// See goesByLocations() for the table and the view.
    InclusiveSums(Table& table, RowFinder& finder, std::span<const Cell> cells, const StackView& view);

    /// Finds the rows of its callers.
    void count(const Cell& cell);
    void layOut();
    /// `slots` must last until finish().
    void place(const Cell& cell, const std::vector<Slot>& slots);
    void finish(const Progress& progress);

private:
    /// A cell, or a caller, after which come all that it called.
    struct Node {
        const std::vector<Slot>* slots = nullptr; ///< Null for a caller.
        uint32_t rows = 0;                        ///< See RowFinder::listAt().
        uint32_t index = 0;                       ///< Of the cell, or of the first node that the caller did not call.
    };

    /// Until layOut() the number of nodes below a caller, and then where its next one goes. None stands for the root.
    uint32_t& tallyOf(StackId caller) { return tallies_[caller ? caller.index() + 1 : 0]; }
    void enter(const Node& caller);
    void chargeCell(const Node& leaf);
    void leave(const Node& caller);

    Table& table_;
    RowFinder& finder_;
    std::span<const Cell> cells_;
    const StackView& view_;
    const IdVector<StackId, Stack>& stacks_;
    std::vector<uint32_t> tallies_;
    std::vector<bool> isCaller_;
    std::vector<Node> nodes_;
    const std::vector<Slot>* latestSlots_ = nullptr;
    std::vector<size_t> columns_;    ///< Those of the table that the cells count in.
    std::vector<size_t> placeOf_;    ///< Each column's place among them.
    IdVector<RowId, uint32_t> open_; ///< How many of the callers that the walk is in have each row.
    std::vector<Sums> below_;        ///< For each of those callers and each of `columns_`, what it has called so far.
};

} // namespace pclens
