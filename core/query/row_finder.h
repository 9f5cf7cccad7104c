#pragma once

#include "core/query/sample_scan.h"
#include "core/query/table.h"

#include <map>

namespace pclens {

/// The rows that a cell's samples count in, each once. The total is the first for self cost. A call tree gets only
/// self cost here.
struct Charges {
    std::vector<RowId> self;
    std::vector<RowId> inclusive;
};

/// Maps cells to a table's rows, which it adds as they are first met.
class RowFinder {
public:
    explicit RowFinder(Table& table);

    /// The result is valid until the next call.
    const Charges& chargesOf(const Cell& cell, const StackView& view);

private:
    RowId rowOf(RowId parent, Key key, uint32_t index);
    RowId rowOf(RowId parent, Key key, Site site);
    RowId mappedRow(RowId parent, Key key, Site site);
    RowId instructionRow(Site site);
    RowId pathRow(StackId stack, const StackView& view);
    [[nodiscard]] ModuleId moduleOf(Site site) const;
    [[nodiscard]] uint32_t indexOf(Key key, uint32_t scanned) const;
    void chargeKeys(const Cell& cell, const StackView& view);
    void chargeOnce(RowId row);
    void chargeStack(StackId stack, const StackView& view);

    Table& table_;
    const Profile& profile_;
    const CodeMap& code_;
    /// Modules that no filter can tell apart share a row, under the first one's index.
    IdVector<ModuleId, uint32_t> modules_;
    IdVector<ThreadId, uint32_t> tasks_; ///< See rowIndices().
    FlatMap<std::tuple<uint64_t, uint64_t>, RowId> rows_;
    Charges charges_;
    IdVector<FunctionId, bool> pivot_;
    IdVector<FunctionId, RowId> topFunctions_;               ///< Ahead of `rows_`, for the most frequent question.
    IdVector<StackId, RowId> callerRows_;                    ///< In a call tree, for the stacks met as callers.
    std::map<const Routine*, std::vector<uint64_t>> starts_; ///< Of the instructions.
    std::vector<Site> sites_;
    IdVector<RowId, size_t> lastCharged_;
    size_t calls_ = 0;
};

} // namespace pclens
