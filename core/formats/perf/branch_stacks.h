#pragma once

// The branch stacks of samples become three events. A recording has many times more branches than samples, so equal
// ones are summed: those of one sample at first, and then over ever longer stretches of time, until they are few
// enough.

#include "core/formats/perf/profile_ids.h"
#include "core/formats/perf/sample_tail.h"

#include <array>
#include <atomic>

namespace pclens::perf {

/// A taken branch, and how it was reached. The modules are the ModuleCatalog's.
struct BranchEdge {
    Pc from{};
    Pc to{};
    uint32_t block = 0; ///< As ColumnValue::number.
};

/// What some entries of branch stacks add up to.
struct BranchSums {
    uint32_t edge = 0;
    uint32_t stretch = 0;
    uint64_t samples = 0;
    uint64_t taken = 0;
    uint64_t mispredicted = 0;
    uint64_t cycles = 0;

    void add(const BranchSums& others);
};

/// When and where some samples were taken.
struct BranchStretch {
    uint64_t time = noTime; ///< Of the earliest.
    ThreadId thread{};
    int32_t cpu = noCpu;
};

class BranchStore;
class StackResolver;

/// Sums the branch stacks of one block. Each thread of pclens has its own.
class BranchTally {
public:
    BranchTally(const History& history, BranchStore& store) : history_(history), store_(store) {}

    /// The thread of `where` is the resolver's.
    void add(const RawSample& sample, Cursor branches, const Attr& attr, BranchStretch where, SpaceId space,
             Moment moment);
    /// Hands all to the store. Blocks take turns at that in file order.
    void publish(const StackResolver& resolver);

private:
    /// From, to, and the length of the block above the address space.
    using RawEdge = std::tuple<uint64_t, uint64_t, uint64_t>;
    struct KnownEdge {
        RawEdge raw{};
        Validity validity{1, 0};
        uint64_t sample = 0; ///< In which it was last counted,
        uint32_t sums = 0;   ///< and where.
        uint32_t older = 0;  ///< The edge before it at that time. Paths repeat, so this saves most lookups.
    };

    /// Narrows `validity` to that of the answer. `start` gets that of the mapping.
    Pc locate(uint64_t address, CpuMode mode, SpaceId space, Moment moment, Validity& validity, uint64_t& start) const;

    const History& history_;
    BranchStore& store_;
    FlatMap<RawEdge, uint32_t> numbers_;
    std::vector<KnownEdge> known_ = std::vector<KnownEdge>(1); ///< The first is never valid.
    std::vector<BranchEdge> edges_ = std::vector<BranchEdge>(1);
    std::vector<uint32_t> published_{0}; ///< The store's number for each edge.
    std::vector<BranchStretch> stretches_;
    std::vector<BranchSums> sums_;
    uint64_t sample_ = 0;         ///< Counts them from 1.
    uint64_t firstOfStretch_ = 0; ///< The sample that began the last stretch.
    bool hasPredictions_ = false;
};

/// The sums of the whole recording.
class BranchStore {
public:
    /// Times that are equal without so many of their low bits are in one stretch. Any thread may ask.
    [[nodiscard]] unsigned coarseness() const { return coarseness_.load(std::memory_order_relaxed); }

    uint32_t number(const BranchEdge& edge);
    uint32_t number(const BranchStretch& stretch);
    void add(const BranchSums& sums);
    void notePredictions() { hasPredictions_ = true; }
    /// Lengthens the stretches while there are too many sums. That voids the numbers of stretches.
    void limitMemory();

    /// Adds the events that the processor recorded the figures for.
    void finish(ProfileIds& ids, Profile& profile) &&;

private:
    std::atomic<unsigned> coarseness_ = 0;
    std::vector<BranchEdge> edges_;
    FlatMap<std::tuple<uint64_t, uint64_t, ModuleId, ModuleId, uint32_t, bool, bool>, uint32_t> edgeNumbers_;
    std::vector<BranchStretch> stretches_;
    FlatMap<std::tuple<uint64_t, ThreadId, int32_t>, uint32_t> stretchNumbers_;
    std::vector<BranchSums> sums_;
    /// Edges are numbered along their paths. Neighbours share an entry, which saves most cache misses.
    static constexpr uint32_t neighbours = 8;
    FlatMap<uint64_t, std::array<uint32_t, neighbours>> places_; ///< In `sums_` and from 1, by stretch and edge.
    bool hasPredictions_ = false;
};

} // namespace pclens::perf
