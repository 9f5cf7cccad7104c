#pragma once

#include "core/analysis/series/value_series.h"

namespace pclens {

/// What some consecutive values span.
struct Extent {
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();
    double leastPositive = std::numeric_limits<double>::infinity();
    double mean = 0;
    size_t count = 0;

    void add(const Extent& other);
};

/// A series, prepared so that drawing any part of it takes time in proportion to the pixels rather than the values.
class IndexedValues {
public:
    /// Takes as long as sorting them.
    explicit IndexedValues(std::shared_ptr<const ValueSeries> series);

    [[nodiscard]] const ValueSeries& series() const { return *series_; }
    [[nodiscard]] std::span<const double> inRunOrder() const { return series_->values; }
    /// With `positive`, only those that a logarithmic axis can show.
    [[nodiscard]] std::span<const double> sorted(bool positive = false) const;

    /// Of the values from `first` up to `end`, in the order of the run.
    [[nodiscard]] Extent extentOf(size_t first, size_t end) const;

private:
    std::shared_ptr<const ValueSeries> series_;
    std::vector<double> sorted_;
    std::vector<Extent> blocks_;
};

} // namespace pclens
