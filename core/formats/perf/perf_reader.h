#pragma once

#include "core/model/profile.h"
#include "core/support/input_file.h"
#include "core/support/progress.h"
#include "core/symbols/symbol_options.h"

namespace pclens::perf {

/// Whether a file that starts with `head` is a perf.data.
[[nodiscard]] bool isPerfData(std::string_view head);

/// Reads what is good in a perf.data, with a diagnostic for the rest. Throws Error if not even its events can be read.
/// A thread takes about `blockSize` bytes at a time. Neither that nor the number of threads changes the result.
[[nodiscard]] Profile read(const InputFile& file, const SymbolOptions& options, Progress& progress,
                           size_t blockSize = size_t{256} * 1024);

} // namespace pclens::perf
