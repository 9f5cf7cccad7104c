#pragma once

// perf record --threads makes a folder. Its file "data" has the header, and "data.0", "data.1" and so on have the
// records of one buffer each.

#include "core/model/diagnostics.h"

namespace pclens::perf {

/// The folder whose header is at `path`, or else `path` itself.
[[nodiscard]] std::string folderOfHeader(const std::string& path);

/// The paths of the files with records, in order. Adds a diagnostic if some are missing.
[[nodiscard]] std::vector<std::string> filesBeside(const std::string& header, Diagnostics& diagnostics);

} // namespace pclens::perf
