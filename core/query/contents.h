#pragma once

#include "core/model/capabilities.h"
#include "core/model/code_map.h"
#include "core/query/query.h"

namespace pclens {

/// Which questions an input can answer.
struct Contents : Capabilities {
    bool stacks = false;
    std::map<Key, Presence> presences{};

    /// Whether rows of `key` would say more than "[unknown]", or than the name of the only file.
    [[nodiscard]] bool has(Key key) const;
};

/// It looks at each distinct PC, but at no sample.
[[nodiscard]] Contents contentsOf(const Dataset& dataset);

/// Says that there is nothing to group or filter by `key`, and what would have it. For when Contents::has() is false.
[[nodiscard]] Diagnostic lackOf(const Contents& contents, Key key);
[[nodiscard]] Diagnostic lackOfStacks(const Contents& contents);

/// Whether the metric's samples have values of `key`. Only those of some events have a branch or a data address.
[[nodiscard]] bool hasRowsOf(const Profile& profile, const Metric& metric, Key key);

/// Whether some of the metric's samples weigh less than nothing, as in the difference of two profiles.
[[nodiscard]] bool hasNegativeSamples(const Profile& profile, const Metric& metric);

} // namespace pclens
