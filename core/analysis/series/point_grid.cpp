#include "core/analysis/series/point_grid.h"

#include <algorithm>

namespace pclens {

PointGrid::PointGrid(std::vector<Cell> cells, std::vector<Row> rows)
    : cells_(std::move(cells)), rows_(std::move(rows)), due_(rows_.size())
{
    for (const Cell& cell : cells_) {
        if (rows_[cell.row].standIn == cell.row)
            due_[cell.row].push_back(cell.slice);
    }
    std::erase_if(cells_, [&](const Cell& cell) {
        return cell.slice < rows_[cell.row].first || cell.slice >= rows_[cell.row].end;
    });
}

PointGrid::PointGrid(std::span<const std::vector<Point>> rows) : due_(rows.size())
{
    for (uint32_t row = 0; row < rows.size(); ++row)
        rows_.push_back({row});
    for (uint32_t slice = 0; !rows.empty() && slice < rows.front().size(); ++slice) {
        for (uint32_t row = 0; row < rows.size(); ++row) {
            if (const Point& point = rows[row][slice]; point.value || point.isGap) {
                cells_.push_back({slice, row, point});
                due_[row].push_back(slice);
            }
        }
    }
}

std::span<const uint32_t> PointGrid::slicesOf(size_t row, size_t first, size_t end) const
{
    const Row& own = rows_[row];
    const std::vector<uint32_t>& due = due_[own.standIn];
    const auto from = std::ranges::lower_bound(due, std::max<size_t>(first, own.first));
    return {from, std::lower_bound(from, due.end(), std::min<size_t>(end, own.end))};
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
    return cell != nullptr ? cell->point : Point{.isGap = !slicesOf(row, slice, slice + 1).empty()};
}

size_t PointGrid::gapCount(size_t first) const
{
    size_t points = 0;
    for (size_t row = 0; row < rowCount(); ++row)
        points += slicesOf(row, first).size();
    const auto hasValue = [](const Cell& cell) { return cell.point.value.has_value(); };
    return points - static_cast<size_t>(std::ranges::count_if(cellsIn(first, SIZE_MAX), hasValue));
}

void PointGrid::keepRows(const std::vector<bool>& kept)
{
    std::vector<uint32_t> movedTo(rowCount());
    std::vector<Row> rows;
    for (size_t row = 0; row < rowCount(); ++row) {
        movedTo[row] = static_cast<uint32_t>(rows.size());
        if (kept[row])
            rows.push_back(rows_[row]);
    }
    for (Cell& cell : cells_)
        cell.row = movedTo[cell.row];
    rows_ = std::move(rows);
}

} // namespace pclens
