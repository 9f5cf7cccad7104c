#pragma once

// The second pass over a recording: its samples, decoded on all cores and stored in file order.

#include "core/formats/perf/block_source.h"
#include "core/formats/perf/sample_store.h"

namespace pclens::perf {

void readSamples(BlockSource& blocks, const Survey& survey, const History& history, symbols::UnwindRules& rules,
                 ProfileIds& ids, SampleStore& store);

} // namespace pclens::perf
