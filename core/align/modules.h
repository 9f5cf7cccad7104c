#pragma once

// Making the code of different builds alike, before anything is counted.

#include "core/metrics/pc_filter.h"
#include "core/model/code_map.h"

#include <map>

namespace pclens {

/// From what one run calls each module to what the first run that has it does.
using ModuleNames = std::map<std::string, std::string>;

/// Finds the modules that are the same in `runs`: by name, then by name without version, then by their functions, and
/// last by being the program that ran.
[[nodiscard]] std::vector<ModuleNames> commonModuleNames(const std::vector<Dataset>& runs);

/// `filter` for one of the runs: it takes a module by its name in any run.
[[nodiscard]] PcFilter filterForRun(PcFilter filter, const std::vector<ModuleNames>& names, size_t run);

/// Whether a thread or process called `task` is named after `module`. The kernel cuts such names short.
[[nodiscard]] bool isNamedAfter(std::string_view task, std::string_view module);

} // namespace pclens
