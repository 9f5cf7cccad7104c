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

/// Points by row and slice. With threads that come and go nearly all are gaps, so those are not kept one by one: a row
/// has a gap wherever it has no cell and its stand-in has one.
class PointGrid {
public:
    /// It has a value or is a gap.
    struct Cell {
        uint32_t slice = 0;
        uint32_t row = 0;
        Point point{};
    };

    PointGrid() = default;
    /// `cells` are sorted by slice, then by row. `standIns` has one for each row, which may be that row.
    PointGrid(std::vector<Cell> cells, std::vector<uint32_t> standIns);
    /// From a point for each slice of each row.
    explicit PointGrid(std::span<const std::vector<Point>> rows);

    [[nodiscard]] size_t rowCount() const { return standIns_.size(); }
    [[nodiscard]] uint32_t standInOf(size_t row) const { return standIns_[row]; }
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
    /// Those of the slices from `first` up to `end`.
    [[nodiscard]] std::span<const Cell> cellsIn(size_t first, size_t end) const;
    /// Null if there is none.
    [[nodiscard]] const Cell* cellAt(size_t row, size_t slice) const;
    [[nodiscard]] Point at(size_t row, size_t slice) const;
    /// In the slices from `first` on, with or without a cell.
    [[nodiscard]] size_t gapCount(size_t first = 0) const;

    /// For each row, whether it has any value or gap.
    [[nodiscard]] std::vector<bool> rowsInUse() const;
    /// `kept` has at least those that are in use.
    void keepRows(const std::vector<bool>& kept);

private:
    std::vector<Cell> cells_;
    std::vector<uint32_t> standIns_;
};

} // namespace pclens
