#pragma once

// A recorder writes one CPU's samples after another's, so neighbours mostly share their thread and CPU and lie close in
// time. A list of such runs spares a scan the reading of those three columns, which are most of the bytes.

#include "core/model/profile.h"

namespace pclens {

struct SampleRun {
    size_t end = 0; ///< It starts where the one before it ends.
    ThreadId thread{};
    int32_t cpu = noCpu;
    uint64_t earliest = noTime;
    uint64_t latest = noTime;
};

/// None if they would be too short to be worth their memory.
[[nodiscard]] std::vector<SampleRun> runsOf(const Samples& samples);

} // namespace pclens
