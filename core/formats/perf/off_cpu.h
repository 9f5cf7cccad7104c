#pragma once

#include "core/formats/perf/profile_ids.h"
#include "core/formats/perf/sample_tail.h"
#include "core/formats/perf/tracepoint.h"

namespace pclens::perf {

/// Works out off-cpu: the time from each thread's leaving a CPU to its next being on one, and Profile::watched.
///
/// The times come from switch records, and the stack from a sample that the same switch caused. A recording without
/// switch records can do with sched:sched_switch, which names the thread that comes next. A wake-up cuts a wait in two:
/// the thread was blocked before it, and waited for a CPU after it.
class OffCpu {
public:
    explicit OffCpu(const Survey& survey);

    [[nodiscard]] bool wants(size_t attr) const { return sources_[attr].sampledAtSwitch || sources_[attr].woken; }
    /// Returns false if the sample is damaged.
    bool add(size_t attr, const Sample& sample, TaskId task, const SampleTail& tail);
    /// Takes the record of a switch or of an exit.
    void addSwitch(const Record& record);

    /// Adds the event, if the recording can feed it. `profile` must have its events and its losses.
    void finish(ProfileIds& ids, Profile& profile) &&;

private:
    struct Source {
        bool sampledAtSwitch = false;
        std::optional<TraceField> current{}; ///< The thread that ran, or that left the CPU.
        std::optional<TraceField> state{};   ///< Of the one that left.
        std::optional<TraceField> next{};    ///< Only if the tracepoint stands in for switch records.
        std::optional<TraceField> woken{};
    };

    /// One thing that is known of a thread.
    struct Mark {
        /// In the order in which they count at one time. `Seen` only says that it ran.
        enum class Kind : uint8_t { Born, Seen, Stack, Out, Woken, In, Exit };
        enum class State : uint8_t { Blocked, Runnable, Uninterruptible };

        uint64_t time = 0;
        Kind kind = Kind::Seen;
        State state = State::Blocked;
        int32_t pid = -1;
        int32_t cpu = noCpu;
        StackId stack{};  ///< For Woken, the waker's.
        ThreadId waker{}; ///< None if an interrupt woke it.
    };
    /// By the thread's id.
    using Marks = FlatMap<int32_t, std::vector<Mark>>;

    class Gaps;
    struct Tally;
    class Pairing;

    bool addWakeUp(const Source& source, const Sample& sample, TaskId task, Cursor raw);
    void addSightings(const Profile& profile);
    void addOuterMarks();
    void report(const Tally& tally, Diagnostics& diagnostics) const;

    const Survey& survey_;
    std::vector<Source> sources_; ///< By attr.
    Marks marks_;
    /// A tracepoint's fields have the ids of the outermost pid namespace, and all else those of perf's own.
    Marks outerMarks_;
    FlatMap<int32_t, int32_t> innerIds_;
    bool hasSwitchRecords_;
    bool hasTimes_;
    bool skipsSwitches_ = false; ///< The tracepoint that stands in for them did not record every one.
};

} // namespace pclens::perf
