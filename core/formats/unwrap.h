#pragma once

#include "core/model/diagnostics.h"
#include "core/support/input_file.h"

namespace pclens {

/// The most that a compressed input of this size may unpack to.
[[nodiscard]] constexpr uint64_t largestUnpacked(uint64_t size)
{
    return 500 * size + (uint64_t{1} << 30U);
}

/// Takes off gzip or zstd compression, turns text that has a byte order mark into plain UTF-8, and lone CRs into LFs.
/// What is good of a stream that breaks off is kept, with a diagnostic; a damaged one throws Error.
[[nodiscard]] InputFile unwrap(InputFile file, Diagnostics& diagnostics, Progress& progress);

} // namespace pclens
