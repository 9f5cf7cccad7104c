#pragma once

#include "app/cli/options.h"
#include "core/record/perf_command.h"

namespace pclens::cli {

/// Throws Error for a metric, an event or a set that cannot be planned.
[[nodiscard]] RecordRequest recordRequestFrom(const Options& options);

} // namespace pclens::cli
