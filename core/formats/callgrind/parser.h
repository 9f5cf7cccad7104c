#pragma once

#include "core/formats/callgrind/call_graph.h"
#include "core/model/dataset_builder.h"
#include "core/support/input_file.h"

namespace pclens::callgrind {

/// Returns a graph for each thread, and adds events, threads, names and diagnostics to `builder`. No sum of one event's
/// costs overflows.
[[nodiscard]] std::vector<CallGraph> parse(const InputFile& file, DatasetBuilder& builder, Progress& progress);

} // namespace pclens::callgrind
