#pragma once

#include "core/stats/histogram.h"

#include <array>
#include <optional>

namespace pclens {

inline constexpr std::array<double, 6> percentileRanks{10, 50, 90, 95, 99, 99.9};

/// What there is to say about a list of values.
struct Statistics {
    size_t count = 0;
    double min = 0;
    double max = 0;
    double mean = 0;
    double median = 0;
    double deviation = 0;            ///< The population's standard deviation.
    std::optional<double> geomean{}; ///< Of the positive values.
    double first = 0;
    std::optional<double> maxWithoutFirst{};
    std::array<double, percentileRanks.size()> percentiles{};
    Histogram histogram{};
    double mode = 0; ///< See modeOf().
    size_t modeCount = 0;
    size_t expectedCount = 0; ///< What each bin would hold if all held the same.
};

/// `values` are finite and in their own order; nothing if there are none. `bins` is as for histogramOf().
[[nodiscard]] std::optional<Statistics> statisticsOf(std::vector<double> values, size_t bins = 0);

/// The same for those who keep the values in both orders. `sorted` is inOrderOfSize(values).
[[nodiscard]] std::optional<Statistics> statisticsOf(std::span<const double> values, std::span<const double> sorted,
                                                     size_t bins);

/// The centre of the first fullest bin, or the value itself if there is only one. `sorted` is not empty.
[[nodiscard]] double modeOf(const Histogram& histogram, std::span<const double> sorted);

[[nodiscard]] std::vector<double> inOrderOfSize(std::vector<double> values);

} // namespace pclens
