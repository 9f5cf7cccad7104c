#pragma once

#include "core/formats/perf/sample.h"
#include "core/formats/perf/sample_tail.h"
#include "core/formats/perf/stack_resolver.h"
#include "core/symbols/unwind/rule_book.h"
#include "core/symbols/unwind/unwind.h"

namespace pclens::perf {

/// Finds the user frames that are not in a sample's call chain, but in its stack dump or its LBR call stack.
class UserStacks {
public:
    UserStacks(const Survey& survey, const StackResolver& resolver, const SymbolOptions& options, Progress& progress);

    /// The PC at which user code was interrupted and then its callers, or nothing. They are good until the next call.
    [[nodiscard]] std::span<const symbols::UnwoundFrame> find(const RawSample& sample, const SampleTail& tail,
                                                              const Attr& attr, SpaceId space, Moment moment);

    /// Says which stacks were cut off, and why.
    void report(Diagnostics& diagnostics) const;

private:
    struct FoundRule {
        const symbols::FrameRule* rule = nullptr;
        const Module* module = nullptr;
        Validity validity{};
    };

    void unwind(const SampleTail& tail, const Attr& attr, SpaceId space, Moment moment);
    void followBranches(const RawSample& sample, Cursor branches);
    const FoundRule& ruleAt(SpaceId space, uint64_t address, Moment moment);

    const StackResolver& resolver_;
    Architecture architecture_;
    symbols::RuleBook rules_;
    RecentAnswers<FoundRule> recentRules_;
    std::vector<symbols::UnwoundFrame> frames_;

    /// By the module in which they ended.
    std::map<symbols::StackEnd, std::map<std::string, uint64_t>> cutStacks_;
    uint64_t dumpSize_ = 0;
    uint64_t unsupported_ = 0;
    uint64_t mostBranches_ = 0;
    uint64_t withMostBranches_ = 0;
};

/// The part of a call chain before its user frames.
[[nodiscard]] Cursor kernelPart(Cursor chain);

} // namespace pclens::perf
