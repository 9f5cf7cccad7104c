#pragma once

// Android's simpleperf writes a perf.data with features of its own. They hold the symbols of all that was sampled,
// since the binaries stay on the device.

#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens::perf {

/// The names that `file` has for the PCs of its `profile`; null if it has no symbols. The binaries are left pending.
[[nodiscard]] std::shared_ptr<const CodeMap> simpleperfNames(const InputFile& file, const Profile& profile);

/// "[JIT app cache]" or the like if simpleperf made `path` up for code that ART compiled; otherwise "".
[[nodiscard]] std::string jitCacheAt(std::string_view path);

} // namespace pclens::perf
