#pragma once

#include "core/symbols/module_code.h"

namespace pclens::symbols {

// Each looks up `pcs`, which all lie in one Anonymous module.

/// For a module whose path is that of a jitdump file.
[[nodiscard]] ModuleCode resolveJitDump(const Job& job, ModuleId module, std::span<const PcId> pcs);

/// For any other: the names are in /tmp/perf-PID.map, if anywhere.
[[nodiscard]] ModuleCode resolvePerfMap(const Job& job, ModuleId module, std::span<const PcId> pcs);

} // namespace pclens::symbols
