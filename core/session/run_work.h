#pragma once

#include "core/model/code_map.h"
#include "core/support/progress.h"

namespace pclens {

/// Sets how much work `run` did: a number, or the path of the benchmark JSON that it wrote. Throws Error.
void setWork(LabelledRun& run, const std::string& numberOrPath, Progress& progress);

} // namespace pclens
