#pragma once

// The first pass over a recording: everything but the contents of its samples.

#include "core/formats/perf/features.h"
#include "core/formats/perf/side_band.h"

namespace pclens::perf {

/// Counts the records that could not be decoded.
struct Damage {
    uint64_t count = 0;
    uint64_t firstOffset = std::numeric_limits<uint64_t>::max();

    void add(uint64_t offset)
    {
        ++count;
        firstOffset = std::min(firstOffset, offset);
    }

    void add(const Damage& others)
    {
        count += others.count;
        firstOffset = std::min(firstOffset, others.firstOffset);
    }
};

/// A block that can be read straight from the file.
struct StoredBlock {
    Section bytes{};
    uint64_t recordsBefore = 0;
};

struct Survey {
    AttrTable attrs;
    Features features;
    std::vector<SideRecord> sideBand;   ///< Sorted by moment.
    std::vector<uint64_t> sampleCounts; ///< Of sample records, for each attr.
    std::vector<StoredBlock> blocks;    ///< All of the data, unless some is compressed.
    bool compressed = false;
    bool hasSwitches = false;
    Damage damage;
    Diagnostics diagnostics;
};

/// Throws Error if the file has no readable event.
[[nodiscard]] Survey survey(const InputFile& file, const FileHeader& header, size_t blockSize, Progress& progress);

} // namespace pclens::perf
