#pragma once

#include "core/model/capabilities.h"
#include "core/model/code_map.h"
#include "core/query/query.h"

namespace pclens {

/// Which questions an input can answer.
struct Contents : Capabilities {
    enum class Kind : uint8_t {
        Samples,
        Counts,   ///< Exact, and by place in the code, as a simulator gives them.
        Timings,  ///< See Profile::holdsTimings.
        Readings, ///< See Profile::hasReadings().
    };

    Kind kind = Kind::Samples;
    bool stacks = false;
    bool modules = false;
    bool lines = false;
    bool addresses = false;
    bool instructions = false;
    bool threads = false;
    bool processes = false;
    bool sources = false; ///< Several of them.
    bool labels = false;
    bool cpus = false;
    bool time = false;
    std::map<Key, Presence> presences{};

    /// Whether it is about places in a program's code.
    [[nodiscard]] bool isOfCode() const { return kind == Kind::Samples || kind == Kind::Counts; }
    /// Whether rows of `key` would say more than "[unknown]", or than the name of the only file.
    [[nodiscard]] bool has(Key key) const;
};

[[nodiscard]] Contents::Kind kindOf(const Profile& profile);

/// It looks at each distinct PC, but at no sample.
[[nodiscard]] Contents contentsOf(const Dataset& dataset);

/// Says that there is nothing to group or filter by `key`, and what would have it. For when Contents::has() is false.
[[nodiscard]] Diagnostic lackOf(const Contents& contents, Key key);
[[nodiscard]] Diagnostic lackOfStacks(const Contents& contents);

/// Whether some of the metric's samples weigh less than nothing, as in the difference of two profiles.
[[nodiscard]] bool hasNegativeSamples(const Profile& profile, const Metric& metric);

} // namespace pclens
