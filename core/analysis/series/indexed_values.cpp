#include "core/analysis/series/indexed_values.h"

#include <cmath>

namespace pclens {
namespace {

constexpr size_t blockSize = 256;

Extent scanned(std::span<const double> values)
{
    Extent extent;
    extent.count = values.size();
    const double weight = 1 / static_cast<double>(std::max<size_t>(values.size(), 1));
    for (const double value : values) {
        extent.min = std::min(extent.min, value);
        extent.max = std::max(extent.max, value);
        extent.leastPositive = value > 0 ? std::min(extent.leastPositive, value) : extent.leastPositive;
        extent.mean += value * weight;
    }
    return extent;
}

} // namespace

void Extent::add(const Extent& other)
{
    if (other.count == 0)
        return;
    min = std::min(min, other.min);
    max = std::max(max, other.max);
    leastPositive = std::min(leastPositive, other.leastPositive);
    count += other.count;
    mean = std::lerp(mean, other.mean, static_cast<double>(other.count) / static_cast<double>(count));
}

IndexedValues::IndexedValues(std::shared_ptr<const ValueSeries> series)
    : series_(std::move(series)), sorted_(inOrderOfSize(series_->values))
{
    for (size_t first = 0; first + blockSize <= sorted_.size(); first += blockSize)
        blocks_.push_back(scanned(inRunOrder().subspan(first, blockSize)));
}

std::span<const double> IndexedValues::sorted(bool positive) const
{
    return {positive ? std::ranges::upper_bound(sorted_, 0.0) : sorted_.begin(), sorted_.end()};
}

Extent IndexedValues::extentOf(size_t first, size_t end) const
{
    end = std::min(end, sorted_.size());
    Extent extent;
    while (first < end) {
        const size_t next = std::min(end, (first / blockSize + 1) * blockSize);
        extent.add(next - first == blockSize ? blocks_[first / blockSize]
                                             : scanned(inRunOrder().subspan(first, next - first)));
        first = next;
    }
    return extent;
}

} // namespace pclens
