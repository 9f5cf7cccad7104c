#pragma once

#include "core/query/sample_scan.h"

#include <functional>

namespace pclens {

/// Those of the kinds without further columns that a scan reads.
[[nodiscard]] std::vector<size_t> contextsIn(const Scan& scan, const ContextKinds& contexts);

/// Gives each possible cell of a scan a number: that of its samples' context, plus that of their stack.
class CellNumbers {
public:
    /// The arguments must outlive it.
    CellNumbers(const Profile& profile, const Scan& scan, const ContextKinds& contexts);

    [[nodiscard]] uint64_t count() const { return count_; }
    [[nodiscard]] Cell cell(uint64_t number, const Sums& sums) const;

    /// So many numbers in a row differ only in their stack.
    [[nodiscard]] uint64_t stackCount() const { return stacks_; }
    [[nodiscard]] StackId stackAt(uint64_t digit) const
    {
        return examples_.empty() ? StackId(digit) : examples_[digit];
    }

    /// Takes the samples from one index up to another, and the number of their context.
    using TakeAlike = std::function<void(size_t from, size_t to, uint64_t number)>;

    /// Hands `take` those of the samples from `first` up to `end` that the scan reads.
    void walk(size_t first, size_t end, const TakeAlike& take) const;

    /// The same for each sample alone: `take` gets its index and its whole number.
    template <class Take>
    void forEach(size_t first, size_t end, Take take) const
    {
        if (scan_.stackKinds == nullptr) {
            walk(first, end, byStack(take, [](StackId stack) { return stack.index(); }));
        } else {
            const uint32_t* kinds = &scan_.stackKinds->kindOf[StackId(0)];
            walk(first, end, byStack(take, [kinds](StackId stack) { return kinds[stack.index()]; }));
        }
    }

    /// Whether samples of one stack, thread and CPU can have different numbers at different times.
    [[nodiscard]] bool goesByTime() const { return byTime_; }
    /// For samples that last: calls `take` with the number and the length of each part that has one number throughout.
    void forEachPart(size_t index, const std::function<void(uint64_t number, double length)>& take) const;

private:
    static constexpr uint64_t leftOut = std::numeric_limits<uint64_t>::max();

    /// The times around a sample's at which its thread and CPU have the same `number`.
    struct Steady {
        uint64_t first = 0;
        uint64_t last = noTime;
        uint64_t number = 0; ///< May be `leftOut`.
    };

    /// What each id in a further column adds to a sample's number.
    struct ColumnDigit {
        const Column<uint32_t>* ids;
        std::vector<uint64_t> addends;
    };

    void addDigit(Key key, const std::function<uint64_t(uint32_t id)>& addendOf);
    [[nodiscard]] Steady steadyAt(ThreadId thread, int32_t cpu, uint64_t time) const;
    [[nodiscard]] uint64_t digitOf(std::optional<Key> key, ThreadId thread, int32_t cpu, uint64_t time,
                                   Steady& steady) const;
    [[nodiscard]] uint64_t baseOf(std::optional<Key> key) const;

    void walkRuns(size_t first, size_t end, const TakeAlike& take) const;
    void walkSamples(size_t first, size_t end, const TakeAlike& take) const;

    template <class Take, class NumberOf>
    [[nodiscard]] TakeAlike byStack(Take take, NumberOf numberOf) const
    {
        return [&column = samples_.stack, take, numberOf](size_t from, size_t to, uint64_t number) {
            // Copies can stay in registers, and a batch of loads need not wait for the stores between them.
            const Take own = take;
            const NumberOf ofStack = numberOf;
            const std::span<const StackId> stacks = column.values();
            for (; from + 4 <= std::min(to, stacks.size()); from += 4) {
                const std::array<uint64_t, 4> batch{ofStack(stacks[from]), ofStack(stacks[from + 1]),
                                                    ofStack(stacks[from + 2]), ofStack(stacks[from + 3])};
                own(from, number + batch[0]);
                own(from + 1, number + batch[1]);
                own(from + 2, number + batch[2]);
                own(from + 3, number + batch[3]);
            }
            for (; from < to; ++from)
                own(from, number + ofStack(column[from]));
        };
    }

    const Profile& profile_;
    const Scan& scan_;
    const ContextKinds& contexts_;
    const Samples& samples_;
    std::vector<size_t> read_;     ///< See contextsIn().
    std::vector<uint64_t> places_; ///< Of each kind among those.
    bool byThread_;
    bool byCpu_;
    bool byTime_;
    uint64_t tracks_;
    uint64_t keys_;
    uint64_t stacks_;
    uint64_t count_ = 1;
    std::vector<ColumnDigit> digits_;
    std::vector<StackId> examples_; ///< A stack of each kind, if the scan goes by kinds.
};

} // namespace pclens
