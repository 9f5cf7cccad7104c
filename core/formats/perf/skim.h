#pragma once

// The first pass through the bulk of a recording, on all cores.
//
// Only the record before it says where a record starts. So each thread guesses where the first one of its piece does,
// and if the piece before turns out to end elsewhere, the piece is read again from there.

#include "core/formats/perf/attr.h"
#include "core/formats/perf/record_stream.h"

#include <functional>

namespace pclens::perf {

/// A run of whole, uncompressed records, without its samples.
struct Skimmed {
    struct Place {
        uint64_t offset = 0; ///< In the file.
        uint64_t index = 0;  ///< Among the run's records.
    };

    Section bytes{};
    uint64_t recordCount = 0;
    std::vector<uint64_t> sampleCounts{}; ///< By attr.
    std::string others{};                 ///< The records that are not samples.
    std::vector<Place> places{};          ///< Of each of those.
};

/// Hands `use` runs of about `blockSize` bytes, in order, from the record at the start of `data` up to the first that
/// takes a RecordStream: one that is compressed, damaged or has a payload. Returns the offset at which it stopped.
uint64_t skim(const InputFile& file, Section data, std::endian order, const AttrTable& attrs, size_t blockSize,
              const std::function<void(const Skimmed&)>& use);

} // namespace pclens::perf
