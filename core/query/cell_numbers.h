#pragma once

#include "core/query/sample_scan.h"

namespace pclens {

/// Gives each possible cell of a scan a number, with a digit for each thing that tells cells apart. Samples are
/// numbered a block at a time and a column at a time, in loops with little in them, and digits that cannot vary cost
/// nothing.
class CellNumbers {
public:
    /// The arguments must outlive it.
    CellNumbers(const Profile& profile, const Scan& scan, const ContextKinds& contexts);

    [[nodiscard]] uint64_t count() const { return count_; }
    /// Numbers the samples from the index `first` on.
    void fill(size_t first, std::span<uint64_t> numbers) const;
    [[nodiscard]] Cell cell(uint64_t number, const Sums& sums) const;

private:
    /// Appends a digit to each of some samples' numbers.
    using Digit = std::function<void(size_t first, std::span<uint64_t> numbers)>;

    template <class Value, class DigitOf>
    void addDigit(const Column<Value>& column, uint64_t base, DigitOf digitOf);
    /// Returns the digit's base.
    uint64_t addKey(std::optional<Key> key, const Profile& profile, const TimeGrid& grid);

    const Samples& samples_;
    std::vector<Digit> digits_;
    uint64_t count_ = 1;
    uint64_t tracks_ = 1;
    uint64_t keys_ = 1;
    uint64_t stacks_ = 1;
    std::vector<StackId> examples_; ///< A stack of each kind, if the scan goes by kinds.
};

} // namespace pclens
