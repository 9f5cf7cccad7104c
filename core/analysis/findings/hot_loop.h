#pragma once

#include "core/analysis/findings/run_facts.h"

namespace pclens {

/// A loop with many samples of its own, or the part of such a function that lies in no loop. Instructions are indices
/// into FunctionFlow::instructions().
struct HotLoop {
    const RunFacts& run;
    const HotRoutine& routine;
    std::shared_ptr<const isa::FunctionFlow> function;
    /// For each of the function's instructions, the samples that perf put there.
    std::shared_ptr<const std::vector<Sums>> landed;
    uint32_t loop = isa::LoopForest::none;
    Sums self{};
    isa::LoopFacts facts{};

    [[nodiscard]] bool isLoop() const { return loop != isa::LoopForest::none; }
    /// Whether the user wrote it, and not just called it from a header.
    [[nodiscard]] bool isOwn() const;
    [[nodiscard]] const isa::Instruction& instruction(size_t index) const { return function->instructions()[index]; }
    /// Its own instructions that have any of these classes.
    [[nodiscard]] std::vector<size_t> having(ClassSet classes) const;
    /// Null if nothing was sampled below it.
    [[nodiscard]] const CallCost* costOfCall(size_t index) const;

    /// The samples that these instructions caused, with skid allowed for.
    [[nodiscard]] Sums costOf(std::span<const size_t> instructions) const;
    /// That cost as a part of the loop's.
    [[nodiscard]] double partIn(std::span<const size_t> instructions) const
    {
        return costOf(instructions).value / self.value;
    }

    /// One that covers the loop's cost, of which it would save the part `saved`. Its place is that of the heaviest of
    /// `instructions`, or without any that of the loop statement.
    [[nodiscard]] Finding finding(std::string_view kind, double saved, std::vector<size_t> instructions) const;
};

/// Those in modules that the user built, the heaviest first.
[[nodiscard]] std::vector<HotLoop> hotLoopsOf(const RunFacts& run);

} // namespace pclens
