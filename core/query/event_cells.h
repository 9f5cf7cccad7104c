#pragma once

// The stages between the samples and a table's rows, each kept in a ScanCache for the queries that share it.

#include "core/query/sample_scan.h"

namespace pclens {

[[nodiscard]] std::shared_ptr<const StackView> keptView(const Dataset& dataset, const Scope& scope, bool hasSkid,
                                                        ScanCache& cache);

/// One event's cells in a scope, with the kinds of their stacks.
class EventCells {
public:
    /// `terms` are those of the scope and more. A scan with a key goes by the kinds of stacks, unless it `needsStacks`.
    EventCells(const Dataset& dataset, const Scope& scope, const SplitTerms& terms, const ContextKinds& contexts,
               Scan scan, Progress& progress, ScanCache& cache, bool needsStacks = false);

    // There can be a million sampled stacks, but far fewer that a query tells apart. These make one cell of those that
    // it does not. That has the stack and the place of the first, so rows are met in the same order and at the same
    // sites. The scan must have neither key nor track.

    /// For a query that has only the total.
    void mergeAll();
    /// For one that asks where self cost goes.
    void mergeByLeaf();
    /// For one that asks only about the calls of and from the functions that `pivot` names.
    void mergeByCalls(const PcFilter& pivot);

    [[nodiscard]] const std::vector<Cell>& cells() const { return *cells_; }
    [[nodiscard]] const StackView& view() const { return *view_; }
    [[nodiscard]] const TermMask& marksOf(uint32_t kind) const { return kinds_->table[kind]; }

    /// Calls `visit` with each cell, and with what `answer` returns for its kinds of stack and of context. That is
    /// seldom asked twice.
    template <class Answer, class Visitor>
    void forEach(Answer answer, Visitor visit) const
    {
        std::vector<std::optional<std::pair<size_t, decltype(answer(0U, size_t{0}))>>> latest(kinds_->table.size());
        for (const Cell& cell : *cells_) {
            const uint32_t kind = latest.size() == 1 ? 0 : kinds_->kindOf[cell.stack];
            if (!latest[kind] || latest[kind]->first != cell.context)
                latest[kind].emplace(cell.context, answer(kind, cell.context));
            visit(cell, latest[kind]->second);
        }
    }

private:
    struct Groups;

    /// Without `groups` all stacks are of one.
    void merge(const std::shared_ptr<const Groups>& groups, bool byKind);

    ScanCache* cache_;
    std::shared_ptr<const StackView> view_;
    std::shared_ptr<const StackKinds> kinds_;
    bool pcDecidesKind_;
    ScanCache::Cells cells_;
};

} // namespace pclens
