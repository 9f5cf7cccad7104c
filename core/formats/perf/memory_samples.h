#pragma once

#include "core/formats/perf/history.h"
#include "core/formats/perf/sample_tail.h"

namespace pclens::perf {

/// What a sample says of the memory that its instruction used.
struct SampledAccess {
    AttrId attr{};
    SpaceId space{};
    size_t sample = 0; ///< Its place among those of its event.
    Moment moment = 0;
    uint64_t address = 0; ///< 0 if it is unknown, like the next two.
    uint64_t source = 0;
    uint64_t latency = 0;
};

/// Whether the attr's samples can tell of memory. perf asks every event for that when it dumps stacks.
[[nodiscard]] bool mayAccessMemory(const Attr& attr);

/// Its address, source and latency; or nothing if the sample has none of them.
[[nodiscard]] std::optional<SampledAccess> accessOf(const Record& record, const Attr& attr, const SampleTail& tail);

/// Gives events the columns level, data and cache-line, and works out access-latency.
class MemorySamples {
public:
    /// In file order.
    void add(const SampledAccess& access) { accesses_.push_back(access); }
    /// `events` follow the attrs. Returns access-latency, which has no samples if none had a latency.
    [[nodiscard]] Event finish(const History& history, const SymbolOptions& options, std::vector<Event>& events,
                               Profile& profile, const Progress& progress) &&;

private:
    std::vector<SampledAccess> accesses_;
};

} // namespace pclens::perf
