#pragma once

#include <cstdint>
#include <vector>

namespace pclens::symbols {

/// The addresses from `start` up to but not including `end`.
struct Range {
    uint64_t start = 0;
    uint64_t end = 0;

    [[nodiscard]] bool contains(uint64_t address) const { return start <= address && address < end; }
    [[nodiscard]] uint64_t size() const { return end - start; }
    /// What two overlapping ranges share.
    [[nodiscard]] Range within(Range other) const;
};

/// Gives each address the highest value among the ranges that cover it.
class RangeMap {
public:
    static constexpr uint32_t none = UINT32_MAX;

    struct Entry {
        Range range{};
        uint32_t value = none;
    };

    RangeMap() = default;
    explicit RangeMap(std::vector<Entry> entries);

    /// The value at `address` and the stretch over which it holds. A gap has the value `none`.
    [[nodiscard]] Entry at(uint64_t address) const;

private:
    std::vector<Entry> pieces_; ///< Sorted and disjoint.
};

} // namespace pclens::symbols
