#pragma once

// The second pass over a recording: its samples, in file order.

#include "core/formats/perf/stack_resolver.h"
#include "core/formats/perf/survey.h"

namespace pclens::perf {

/// Adds each sample to its event in `events`, which follows the attrs, and notes in `survey` what it had to skip.
void readSamples(RecordStream& stream, Survey& survey, StackResolver& resolver, std::vector<Event>& events);

} // namespace pclens::perf
