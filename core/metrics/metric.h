#pragma once

#include "core/metrics/formula.h"
#include "core/metrics/metric_set.h"

namespace pclens {

/// The samples of one event that pass a filter, times a coefficient.
struct Source {
    EventId event{};
    PcFilter filter{};
    double coefficient = 1;
};

/// One metric filter of a metric, and what it selected.
struct SetUse {
    std::string text; ///< As written.
    MetricSet events{};
    PcFilter filter{};
};

/// A raw or derived metric, bound to the events of one profile.
struct Metric {
    std::string name;
    std::string expression{}; ///< "" for a raw metric.
    std::string nativeName{};
    std::string unit{};
    std::string description{}; ///< Of a built-in metric, in English.
    Formula formula{};
    /// What Formula::sum numbers. One without sources is an empty set, and has no value.
    std::vector<std::vector<Source>> sums{};
    std::vector<SetUse> sets{};
    PeriodCheck period{};
    bool additive = true;  ///< Its rows add up to its total.
    bool fraction = false; ///< It reads best as a percentage.
    bool higherIsBetter = false;
    Diagnostics diagnostics{};
    bool absentIsZero = true; ///< See Capabilities.

    /// Every event that it uses, in file order.
    [[nodiscard]] MetricSet events() const;
    [[nodiscard]] bool hasValue() const { return period.result != PeriodCheck::Result::Empty; }
    void collectTerms(std::vector<Term>& terms) const;
};

/// The identity mapping: an event as it is.
[[nodiscard]] Metric rawMetric(const Profile& profile, EventId event);
[[nodiscard]] std::vector<Metric> rawMetrics(const Profile& profile);

/// Binds an expression in which every word is a metric filter. Catalog::metric() also knows other metrics' names.
[[nodiscard]] Metric bind(const Profile& profile, const std::string& name, const Expression& expression);

/// The same metric on the samples that pass `filter`.
[[nodiscard]] Metric filtered(Metric metric, const PcFilter& filter);

/// The most that a metric can truly be. The quotient behind a built-in miss rate may come out above 1 where its events
/// have few samples, were counted at different times, or do not cover quite the same accesses.
[[nodiscard]] double ceilingOf(const Metric& metric);

} // namespace pclens
