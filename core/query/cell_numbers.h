#pragma once

#include "core/query/sample_scan.h"

namespace pclens {

/// Gives each possible cell of a scan a number: that of its samples' thread, CPU and time, plus that of their stack.
class CellNumbers {
public:
    /// The arguments must outlive it.
    CellNumbers(const Profile& profile, const Scan& scan, const ContextKinds& contexts);

    [[nodiscard]] uint64_t count() const { return count_; }
    [[nodiscard]] Cell cell(uint64_t number, const Sums& sums) const;

    /// Calls `take` with the index and the number of each sample from `first` up to `end`.
    template <class Take>
    void forEach(size_t first, size_t end, Take take) const
    {
        if (scan_.stackKinds == nullptr) {
            walk(first, end, take, [](StackId stack) { return stack.index(); });
        } else {
            const uint32_t* kinds = &scan_.stackKinds->kindOf[StackId(0)];
            walk(first, end, take, [kinds](StackId stack) { return kinds[stack.index()]; });
        }
    }

private:
    /// Reads a column without a branch. One that is constant or does not matter gives its first value throughout.
    template <class Value>
    class Reader {
    public:
        Reader(const Column<Value>& column, bool matters)
            : first_(column[0]), mask_(matters && !column.isConstant() ? ~size_t{0} : 0),
              values_(mask_ == 0 ? &first_ : column.values().data())
        {
        }
        Reader(const Reader&) = delete;
        Reader& operator=(const Reader&) = delete;

        Value operator[](size_t index) const { return values_[index & mask_]; }

    private:
        Value first_;
        size_t mask_;
        const Value* values_;
    };

    /// The times around a sample's at which its thread and CPU have the same `number`.
    struct Steady {
        uint64_t first = 0;
        uint64_t last = noTime;
        uint64_t number = 0;
    };

    [[nodiscard]] Steady steadyAt(ThreadId thread, int32_t cpu, uint64_t time) const;
    [[nodiscard]] uint64_t digitOf(std::optional<Key> key, ThreadId thread, int32_t cpu, uint64_t time,
                                   Steady& steady) const;
    [[nodiscard]] uint64_t baseOf(std::optional<Key> key) const;

    /// Neighbouring samples mostly share their thread, CPU and slice, so steadyAt(), which divides and searches, is
    /// seldom asked.
    template <class Take, class NumberOf>
    void walk(size_t first, size_t end, Take take, NumberOf numberOf) const
    {
        const Reader threads(samples_.thread, byThread_);
        const Reader cpus(samples_.cpu, byCpu_);
        const Reader times(samples_.time, byTime_);
        const Reader stacks(samples_.stack, stacks_ > 1);
        while (first < end) {
            const ThreadId thread = threads[first];
            const int32_t cpu = cpus[first];
            const Steady steady = steadyAt(thread, cpu, times[first]);
            const uint64_t span = steady.last - steady.first;
            size_t stop = byThread_ || byCpu_ || byTime_ ? first + 1 : end;
            while (stop < end && threads[stop] == thread && cpus[stop] == cpu && times[stop] - steady.first <= span)
                ++stop;
            // Loads come in batches, since a CPU that may not speculate past stores would wait for each `take`.
            for (; first + 4 <= stop; first += 4) {
                const std::array<uint64_t, 4> batch{numberOf(stacks[first]), numberOf(stacks[first + 1]),
                                                    numberOf(stacks[first + 2]), numberOf(stacks[first + 3])};
                take(first, steady.number + batch[0]);
                take(first + 1, steady.number + batch[1]);
                take(first + 2, steady.number + batch[2]);
                take(first + 3, steady.number + batch[3]);
            }
            for (; first < stop; ++first)
                take(first, steady.number + numberOf(stacks[first]));
        }
    }

    const Profile& profile_;
    const Scan& scan_;
    const ContextKinds& contexts_;
    const Samples& samples_;
    bool byThread_;
    bool byCpu_;
    bool byTime_;
    uint64_t tracks_;
    uint64_t keys_;
    uint64_t stacks_;
    uint64_t count_ = 1;
    std::vector<StackId> examples_; ///< A stack of each kind, if the scan goes by kinds.
};

} // namespace pclens
