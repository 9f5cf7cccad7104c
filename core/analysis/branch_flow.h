#pragma once

// How execution went through a function, by the branch stacks. From where one taken branch lands up to the next, every
// instruction ran once, so those straight runs count the branches that were not taken too.

#include "core/model/hardware.h"
#include "core/query/query.h"

#include <array>
#include <map>

namespace pclens {

/// What the branch stacks say of one instruction.
struct InstructionFlow {
    double runs = 0;      ///< The straight runs that pass through it,
    double endedRuns = 0; ///< and of those the ones that it ends as a taken branch.
    double taken = 0;     ///< Like the next two, with the oldest entry of each stack, whose run is unknown.
    std::optional<double> mispredicted{};
    std::optional<double> cycles{};
    bool isConditional = false;
    /// Where a block starts: its part of all runs of the function's blocks.
    std::optional<double> blockShare{};
    /// Where a loop starts: how often it was left.
    std::optional<double> exits{};
    /// Of an indirect call or jump: where it went how often, the most frequent first.
    std::vector<std::pair<LocationId, double>> targets{};
};

/// The branch stacks of a dataset.
class BranchFlow {
public:
    /// Of `scope` only the filters on threads, CPUs and time apply. Others would keep some ways out of a block and not
    /// the rest.
    BranchFlow(const Dataset& dataset, const Scope& scope);

    /// By address, for the instructions that ran. `routine` is any part of the function.
    [[nodiscard]] std::map<uint64_t, InstructionFlow> through(const Routine& routine) const;

private:
    Dataset dataset_;
    /// For taken and mispredicted branches and for cycles, the sum for each value of Key::Branch. Empty if the
    /// processor does not record it.
    std::array<std::vector<double>, 3> sums_;
};

} // namespace pclens
