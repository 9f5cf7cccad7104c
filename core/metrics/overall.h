#pragma once

#include "core/metrics/metric.h"

#include <numeric>

namespace pclens {

/// Gives the values of metrics without filters over all of a profile, with no query.
class OverallValues {
public:
    explicit OverallValues(const Profile& profile) : profile_(profile), totals_(profile.events.size()) {}

    /// NaN if it has none.
    [[nodiscard]] double of(const Metric& metric)
    {
        std::vector<double> sums(metric.sums.size());
        for (size_t sum = 0; sum < sums.size(); ++sum) {
            for (const Source& source : metric.sums[sum])
                sums[sum] += source.coefficient * totalOf(source.event);
        }
        return evaluate(metric.formula, {sums, sums});
    }

private:
    double totalOf(EventId event)
    {
        std::optional<double>& total = totals_[event];
        if (!total) {
            const Column<double>& weights = profile_.events[event].samples.weight;
            total = weights.isConstant() ? weights[0] * static_cast<double>(weights.size())
                                         : std::accumulate(weights.values().begin(), weights.values().end(), 0.0);
        }
        return *total;
    }

    const Profile& profile_;
    IdVector<EventId, std::optional<double>> totals_;
};

} // namespace pclens
