#pragma once

#include "core/formats/perf/branch_stacks.h"
#include "core/formats/perf/counter_readings.h"
#include "core/formats/perf/io_metrics.h"
#include "core/formats/perf/memory_samples.h"
#include "core/formats/perf/off_cpu.h"
#include "core/formats/perf/user_stacks.h"

namespace pclens::perf {

/// The samples that were skipped.
struct SampleFaults {
    Damage damage{};
    uint64_t unknownIds = 0;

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
    /// `narrow` says that the thread runs 32-bit code. Returns false if the record is damaged.
    bool add(size_t attr, const Sample& sample, const Record& record, bool narrow);
    void markCut(StackId stack, uint16_t bits);

    std::vector<Event> events;
    CounterReadings readings;
    OffCpu offCpu;
    IoMetrics io;
    BranchStore branches;
    MemorySamples memory;
    SampleFaults faults;
    CutStacks cutStacks;
    IdVector<StackId, uint16_t> cuts; ///< For CutStacks::report().

private:
    const Survey& survey_;
};

} // namespace pclens::perf
