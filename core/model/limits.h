#pragma once

// What no input of any format may exceed. Each is far above real use; docs/formats.md lists them with the readers' own.

#include "core/model/code_map.h"

namespace pclens {

/// In frames, those of inlined functions included.
inline constexpr size_t maxStackDepth = 1'000'000;
/// In bytes.
inline constexpr size_t maxNameLength = size_t{16} << 20U;

/// Pruning or balancing inclusive cost takes memory for each function on each distinct sampled stack.
inline constexpr uint64_t maxThreadCostFrames = 1'000'000'000;

/// Throws an Error about `file` if `dataset`, which may still lack its code map, is past a limit.
void checkLimits(const Dataset& dataset, const std::string& file);

} // namespace pclens
