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
    [[nodiscard]] static Measure ofPools(const Metric& metric);

    using FilterTest = std::function<bool(const PcFilter&)>;

    /// Returns the part that samples of `event` belong to when they pass the filters for which `passes` is true, adding
    /// it if it is new; or nothing if the metric does not count them. Where their instruction is unknown, `guesses` has
    /// the same test for each kind of instruction that it could be, in an order that is the same in every call.
    std::optional<size_t> partFor(const Metric& metric, const Event& event, EventId id, double typicalPeriod,
                                  const FilterTest& passes, std::span<const FilterTest> guesses = {});
    /// The part for samples of known instructions that the metric does not count. They tell a row that has none of a
    /// class from one of which nothing is known.
    size_t uncountedPart(const Metric& metric);
    /// Whether any of the metric's sums takes such samples.
    [[nodiscard]] static bool wouldCount(const Metric& metric, EventId event, const FilterTest& passes);
    /// Whether some samples would count otherwise if their instructions were known.
    [[nodiscard]] bool hasGuesses() const;

    /// Adds an empty part for each sum that got no sample, and between sums that got the very same ones, since a count
    /// of 0 still has an upper bound: five loads out of five samples do not show that there are only loads.
    void addEmptyParts(const Metric& metric, const Profile& profile, const IdVector<EventId, double>& typicalPeriods);

    [[nodiscard]] size_t partCount() const { return parts_.size(); }

    /// How many of the samples in `row`, which holds the sums of each part, are in any of the metric's sums.
    [[nodiscard]] uint64_t samples(std::span<const Sums> row) const;
    /// What a unit of each part adds to an additive metric.
    [[nodiscard]] std::vector<double> factors(const Metric& metric) const;

    /// With unknown instructions taken to be of no other class. That is how large a row is drawn.
    [[nodiscard]] std::optional<double> filteredValue(const Metric& metric, std::span<const Sums> row,
                                                      std::span<const Sums> total) const;
    /// The same, but nothing where it depends on instructions of which none is known.
    [[nodiscard]] std::optional<double> value(const Metric& metric, std::span<const Sums> row,
                                              std::span<const Sums> total) const;
    /// Nothing if there is no value, or if it is exact. It allows for whatever unknown instructions may be.
    [[nodiscard]] std::optional<Interval> interval(const Metric& metric, std::span<const Sums> row,
                                                   std::span<const Sums> total) const;

private:
    struct Part {
        std::vector<double> coefficients; ///< One for each of the metric's sums.
        EventId event;                    ///< None where events of one fixed period are pooled.
        double typicalPeriod;
        bool sampled;
        bool averaged = false;    ///< See Event::averaged.
        bool unknownCode = false; ///< Its samples' instructions are unknown.
        /// The coefficients under each guess at those instructions. Empty if no guess changes them.
        std::vector<std::vector<double>> guessed{};

        bool operator==(const Part&) const = default;
    };

    size_t intern(Part part);
    /// Whether the row's value depends on instructions of which none is known.
    [[nodiscard]] bool knowsNothing(std::span<const Sums> row) const;
    /// The interval with unknown instructions taken as the filters take them, or as in one guess.
    [[nodiscard]] Interval intervalUnder(std::optional<size_t> guess, const Metric& metric, std::span<const Sums> row,
                                         std::span<const Sums> total) const;
    /// The metric's sums, from the value of each part.
    void combine(const Metric& metric, std::span<const double> parts, std::vector<double>& sums,
                 std::optional<size_t> guess = std::nullopt) const;
    /// The same, where a sum without readings has no value, and one of levels is their mean.
    [[nodiscard]] std::vector<double> sumsOf(const Metric& metric, std::span<const Sums> parts) const;

    std::vector<Part> parts_;
    std::vector<size_t> distinctGuesses_;
};

} // namespace pclens
