#pragma once

// Filters are not evaluated per sample. Stacks, and likewise contexts (a sample's thread, CPU and time), are sorted
// into a few kinds by which terms they pass, and a filter is evaluated once for each pair of kinds that has samples.

#include "core/query/name_match.h"
#include "core/query/stack_view.h"
#include "core/support/hash.h"

#include <unordered_map>

namespace pclens {

/// For each of a list of terms, '1' if it is passed and '0' if not.
using Passes = std::string;

/// Numbers the distinct Passes from 0.
class PassTable {
public:
    uint32_t intern(const Passes& passes);
    /// The kind that passes what either does.
    uint32_t unite(uint32_t first, uint32_t second);

    [[nodiscard]] const Passes& operator[](size_t kind) const { return passes_[kind]; }
    [[nodiscard]] size_t size() const { return passes_.size(); }

private:
    std::vector<Passes> passes_;
    std::unordered_map<Passes, uint32_t> kinds_;
    FlatMap<std::tuple<uint32_t, uint32_t>, uint32_t> unions_;
};

struct StackKinds {
    PassTable table;
    IdVector<StackId, uint32_t> kindOf;
};

/// `terms` are those that test a stack. One more mark follows theirs: whether the view's edits leave the stack out.
[[nodiscard]] StackKinds sortStacks(const StackView& view, const std::vector<Term>& terms);

class ContextKinds {
public:
    /// The stretches between the ends of some ranges. Kind 0 lies before them all, and takes samples without
    /// the value too.
    struct Stretches {
        std::vector<uint64_t> starts{};

        [[nodiscard]] size_t size() const { return starts.size() + 1; }
        [[nodiscard]] size_t kindOf(uint64_t value) const
        {
            return static_cast<size_t>(std::ranges::upper_bound(starts, value) - starts.begin());
        }
    };

    /// `terms` are those that test a context.
    ContextKinds(const Profile& profile, const std::vector<Term>& terms);

    [[nodiscard]] size_t size() const { return threads_.size() * cpus_.size() * times_.size(); }
    [[nodiscard]] Passes passes(size_t kind) const;

    [[nodiscard]] size_t kindOf(ThreadId thread, int32_t cpu, uint64_t time) const
    {
        const size_t cpuKind = cpu < 0 ? 0 : cpus_.kindOf(static_cast<uint64_t>(cpu));
        const size_t timeKind = time == noTime ? 0 : times_.kindOf(time - firstTime_);
        return (threadKinds_[thread] * cpus_.size() + cpuKind) * times_.size() + timeKind;
    }

    /// The three parts of a kind, from the one that counts most.
    [[nodiscard]] size_t threadKindCount() const { return threads_.size(); }
    [[nodiscard]] const Stretches& cpus() const { return cpus_; }
    [[nodiscard]] const Stretches& times() const { return times_; }

private:
    std::vector<Term> terms_;
    uint64_t firstTime_;
    PassTable threads_;
    IdVector<ThreadId, uint32_t> threadKinds_;
    Stretches cpus_;
    Stretches times_;
};

} // namespace pclens
