#pragma once

#include "core/model/diagnostics.h"
#include "core/support/input_file.h"

namespace pclens {

/// The most that a compressed input may unpack to: this many times its size, and 1 GiB more.
inline constexpr uint64_t maxCompressionRatio = 500;

/// Takes off gzip or zstd compression, turns text that has a byte order mark into plain UTF-8, and lone CRs into LFs.
/// What is good of a stream that breaks off is kept, with a diagnostic; a damaged one throws Error.
[[nodiscard]] InputFile unwrap(InputFile file, Diagnostics& diagnostics, Progress& progress);

} // namespace pclens
