#include "core/formats/perf/off_cpu.h"

#include "core/formats/perf/events.h"
#include "core/formats/perf/losses.h"
#include "core/formats/perf/problems.h"
#include "core/model/waits.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace pclens::perf {
namespace {

constexpr uint64_t contextSwitches = 3;

/// Bits of sched_switch's prev_state. A thread without any can still run.
constexpr uint64_t blockedStates = 0xFF;
constexpr uint64_t uninterruptibleState = 0x02;
constexpr uint64_t endedStates = 0x30;

/// Whether a tracepoint fired in an interrupt, which has nothing to do with the thread that it struck.
bool isInInterrupt(Cursor raw)
{
    constexpr unsigned hardOrSoft = 0x08U | 0x10U;
    raw.skip(sizeof(uint16_t)); // common_flags follows common_type
    return (raw.u8() & hardOrSoft) != 0;
}

std::optional<int32_t> idIn(const std::optional<TraceField>& field, Cursor raw)
{
    const std::optional<int64_t> id = field ? field->read(raw) : std::nullopt;
    return id ? std::optional(static_cast<int32_t>(*id)) : std::nullopt;
}

/// Whether perf record -C chose some of the CPUs. perf opens each event once for each CPU and thread that it watches.
bool watchesSomeCpus(const Survey& survey)
{
    return survey.features.info.command.find("--per-thread") == std::string::npos &&
           std::ranges::all_of(survey.attrs.all(), [&](const Attr& attr) {
               return attr.idCount > 0 && attr.idCount < survey.features.onlineCpus;
           });
}

} // namespace

/// The times in which a thread may have run unseen. The kernel reports a loss once it can write again, so the gap began
/// after the last switch that it wrote on that CPU; where records name no CPU, that can be any earlier time.
class OffCpu::Gaps {
public:
    Gaps(const Marks& marks, const std::vector<Loss>& losses)
    {
        if (losses.empty())
            return;
        std::map<int32_t, std::vector<uint64_t>> timesByCpu;
        for (const auto& [tid, own] : marks) {
            for (const Mark& mark : own) {
                if (mark.cpu != noCpu)
                    timesByCpu[mark.cpu].push_back(mark.time);
            }
        }
        for (auto& [cpu, times] : timesByCpu)
            std::ranges::sort(times);
        for (const Loss& loss : losses) {
            std::optional<uint64_t> start;
            for (const auto& [cpu, times] : timesByCpu) {
                if (cpu != loss.cpu && loss.cpu != noCpu)
                    continue;
                // The last one up to the report's time may be the record that came with it, after the gap.
                const auto next = std::ranges::upper_bound(times, loss.time);
                start = std::min(start.value_or(noTime), next - times.begin() < 2 ? 0 : *std::prev(next, 2));
            }
            gaps_.emplace_back(loss.time, start.value_or(0));
        }
        std::ranges::sort(gaps_);
        for (size_t index = gaps_.size(); index > 1; --index)
            gaps_[index - 2].second = std::min(gaps_[index - 2].second, gaps_[index - 1].second);
    }

    [[nodiscard]] bool overlap(uint64_t from, uint64_t to) const
    {
        const auto next = std::ranges::upper_bound(gaps_, std::pair(from, noTime));
        return next != gaps_.end() && next->second < to;
    }

private:
    /// Each gap's end, in order, with the earliest start of it and those after it.
    std::vector<std::pair<uint64_t, uint64_t>> gaps_;
};

struct OffCpu::Tally {
    struct Waits {
        uint64_t count = 0;
        double time = 0; ///< At most.

        void add(uint64_t from, uint64_t to)
        {
            ++count;
            time += static_cast<double>(to - from);
        }
    };

    Waits counted{};
    Waits doubtful{};
    Waits endless{};
    Waits unfinished{};
    Waits stackless{};
};

/// Goes through the marks of one thread after another, and makes waits and watched time of them.
class OffCpu::Pairing {
public:
    Pairing(ProfileIds& ids, const Gaps& gaps, uint64_t end) : ids_(ids), gaps_(gaps), end_(end) {}

    void follow(int32_t tid, std::span<const Mark> marks)
    {
        const auto named = std::ranges::find_if(marks, [](const Mark& mark) { return mark.pid != -1; });
        if (named == marks.end())
            return;
        now_ = {.task = {named->pid, tid}};
        for (const Mark& mark : marks) {
            if (now_.out != nullptr)
                whileWaiting(mark);
            else
                whileRunning(mark);
        }
        endWatch();
        if (now_.out != nullptr && !now_.hasExited) {
            tally.unfinished.add(now_.out->time, end_);
            // It lived on, in a state that is not known.
            watched.push_back({threadAt(now_.out->time), end_, end_});
        }
    }

    Event event{.name = "off-cpu", .unit = "ns", .sampled = false, .computed = true, .lasts = true};
    WaitColumns columns;
    std::vector<WatchedTime> watched;
    Tally tally;

private:
    struct Known {
        TaskId task{};
        uint64_t watchedFrom = noTime;
        uint64_t watchedTo = 0;
        const Mark* sampled = nullptr; ///< At the switch that comes next, or that began the wait.
        const Mark* out = nullptr;     ///< Null while it runs.
        const Mark* woken = nullptr;
        bool hasExited = false;
        ThreadId thread{};
        Validity validity{}; ///< Of `thread`.
    };

    ThreadId threadAt(uint64_t time)
    {
        if (!now_.thread || !now_.validity.contains(time)) {
            const Tasks::Found found = ids_.tasks().find(now_.task, time);
            now_.thread = ids_.thread(found.identity);
            now_.validity = found.validity;
        }
        return now_.thread;
    }

    void endWatch()
    {
        if (now_.watchedFrom != noTime)
            watched.push_back({threadAt(now_.watchedTo), std::exchange(now_.watchedFrom, noTime), now_.watchedTo});
    }

    void whileRunning(const Mark& mark)
    {
        if (mark.kind == Mark::Kind::Woken)
            return;
        if (mark.kind == Mark::Kind::Born) {
            endWatch();
            now_ = {.task = {mark.pid, now_.task.tid}};
            return;
        }
        if (now_.watchedFrom != noTime) {
            const bool isCertain = !gaps_.overlap(now_.watchedTo, mark.time);
            const bool leftUnseen = mark.kind == Mark::Kind::In;
            if (leftUnseen && isCertain && !now_.hasExited)
                tally.endless.add(now_.watchedTo, mark.time);
            if (leftUnseen || !isCertain) {
                endWatch();
                now_.sampled = nullptr;
            }
        }
        if (mark.pid != -1 && std::exchange(now_.task.pid, mark.pid) != mark.pid)
            now_.thread = {};
        now_.watchedFrom = std::min(now_.watchedFrom, mark.time);
        now_.watchedTo = mark.time;
        now_.hasExited = now_.hasExited || mark.kind == Mark::Kind::Exit;
        if (mark.kind == Mark::Kind::Stack)
            now_.sampled = &mark;
        else if (mark.kind == Mark::Kind::Out)
            now_.out = &mark;
    }

    void whileWaiting(const Mark& mark)
    {
        if (mark.kind == Mark::Kind::Woken && now_.woken == nullptr)
            now_.woken = &mark;
        // A sample may still strike between the record of a switch and the switch.
        if (mark.kind == Mark::Kind::Woken || mark.kind == Mark::Kind::Seen)
            return;
        const uint64_t start = now_.out->time;
        const bool isCertain = !gaps_.overlap(start, mark.time);
        threadAt(start);
        // If the id has changed hands, the thread was not waiting but had ended.
        const bool isSame = now_.validity.contains(mark.time) || ids_.tasks().isSameTask(now_.task, start, mark.time);
        if (mark.kind == Mark::Kind::In && isCertain && isSame) {
            addWait(mark.time);
            now_.watchedTo = mark.time;
            now_.sampled = now_.out = now_.woken = nullptr;
            return;
        }
        if (!now_.hasExited)
            (isCertain ? tally.endless : tally.doubtful).add(start, mark.time);
        endWatch();
        now_ = {.task = now_.task};
        whileRunning(mark);
    }

    void addWait(uint64_t end)
    {
        const Mark& out = *now_.out;
        const Mark& sampled = now_.sampled != nullptr ? *now_.sampled : out;
        tally.counted.add(out.time, end);
        if (!sampled.stack)
            tally.stackless.add(out.time, end);
        if (!sampled.stack && !unknownStack_)
            unknownStack_ = ids_.unknownStack();
        const auto add = [&](uint64_t from, uint64_t to) {
            event.samples.add({static_cast<double>(to - from), sampled.stack ? sampled.stack : unknownStack_, from,
                               threadAt(out.time), out.cpu});
        };

        uint64_t runnable = out.time;
        if (out.state != Mark::State::Runnable) {
            const Mark* woken = now_.woken;
            runnable = woken != nullptr ? woken->time : end;
            add(out.time, runnable);
            columns.addBlocked(sampled.stack, sampled.state == Mark::State::Uninterruptible,
                               woken != nullptr ? std::optional(Waker{woken->stack, woken->waker}) : std::nullopt);
        }
        if (runnable < end) {
            add(runnable, end);
            columns.addPreempted();
        }
    }

    ProfileIds& ids_;
    const Gaps& gaps_;
    uint64_t end_;
    StackId unknownStack_;
    Known now_;
};

OffCpu::OffCpu(const Survey& survey)
    : survey_(survey), sources_(survey.attrs.size()), hasSwitchRecords_(survey.hasSwitches && survey.attrs.timed()),
      hasTimes_(hasSwitchRecords_)
{
    if (!survey.attrs.timed())
        return;
    const auto nameOf = [&](const Attr& attr) { return tracepointName(attr, survey.features); };
    for (size_t index = 0; index < sources_.size(); ++index) {
        const Attr& attr = survey.attrs[index];
        Source& source = sources_[index];
        if (nameOf(attr) != "sched:sched_switch") {
            source.sampledAtSwitch = hasSwitchRecords_ && attr.type == pmu::software && attr.config == contextSwitches;
            continue;
        }
        source.sampledAtSwitch = hasSwitchRecords_;
        source.current = findField(attr, survey.features, "prev_pid");
        source.state = findField(attr, survey.features, "prev_state");
        if (!hasTimes_) {
            source.next = findField(attr, survey.features, "next_pid");
            source.sampledAtSwitch = hasTimes_ = source.current && source.next;
            // Only the command line shows that a tracepoint had a filter.
            skipsSwitches_ = hasTimes_ && survey.features.info.command.find(" --filter") != std::string::npos;
        }
    }
    // sched_wakeup may fire on the woken thread's CPU, and so says less of who it was.
    const std::vector<Attr>& attrs = survey.attrs.all();
    auto waking = std::ranges::find(attrs, "sched:sched_waking", nameOf);
    if (waking == attrs.end())
        waking = std::ranges::find(attrs, "sched:sched_wakeup", nameOf);
    if (hasTimes_ && waking != attrs.end()) {
        sources_[static_cast<size_t>(waking - attrs.begin())] = {.current =
                                                                     findField(*waking, survey.features, "common_pid"),
                                                                 .woken = findField(*waking, survey.features, "pid")};
    }
}

bool OffCpu::addWakeUp(const Source& source, const Sample& sample, TaskId task, Cursor raw)
{
    const std::optional<int32_t> woken = idIn(source.woken, raw);
    if (!woken)
        return false;
    Mark& mark = outerMarks_[*woken].emplace_back(Mark{.time = sample.time, .kind = Mark::Kind::Woken});
    if (task.tid != 0 && !isInInterrupt(raw)) {
        mark.stack = sample.stack;
        mark.waker = sample.thread;
    }
    return true;
}

bool OffCpu::add(size_t attr, const Sample& sample, TaskId task, const SampleTail& tail)
{
    // Thread 0 is idle, and -1 has ended.
    const Source& source = sources_[attr];
    const std::optional<int32_t> current = idIn(source.current, tail.raw);
    if (current > 0 && task.tid > 0)
        innerIds_[*current] = task.tid;
    if (source.woken)
        return addWakeUp(source, sample, task, tail.raw);

    const uint64_t state = static_cast<uint64_t>((source.state ? source.state->read(tail.raw) : 1).value_or(1));
    Mark mark{
        .time = sample.time, .kind = Mark::Kind::Stack, .pid = task.pid, .cpu = sample.cpu, .stack = sample.stack};
    if ((state & blockedStates) == 0)
        mark.state = Mark::State::Runnable;
    else if ((state & uninterruptibleState) != 0)
        mark.state = Mark::State::Uninterruptible;
    if (!hasSwitchRecords_) {
        const std::optional<int32_t> next = idIn(source.next, tail.raw);
        if (!current || !next)
            return false;
        skipsSwitches_ = skipsSwitches_ || sample.weight != 1;
        mark.kind = (state & endedStates) != 0 ? Mark::Kind::Exit : Mark::Kind::Out;
        if (*next > 0)
            outerMarks_[*next].push_back({.time = sample.time, .kind = Mark::Kind::In, .cpu = sample.cpu});
    }
    if (task.tid > 0)
        marks_[task.tid].push_back(mark);
    return true;
}

void OffCpu::addSwitch(const Record& record)
{
    const bool isExit = record.type == RecordType::Exit;
    if (!(isExit ? hasTimes_ : hasSwitchRecords_))
        return;
    const Origin origin = originOf(record, survey_.attrs);
    Mark mark{.time = origin.time, .kind = Mark::Kind::In, .pid = origin.task.pid, .cpu = origin.cpu};
    if (isExit || (record.misc & misc::switchOut) != 0)
        mark.kind = isExit ? Mark::Kind::Exit : Mark::Kind::Out;
    if ((record.misc & misc::switchPreempted) != 0)
        mark.state = Mark::State::Runnable;
    if (origin.task.tid > 0 && origin.time < firstFakeTime)
        marks_[origin.task.tid].push_back(mark);
}

/// A thread runs before its first switch and after its last, for at least as long as other records show it.
void OffCpu::addSightings(const Profile& profile)
{
    const auto add = [&](TaskId task, uint64_t time, Mark::Kind kind) {
        if (task.tid > 0 && time < firstFakeTime && (hasSwitchRecords_ || marks_.contains(task.tid)))
            marks_[task.tid].push_back({.time = time, .kind = kind, .pid = task.pid});
    };
    for (const SideRecord& record : survey_.sideBand) {
        if (const auto* fork = std::get_if<Fork>(&record.what))
            add(fork->child, record.origin.time, Mark::Kind::Born);
        else if (const auto* comm = std::get_if<Comm>(&record.what); comm != nullptr && comm->exec)
            add(comm->task, record.origin.time, Mark::Kind::Seen);
    }
    IdVector<ThreadId, std::pair<uint64_t, uint64_t>> spans(profile.threads.size(), {noTime, 0});
    for (const Event& sampled : profile.events) {
        if (isOffCpuTime(sampled.name))
            continue;
        for (size_t index = 0; index < sampled.samples.size(); ++index) {
            auto& [first, last] = spans[sampled.samples.thread[index]];
            first = std::min(first, sampled.samples.time[index]);
            last = std::max(last, sampled.samples.time[index]);
        }
    }
    for (const ThreadId id : spans.ids()) {
        const TaskId task{profile.processes[profile.threads[id].process].pid, profile.threads[id].tid};
        if (spans[id].first != noTime) {
            add(task, spans[id].first, Mark::Kind::Seen);
            add(task, spans[id].second, Mark::Kind::Seen);
        }
    }
}

void OffCpu::addOuterMarks()
{
    const bool idsAgree = std::ranges::all_of(innerIds_, [](const auto& ids) { return ids.first == ids.second; });
    for (auto entry = outerMarks_.begin(); entry != outerMarks_.end(); ++entry) {
        const auto inner = innerIds_.find(entry->first);
        if (inner == innerIds_.end() && !idsAgree)
            continue;
        const std::vector<Mark> more = std::move(entry.value());
        if (const auto own = marks_.find(idsAgree ? entry->first : inner->second); own != marks_.end())
            own.value().insert(own->second.end(), more.begin(), more.end());
    }
}

void OffCpu::finish(ProfileIds& ids, Profile& profile) &&
{
    if (skipsSwitches_) {
        profile.diagnostics.add(problem::noOffCpu);
        return;
    }
    if (!hasTimes_)
        return;
    addOuterMarks();
    addSightings(profile);
    std::vector<std::pair<int32_t, std::vector<Mark>*>> threads;
    for (auto entry = marks_.begin(); entry != marks_.end(); ++entry)
        threads.emplace_back(entry->first, &entry.value());
    std::ranges::sort(threads);
    parallelFor(threads.size(), [&](size_t index) {
        std::ranges::stable_sort(*threads[index].second, {},
                                 [](const Mark& mark) { return std::pair(mark.time, mark.kind); });
    });
    uint64_t end = 0;
    for (const auto& [tid, marks] : threads)
        end = std::max(end, marks->back().time);

    const Gaps gaps(marks_, profile.losses);
    Pairing pairing(ids, gaps, end);
    for (const auto& [tid, marks] : threads)
        pairing.follow(tid, std::exchange(*marks, {}));
    if (hasSwitchRecords_ || pairing.event.samples.size() > 0) {
        report(pairing.tally, profile.diagnostics);
        std::move(pairing.columns).finish(pairing.event, profile);
        profile.watched = std::move(pairing.watched);
        const EventId added = profile.events.add(std::move(pairing.event));
        // As from perf sched record.
        if (std::ranges::all_of(survey_.attrs.all(),
                                [&](const Attr& attr) {
                                    return attr.isDummy() ||
                                           tracepointName(attr, survey_.features).starts_with("sched:");
                                }) &&
            std::ranges::any_of(sources_, [](const Source& source) { return source.woken.has_value(); }))
            profile.defaultEvent = added;
    } else if (!threads.empty()) {
        profile.diagnostics.add(problem::noOffCpu);
    }
}

void OffCpu::report(const Tally& tally, Diagnostics& diagnostics) const
{
    const auto add = [&](const DiagnosticKind& kind, const Tally::Waits& waits, double otherTime) {
        if (waits.count > 0)
            diagnostics.add(kind, {}, waits.count, missingShare(waits.time, otherTime));
    };
    add(problem::doubtfulWaits, tally.doubtful, tally.counted.time);
    add(problem::endlessWaits, tally.endless, tally.counted.time);
    add(problem::unfinishedWaits, tally.unfinished, tally.counted.time);
    // A plain recording does not ask for the stack of every switch.
    DiagnosticKind stackless = problem::stacklessWaits;
    if (std::ranges::none_of(survey_.attrs.all(), [](const Attr& attr) {
            return attr.type == pmu::tracepoint ||
                   (attr.type == pmu::software && attr.config == contextSwitches && !attr.frequency);
        }))
        stackless.severity = Severity::Note;
    add(stackless, tally.stackless, std::max(0.0, tally.counted.time - tally.stackless.time));
    if (watchesSomeCpus(survey_))
        diagnostics.add(problem::someCpus);
}

} // namespace pclens::perf
