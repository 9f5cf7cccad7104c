#include "core/analysis/series/point_grid.h"

#include <algorithm>
#include <numeric>

namespace pclens {

PointGrid::PointGrid(std::vector<Cell> cells, std::vector<uint32_t> standIns)
    : cells_(std::move(cells)), standIns_(std::move(standIns))
{
}

PointGrid::PointGrid(std::span<const std::vector<Point>> rows) : standIns_(rows.size())
{
    std::iota(standIns_.begin(), standIns_.end(), 0U);
    for (uint32_t slice = 0; !rows.empty() && slice < rows.front().size(); ++slice) {
        for (uint32_t row = 0; row < rows.size(); ++row) {
            if (const Point& point = rows[row][slice]; point.value || point.isGap)
                cells_.push_back({slice, row, point});
        }
    }
}

std::span<const PointGrid::Cell> PointGrid::cellsIn(size_t first, size_t end) const
{
    return {std::ranges::lower_bound(cells_, first, {}, &Cell::slice),
            std::ranges::lower_bound(cells_, end, {}, &Cell::slice)};
}

const PointGrid::Cell* PointGrid::cellAt(size_t row, size_t slice) const
{
    const auto placeOf = [](const Cell& cell) { return std::pair<size_t, size_t>(cell.slice, cell.row); };
    const auto found = std::ranges::lower_bound(cells_, std::pair(slice, row), {}, placeOf);
    return found != cells_.end() && found->slice == slice && found->row == row ? &*found : nullptr;
}

Point PointGrid::at(size_t row, size_t slice) const
{
    const Cell* cell = cellAt(row, slice);
    return cell != nullptr ? cell->point : Point{.isGap = cellAt(standIns_[row], slice) != nullptr};
}

size_t PointGrid::gapCount(size_t first) const
{
    std::vector<size_t> rowsByStandIn(rowCount());
    for (const uint32_t standIn : standIns_)
        ++rowsByStandIn[standIn];
    size_t points = 0;
    size_t values = 0;
    for (const Cell& cell : cellsIn(first, SIZE_MAX)) {
        points += rowsByStandIn[cell.row];
        values += cell.point.value ? 1 : 0;
    }
    return points - values;
}

std::vector<bool> PointGrid::rowsInUse() const
{
    std::vector<bool> inUse(rowCount());
    for (const Cell& cell : cells_)
        inUse[cell.row] = true;
    for (size_t row = 0; row < rowCount(); ++row)
        inUse[row] = inUse[standIns_[row]];
    return inUse;
}

void PointGrid::keepRows(const std::vector<bool>& kept)
{
    std::vector<uint32_t> movedTo(rowCount());
    std::vector<uint32_t> standIns;
    for (size_t row = 0; row < rowCount(); ++row) {
        movedTo[row] = static_cast<uint32_t>(standIns.size());
        if (kept[row])
            standIns.push_back(kept[standIns_[row]] ? standIns_[row] : static_cast<uint32_t>(row));
    }
    for (uint32_t& standIn : standIns)
        standIn = movedTo[standIn];
    for (Cell& cell : cells_)
        cell.row = movedTo[cell.row];
    standIns_ = std::move(standIns);
}

} // namespace pclens
