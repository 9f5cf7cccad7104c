#pragma once

#include "core/formats/perf/user_stacks.h"

namespace pclens::perf {

/// The kernel follows frame pointers, and so skips the caller of a function that has no frame yet, or never has one.
/// This finds that caller where the binaries prove it. Each thread has its own.
class LeafCallers {
public:
    LeafCallers(Architecture architecture, const History& history, symbols::UnwindRules& rules);

    /// Whether find() can use the attr's SampleTail.
    [[nodiscard]] bool usesRegisters(const Attr& attr) const;

    /// The frame that belongs after the first user frame of the sample's call chain, or null. It is good until the next
    /// call. `tail` may be null.
    [[nodiscard]] const symbols::UnwoundFrame* find(const RawSample& sample, const SampleTail* tail, const Attr& attr,
                                                    SpaceId space, Moment moment);

private:
    using SiteId = Id<struct SiteTag>;
    using CallerId = Id<struct CallerTag>;

    /// A return address in code.
    struct Site {
        uint64_t address = 0;
        symbols::Range callee{}; ///< Empty unless a direct call comes before it.
    };

    struct Located {
        std::optional<symbols::CodePlace> place{};
        Validity validity{};
    };

    [[nodiscard]] Located locate(uint64_t address) const;
    SiteId siteAt(uint64_t returnAddress);
    bool lacksFrame(uint64_t pc);
    CallerId callerBetween(uint64_t pc, SiteId site);
    const symbols::UnwoundFrame* fromLinkRegister(uint64_t pc, uint64_t link, uint64_t next);

    Architecture architecture_;
    const History& history_;
    symbols::UnwindRules& rules_;
    SpaceId space_; ///< Of the current sample.
    Moment moment_ = 0;
    RecentAnswers<SiteId> recentSites_;
    RecentAnswers<bool> recentLeaves_;
    RecentAnswers<CallerId> recentCallers_;
    IdVector<SiteId, Site> sites_;
    FlatMap<std::tuple<SpaceId, uint64_t, Moment>, SiteId> siteIds_;
    IdVector<CallerId, symbols::UnwoundFrame> callers_;
    FlatMap<std::tuple<uint64_t, bool>, CallerId> callerIds_;
    symbols::UnwoundFrame linked_;
};

} // namespace pclens::perf
