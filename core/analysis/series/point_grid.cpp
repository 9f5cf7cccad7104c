#include "core/analysis/series/point_grid.h"

#include <algorithm>

namespace pclens {
namespace {

template <class Cell>
std::span<const Cell> inSlices(const std::vector<Cell>& cells, size_t first, size_t end)
{
    return {std::ranges::lower_bound(cells, first, {}, &Cell::slice),
            std::ranges::lower_bound(cells, end, {}, &Cell::slice)};
}

/// Null if there is none.
template <class Cell>
const Point* pointIn(const std::vector<Cell>& cells, size_t row, size_t slice)
{
    const auto placeOf = [](const Cell& cell) { return std::pair<size_t, size_t>(cell.slice, cell.row); };
    const auto found = std::ranges::lower_bound(cells, std::pair(slice, row), {}, placeOf);
    return found != cells.end() && found->slice == slice && found->row == row ? &found->point : nullptr;
}

} // namespace

PointGrid::PointGrid(std::vector<Cell> cells, std::vector<Row> rows, std::span<const Cell> asleep)
    : cells_(std::move(cells)), rows_(std::move(rows)), due_(rows_.size())
{
    for (const Cell& cell : cells_) {
        if (rows_[cell.row].standIn == cell.row)
            due_[cell.row].push_back(cell.slice);
    }
    std::erase_if(cells_, [&](const Cell& cell) {
        return cell.slice < rows_[cell.row].first || cell.slice >= rows_[cell.row].end;
    });
    addSleeps(asleep);
}

void PointGrid::addSleeps(std::span<const Cell> asleep)
{
    // By stand-in and slice.
    std::vector<std::pair<uint32_t, uint32_t>> births;
    std::vector<std::pair<uint32_t, uint32_t>> deaths;
    for (const Row& row : rows_) {
        births.emplace_back(row.standIn, row.first);
        deaths.emplace_back(row.standIn, row.end);
    }
    std::ranges::sort(births);
    std::ranges::sort(deaths);
    for (const Cell& cell : asleep) {
        if (!cell.point.value)
            continue;
        const auto soFar = [&](const auto& all) {
            return std::ranges::upper_bound(all, std::pair(cell.row, cell.slice)) - all.begin();
        };
        const auto isOwn = [&](const Cell& other) { return rows_[other.row].standIn == cell.row; };
        const ptrdiff_t count =
            soFar(births) - soFar(deaths) - std::ranges::count_if(cellsIn(cell.slice, cell.slice + 1), isOwn);
        if (count > 0)
            sleeps_.push_back({cell, static_cast<size_t>(count)});
    }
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
    return inSlices(cells_, first, end);
}

std::span<const PointGrid::Sleep> PointGrid::sleepsIn(size_t first, size_t end) const
{
    return inSlices(sleeps_, first, end);
}

Point PointGrid::at(size_t row, size_t slice) const
{
    if (const Point* own = pointIn(cells_, row, slice))
        return *own;
    if (slicesOf(row, slice, slice + 1).empty())
        return {};
    const Point* asleep = pointIn(sleeps_, rows_[row].standIn, slice);
    return asleep != nullptr ? *asleep : Point{.isGap = true};
}

size_t PointGrid::gapCount(size_t first) const
{
    size_t points = 0;
    for (size_t row = 0; row < rowCount(); ++row)
        points += slicesOf(row, first).size();
    for (const Sleep& sleep : sleepsIn(first))
        points -= sleep.rowCount;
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
