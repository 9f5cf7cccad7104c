#pragma once

#include "core/formats/callgrind/call_graph.h"

namespace pclens::callgrind {

/// Some lines in a row of a CostList.
struct CostLines {
    std::span<const Position> positions;
    std::span<const CostList::Charge> charges;
    uint32_t firstIndex = 0; ///< What the charges call the first position.
};

/// Collects a function's cost lines and adds up those that repeat. Each dump lists the function anew and Xdebug writes
/// each single call, so memory would otherwise grow with the run.
class CostTally {
public:
    /// `scratch` only saves an allocation.
    void add(const CostLines& lines, size_t eventCount, std::vector<uint32_t>& scratch);
    /// A position may still be in the list more than once.
    [[nodiscard]] CostList release() &&;

private:
    void append(const CostLines& lines);
    void addUp(const CostLines& lines, std::vector<uint32_t>& rows);
    void sumAll(size_t eventCount);

    std::vector<Position> known_; ///< Sorted and distinct.
    CostRows sums_;               ///< A row for each of `known_`.
    CostList others_;
};

} // namespace pclens::callgrind
