#pragma once

#include "core/analysis/timeline.h"
#include "core/present/plot.h"

namespace pclens {

/// A stretch of time that the user has written a note on.
struct TimeNote {
    Interval time{}; ///< In nanoseconds from the first sample.
    std::vector<Message> lines{};
};

/// Says what a bar of the full height stands for.
[[nodiscard]] Message fullHeightOf(const Timeline& timeline);

/// A row of bars for each track. The items are the indices of the table's rows: a track's on its name, and a slice's on
/// its bar. Those of the `notes` follow them.
[[nodiscard]] Plot timelinePlot(const std::shared_ptr<const Timeline>& timeline, std::vector<TimeNote> notes = {});

} // namespace pclens
