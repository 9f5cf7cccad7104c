#pragma once

#include "core/formats/perf/cut_stacks.h"
#include "core/formats/perf/history.h"
#include "core/formats/perf/recent_answers.h"
#include "core/formats/perf/sample.h"
#include "core/formats/perf/sample_tail.h"
#include "core/symbols/unwind/unwind.h"
#include "core/symbols/unwind/unwind_rules.h"

#include <utility>

namespace pclens::perf {

/// In Attr::userRegisters on AArch64.
inline constexpr uint64_t linkRegisterBit = uint64_t{1} << 30U;

/// That of the recording's stack dumps.
[[nodiscard]] Architecture architectureOf(const Survey& survey);

/// Finds the user frames that are not in a sample's call chain, but in its stack dump or its LBR call stack.
/// Each thread has its own.
class UserStacks {
public:
    UserStacks(const Survey& survey, const History& history, symbols::UnwindRules& rules);

    /// The PC at which user code was interrupted and then its callers, or nothing. They are good until the next call.
    [[nodiscard]] std::span<const symbols::UnwoundFrame> find(const RawSample& sample, const SampleTail& tail,
                                                              const Attr& attr, SpaceId space, Moment moment);

    /// Counts the current sample as one whose stack is cut.
    void noteCut(Cut cut, const std::string& place = "");
    /// A bit for each Cut noted since the last call.
    [[nodiscard]] uint16_t takeCuts() { return std::exchange(lastCuts_, 0); }
    /// Those found since the last call.
    [[nodiscard]] CutStacks takeCutStacks() { return std::exchange(cut_, {}); }

private:
    using RuleId = Id<struct RuleTag>;

    struct FoundRule {
        const symbols::FrameRule* rule = nullptr;
        const Module* module = nullptr;
    };

    void unwind(const SampleTail& tail, const Attr& attr, SpaceId space, Moment moment);
    void followBranches(const RawSample& sample, Cursor branches);
    std::pair<RuleId, Validity> lookUp(SpaceId space, uint64_t address, Moment moment);

    const History& history_;
    Architecture architecture_;
    symbols::UnwindRules& rules_;
    RecentAnswers<RuleId> recentRules_;
    IdVector<RuleId, FoundRule> foundRules_; ///< Few are distinct.
    FlatMap<std::tuple<uintptr_t, uintptr_t>, RuleId> ruleIds_;
    std::vector<symbols::UnwoundFrame> frames_;
    CutStacks cut_;
    uint16_t lastCuts_ = 0;
};

/// The part of a call chain before its user frames.
[[nodiscard]] Cursor kernelPart(Cursor chain);

} // namespace pclens::perf
