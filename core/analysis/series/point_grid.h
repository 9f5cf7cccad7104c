#pragma once

#include "core/stats/interval.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pclens {

/// One value of a series, and how far it can be trusted.
struct Point {
    std::optional<double> value{};
    std::optional<Interval> interval{};
    float running = 1;     ///< The least share of the time for which its events were counted.
    bool doubtful = false; ///< It is badly multiplexed, or rests on few samples.
    bool isGap = false;    ///< It should have a value, and has none.
};

/// Points by row and slice. With threads that mostly sleep nearly all are alike, so those are not kept one by one:
/// within its life, a row sleeps wherever it has no cell and its stand-in was given one.
class PointGrid {
public:
    /// It has a value or is a gap.
    struct Cell {
        uint32_t slice = 0;
        uint32_t row = 0;
        Point point{};
    };

    struct Row {
        uint32_t standIn = 0; ///< May be the row itself.
        /// Its life: the slices from `first` up to `end`, among which are all that it has values in.
        uint32_t first = 0;
        uint32_t end = UINT32_MAX;
    };

    /// The value of the rows that sleep in a slice and have `row` as their stand-in.
    struct Sleep : Cell {
        size_t rowCount = 0;
    };

    PointGrid() = default;
    /// `asleep` has the points of the stand-ins, had they slept. Both are sorted by slice, then by row.
    PointGrid(std::vector<Cell> cells, std::vector<Row> rows, std::span<const Cell> asleep);
    /// From a point for each slice of each row.
    explicit PointGrid(std::span<const std::vector<Point>> rows);

    [[nodiscard]] size_t rowCount() const { return rows_.size(); }
    /// The slices from `first` up to `end` in which the row has a value or a gap.
    [[nodiscard]] std::span<const uint32_t> slicesOf(size_t row, size_t first = 0, size_t end = SIZE_MAX) const;
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
    /// Those of the slices from `first` up to `end`.
    [[nodiscard]] std::span<const Cell> cellsIn(size_t first, size_t end) const;
    /// In the slices from `first` up to `end`. A row that sleeps and has none is a gap, as for a ratio of counts.
    [[nodiscard]] std::span<const Sleep> sleepsIn(size_t first = 0, size_t end = SIZE_MAX) const;
    [[nodiscard]] Point at(size_t row, size_t slice) const;
    /// In the slices from `first` on, with or without a cell.
    [[nodiscard]] size_t gapCount(size_t first = 0) const;

    /// `kept` has at least the rows with a value or a gap.
    void keepRows(const std::vector<bool>& kept);

private:
    void addSleeps(std::span<const Cell> asleep);

    std::vector<Cell> cells_;
    std::vector<Sleep> sleeps_;
    std::vector<Row> rows_;
    std::vector<std::vector<uint32_t>> due_; ///< By Row::standIn, the slices in which it was given a cell.
};

} // namespace pclens
