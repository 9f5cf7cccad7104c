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

/// Maps cells to a table's rows, which it adds as they are first met.
class RowFinder {
public:
    /// `tree` is null unless the shape is a tree. For a bottom-up one the rows are those that inverted() takes.
    RowFinder(Table& table, const CallTree::Nodes* tree);

    /// For a shape that is no tree. The result is valid until the next call.
    const Charges& chargesOf(const Cell& cell, const StackView& view);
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
    void chargeCaller(PcId pc, const StackView& view);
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
    /// For each PC that has been met as a caller, where its rows start in `callerRows_`. They end with none.
    IdVector<PcId, uint32_t> callers_;
    std::vector<RowId> callerRows_{RowId()};
    IdVector<RowId, size_t> lastCharged_;
    size_t calls_ = 0;
};

} // namespace pclens
