#pragma once

// Which threads use which bytes of a cache line, and whether they need to share it.

#include "core/query/query.h"
#include "core/support/progress.h"

namespace pclens {

/// What some memory samples did.
struct AccessCounts {
    uint64_t samples = 0;
    uint64_t reads = 0;
    uint64_t writes = 0;
    uint64_t contended = 0; ///< Found the line modified in another core's cache.
    uint64_t timed = 0;     ///< Had a latency.
    double latency = 0;     ///< The sum of those.

    void add(const AccessCounts& others);
};

enum class Sharing : uint8_t {
    None,    ///< No access found the line in another core's cache.
    Unclear, ///< Some did, but the samples do not show who wrote what.
    True,    ///< Another thread writes the same bytes.
    False,   ///< Other threads write only other bytes.
};

/// The accesses of one thread to one offset, from one instruction.
struct LineUse {
    uint32_t offset = 0;
    std::string data{};
    ThreadId thread{};
    StackId stack{}; ///< Of one of them.
    Site site{};
    AccessCounts counts{};
    Sharing sharing = Sharing::None;
};

/// One cache line of one process.
struct SharedLine {
    uint32_t value = 0; ///< As KeyValue::index, for Key::CacheLine.
    size_t threads = 0;
    AccessCounts counts{};
    Sharing sharing = Sharing::None; ///< Of most of its contended accesses.
    std::vector<LineUse> uses{};     ///< By offset and thread.

    /// The names of its data, in the order of their offsets.
    [[nodiscard]] std::vector<std::string> names() const;
};

/// The memory samples of a scope.
struct SharedLines {
    Dataset dataset;
    AccessCounts total{};
    std::vector<SharedLine> lines{}; ///< The most contended first, and then the most used. At most 1,000.
};

/// Whether samples say where they read and wrote.
[[nodiscard]] bool feedsSharing(const Dataset& dataset);

/// Accesses outside `scope` are not listed, but still tell false sharing from true.
[[nodiscard]] SharedLines sharedLinesOf(const Dataset& dataset, const Scope& scope, const Progress& progress);

} // namespace pclens
