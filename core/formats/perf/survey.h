#pragma once

// The first pass over a recording: everything but the contents of its samples.

#include "core/formats/perf/features.h"
#include "core/formats/perf/side_band.h"

#include <list>

namespace pclens::perf {

/// Where a record is.
struct FilePlace {
    size_t part = 0; ///< See Survey::parts.
    uint64_t offset = 0;

    auto operator<=>(const FilePlace&) const = default;
};

/// Counts the records that could not be decoded.
struct Damage {
    uint64_t count = 0;
    FilePlace first{std::numeric_limits<size_t>::max()};

    void add(FilePlace place) { add(Damage{1, place}); }

    void add(const Damage& others)
    {
        count += others.count;
        first = std::min(first, others.first);
    }
};

/// A block that can be read straight from its file.
struct StoredBlock {
    size_t part = 0;
    Section bytes{};
    uint64_t recordsBefore = 0;
};

/// A file with records.
struct Part {
    const InputFile* file = nullptr;
    FileHeader header{};
};

/// For how long a counter was switched on, and for how much of that the processor had room for it.
struct CounterTimes {
    uint64_t enabled = 0;
    uint64_t running = 0;
};

/// The kernel paused a counter, or let it go on.
struct Throttle {
    uint64_t time = 0;
    uint64_t id = 0;
    uint64_t stream = 0; ///< Tells apart the counters that threads inherited under one id.
    bool ends = false;
};

struct Survey {
    AttrTable attrs;
    Features features;
    std::vector<Part> parts;            ///< The file with the header, and then the others of a folder.
    std::list<InputFile> folderFiles;   ///< Those others.
    std::vector<SideRecord> sideBand;   ///< Sorted by moment.
    std::vector<uint64_t> sampleCounts; ///< Of sample records, for each attr.
    std::vector<StoredBlock> blocks;    ///< All of the data, unless some is compressed.
    std::vector<Throttle> throttles;
    /// By a counter's id, whether it follows a thread rather than all that runs on a CPU. Old recordings do not say.
    FlatMap<uint64_t, bool> followsThread;
    /// By a counter's id and a thread's, as they stood when the thread ended (perf record -s).
    std::map<std::pair<uint64_t, int32_t>, CounterTimes> finalTimes;
    bool compressed = false;
    bool hasSwitches = false;
    Damage damage;
    Diagnostics diagnostics;
};

/// Throws Error if the file has no readable event.
[[nodiscard]] Survey survey(const InputFile& file, const FileHeader& header, size_t blockSize, Progress& progress);

} // namespace pclens::perf
