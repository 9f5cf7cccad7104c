#pragma once

#include "core/model/profile.h"

#include <string_view>
#include <vector>

namespace pclens {

/// Raw metrics, in file order.
using MetricSet = std::vector<EventId>;

/// Returns the raw metrics that `glob` selects.
[[nodiscard]] MetricSet select(const Profile& profile, std::string_view glob);

/// Whether two events that are no copies count some of the same occurrences, as cycles and cycles:u do.
[[nodiscard]] bool overlap(const Event& first, const Event& second);

/// Splits a set into lists of copies.
[[nodiscard]] std::vector<MetricSet> byCopies(const Profile& profile, const MetricSet& set);

/// "[a]+[b]". Copies of one event appear as "mean([a], [a])".
[[nodiscard]] std::string nativeName(const Profile& profile, const MetricSet& set);

/// How a formula names `event` and nothing else but its copies: as shortly as it can, in quotes if need be.
[[nodiscard]] std::string referenceTo(const Profile& profile, EventId event);

struct PeriodCheck {
    enum class Result : uint8_t { Uniform, Mixed, Variable, Empty, None };

    Result result = Result::Empty;
    double min = 0;
    double max = 0;

    /// "uniform", "mixed", "variable", "empty" or "none".
    [[nodiscard]] std::string_view word() const;
};

[[nodiscard]] PeriodCheck checkPeriods(const Profile& profile, const MetricSet& set);

} // namespace pclens
