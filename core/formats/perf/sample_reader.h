#pragma once

// The second pass over a recording: its samples, in file order.

#include "core/formats/perf/io_metrics.h"
#include "core/formats/perf/off_cpu.h"
#include "core/formats/perf/user_stacks.h"

namespace pclens::perf {

/// What is worked out from the fields after a sample's call chain.
struct Analyses {
    UserStacks userStacks;
    OffCpu offCpu;
    IoMetrics io;
};

/// Adds each sample to its event in `events`, which follows the attrs, and notes in `survey` what it had to skip.
void readSamples(RecordStream& stream, Survey& survey, StackResolver& resolver, Analyses& analyses,
                 std::vector<Event>& events);

} // namespace pclens::perf
