#pragma once

// On a hybrid CPU an event may exist on only some kinds of core. A ratio or a difference with it must then leave the
// other kinds out of its other events too.

#include "core/metrics/expression.h"
#include "core/metrics/metric_set.h"

#include <set>

namespace pclens {

class SharedCoreKinds {
public:
    SharedCoreKinds(const Profile& profile, const Expression& formula);

    /// The events of one metric filter of the formula, on the kinds of core that have all the formula's events.
    [[nodiscard]] MetricSet select(const std::string& filter) const;

    /// The PMUs of those kinds; none unless others are left out.
    [[nodiscard]] const std::set<std::string>& kept() const { return kept_; }

private:
    const Profile& profile_;
    std::set<std::string> kept_;
};

} // namespace pclens
