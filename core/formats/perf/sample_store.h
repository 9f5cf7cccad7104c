#pragma once

#include "core/formats/perf/io_metrics.h"
#include "core/formats/perf/off_cpu.h"
#include "core/formats/perf/user_stacks.h"

namespace pclens::perf {

/// The samples that were skipped or are in doubt.
struct SampleFaults {
    Damage damage{};
    uint64_t unknownIds = 0;
    std::map<uint16_t, uint64_t> cutChains{}; ///< By the limit that they reach.

    void add(const SampleFaults& others);
};

/// What the second pass gathers. Samples must reach it in file order, with the profile's ids.
class SampleStore {
public:
    /// `described` follows the attrs.
    SampleStore(const Survey& survey, std::vector<Event> described);

    /// Whether more is made of an attr's samples than a row in its event. If so they come singly, with their records.
    [[nodiscard]] bool needsRecords(size_t attr) const;
    void append(size_t attr, const Samples& samples);
    /// Returns false if the record is damaged.
    bool add(size_t attr, const Sample& sample, const Record& record);

    void reportSkipped(Survey& survey) const;

    std::vector<Event> events;
    OffCpu offCpu;
    IoMetrics io;
    SampleFaults faults;
    CutStacks cutStacks;

private:
    void addCounters(size_t leader, Sample sample, const RawSample& raw);
    void join(size_t member, size_t leader);

    const Survey& survey_;
    bool hasCounters_ = false;
    FlatMap<std::tuple<uint64_t, int32_t, int32_t>, uint64_t> lastValues_;
    int32_t groupCount_ = 0;
};

} // namespace pclens::perf
