#pragma once

#include "core/query/call_tree.h"
#include "core/query/sample_scan.h"

#include <map>

namespace pclens {

/// The rows that a cell's samples count in, each once. The total is the first for self cost.
struct Charges {
    std::vector<RowId> self;
    std::vector<RowId> inclusive;
};

/// Whether the rows follow from more of a stack than its leaf.
[[nodiscard]] bool walksStacks(const Query& query);

/// Whether it is for inclusive cost, and the rows of each frame follow from its location alone.
[[nodiscard]] bool goesByLocations(const Query& query, const StackView& view);

/// Maps cells to a table's rows, which it adds as they are first met.
class RowFinder {
public:
    /// `tree` is null unless the shape is a top-down tree.
    RowFinder(Table& table, const CallTree::Nodes* tree);

    /// For a shape that is no tree. The result is valid until the next call.
    const Charges& chargesOf(const Cell& cell, const StackView& view);
    /// For inclusive cost through a view without edits, where the rows of a frame follow from its location alone: a
    /// number for the list of them, which has each once.
    uint32_t listAt(LocationId location, const StackView& view)
    {
        return lists_[location] != 0 ? lists_[location] : addListAt(location, view);
    }
    /// Valid until the next call of another function.
    [[nodiscard]] std::span<const RowId> rowsOf(uint32_t list) const
    {
        return std::span(listed_).subspan(listEnds_[list - 1], listEnds_[list] - listEnds_[list - 1]);
    }
    /// The row for the self cost of a sample at the list's location, or none.
    [[nodiscard]] RowId selfRowOf(uint32_t list) const { return selfRows_[list]; }
    /// For a tree, whose rows get only self cost here.
    RowId rowOf(CallNodeId node) { return nodeRows_[node] ? nodeRows_[node] : addRowOf(node); }

private:
    RowId rowOf(RowId parent, Key key, uint32_t index);
    RowId rowOf(RowId parent, Key key, Site site);
    RowId mappedRow(RowId parent, Key key, Site site, uint32_t index = 0);
    RowId instructionRow(Site site);
    RowId addRowOf(CallNodeId node);
    [[nodiscard]] ModuleId moduleOf(Site site) const;
    void chargeKeys(const Cell& cell, const StackView& view);
    void chargeOnce(RowId row);
    /// The row of `site`, and for a key that nests, those around it.
    template <class Visitor>
    void forEachRowOf(Site site, Visitor visit);
    void chargeSites(const StackView& view);
    uint32_t addListAt(LocationId location, const StackView& view);
    void chargeStack(StackId stack, const StackView& view);

    Table& table_;
    const CallTree::Nodes* tree_;
    const Profile& profile_;
    const CodeMap& code_;
    /// Modules that no filter can tell apart share a row, under the first one's index.
    IdVector<ModuleId, uint32_t> modules_;
    /// For each of the keys, the Row::index of each thread or value that a scan tells apart. Empty if it is the same.
    std::vector<std::vector<uint32_t>> indices_;
    FlatMap<std::tuple<uint64_t, uint64_t>, RowId> rows_;
    Charges charges_;
    IdVector<FunctionId, bool> pivot_;
    IdVector<FunctionId, RowId> topFunctions_; ///< Ahead of `rows_`, for the most frequent question.
    IdVector<CallNodeId, RowId> nodeRows_;
    std::vector<CallNodeId> path_;
    std::vector<Site> sites_;
    IdVector<LocationId, uint32_t> lists_; ///< 0 for a location that has not been met.
    std::vector<RowId> listed_;
    std::vector<uint32_t> listEnds_{0};
    std::vector<RowId> selfRows_{RowId()};
    IdVector<RowId, size_t> lastCharged_;
    size_t calls_ = 0;
};

} // namespace pclens
