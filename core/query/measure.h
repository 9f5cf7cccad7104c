#pragma once

#include "core/metrics/metric.h"
#include "core/stats/interval.h"
#include "core/stats/sums.h"

#include <functional>
#include <optional>

namespace pclens {

/// How a metric's value and interval follow from sums of samples.
///
/// The metric's samples are split into parts that share none, by how each counts towards each of the formula's sums.
/// "cycles{load} / cycles" has two: the loads, which count in both sums, and the rest. Parts are independent, so shared
/// samples need no covariance of their own.
class Measure {
public:
    /// For sums that poolReadings() has made: each of the metric's sums is one exact part.
    [[nodiscard]] static Measure ofReadings(const Metric& metric);

    /// Returns the part that samples of `event` belong to when they pass the filters for which `passes` is true, adding
    /// it if it is new; or nothing if the metric does not count them.
    std::optional<size_t> partFor(const Metric& metric, const Event& event, EventId id, double typicalPeriod,
                                  const std::function<bool(const PcFilter&)>& passes);

    /// Adds an empty part for each sum that got no sample, and between sums that got the very same ones, since a count
    /// of 0 still has an upper bound: five loads out of five samples do not show that there are only loads.
    void addEmptyParts(const Metric& metric, const Profile& profile, const IdVector<EventId, double>& typicalPeriods);

    [[nodiscard]] size_t partCount() const { return parts_.size(); }

    /// `row` and `total` hold the sums of each part.
    [[nodiscard]] std::optional<double> value(const Metric& metric, std::span<const Sums> row,
                                              std::span<const Sums> total) const;
    /// Nothing if there is no value, or if it is exact.
    [[nodiscard]] std::optional<Interval> interval(const Metric& metric, std::span<const Sums> row,
                                                   std::span<const Sums> total) const;

private:
    struct Part {
        std::vector<double> coefficients; ///< One for each of the metric's sums.
        EventId event;                    ///< None where events of one fixed period are pooled.
        double typicalPeriod;
        bool sampled;

        bool operator==(const Part&) const = default;
    };

    /// The metric's sums, from the value of each part.
    void combine(const Metric& metric, std::span<const double> parts, std::vector<double>& sums) const;
    /// The same, where a sum without readings has no value.
    [[nodiscard]] std::vector<double> sumsOf(const Metric& metric, std::span<const Sums> parts) const;

    std::vector<Part> parts_;
};

} // namespace pclens
