#pragma once

#include "core/formats/perf/profile_ids.h"
#include "core/formats/perf/sample_tail.h"
#include "core/formats/perf/tracepoint.h"

namespace pclens::perf {

/// Works out off-cpu: the time from each thread's leaving a CPU to its next being on one.
///
/// The times come from switch records, and the stack from a sample that the same switch caused. A recording without
/// switch records can do with sched:sched_switch, which names the thread that comes next.
class OffCpu {
public:
    explicit OffCpu(const Survey& survey);

    [[nodiscard]] bool wants(size_t attr) const { return sources_[attr].sampledAtSwitch; }
    /// Returns false if the sample is damaged.
    bool add(size_t attr, const Sample& sample, TaskId task, const SampleTail& tail);
    void addSwitch(const Record& record);

    /// Adds the event, if the recording can feed it. `profile` must have its losses.
    void finish(ProfileIds& ids, Profile& profile) &&;

private:
    struct Source {
        bool sampledAtSwitch = false;
        /// The tracepoint's two threads, if it stands in for switch records.
        std::optional<TraceField> previous{};
        std::optional<TraceField> next{};
    };

    struct Mark {
        enum class Kind : uint8_t { Stack, Out, In };

        uint64_t time = 0;
        Kind kind = Kind::Stack;
        int32_t key = 0; ///< The thread's id; a tracepoint gives that of the outermost pid namespace.
        TaskId task{};
        int32_t cpu = noCpu;
        StackId stack{};
    };

    class Gaps;
    struct Tally;

    void addWait(const Mark& out, uint64_t end, ProfileIds& ids, Tally& tally);
    void report(const Tally& tally, Diagnostics& diagnostics) const;

    const Survey& survey_;
    std::vector<Source> sources_; ///< By attr.
    std::vector<Mark> marks_;
    bool hasSwitchRecords_;
    bool skipsSwitches_ = false; ///< The tracepoint that stands in for them did not record every one.
    Event event_{.name = "off-cpu", .unit = "ns", .sampled = false, .computed = true};
};

} // namespace pclens::perf
