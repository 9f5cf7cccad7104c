#include "core/formats/perf/off_cpu.h"

#include "core/formats/perf/losses.h"
#include "core/formats/perf/problems.h"

#include <algorithm>

namespace pclens::perf {
namespace {

constexpr uint64_t contextSwitches = 3;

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
    Gaps(const std::vector<Mark>& marks, const std::vector<Loss>& losses)
    {
        std::map<int32_t, std::vector<uint64_t>> timesByCpu;
        for (const Mark& mark : losses.empty() ? std::span<const Mark>() : marks) {
            if (mark.cpu != noCpu)
                timesByCpu[mark.cpu].push_back(mark.time);
        }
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
    StackId unknownStack{};
};

OffCpu::OffCpu(const Survey& survey)
    : survey_(survey), sources_(survey.attrs.size()), hasSwitchRecords_(survey.hasSwitches && survey.attrs.timed())
{
    bool hasTimes = hasSwitchRecords_;
    for (size_t index = 0; index < sources_.size() && survey.attrs.timed(); ++index) {
        const Attr& attr = survey.attrs[index];
        const bool isTracepoint = tracepointName(attr, survey.features) == "sched:sched_switch";
        Source& source = sources_[index];
        if (hasSwitchRecords_) {
            source.sampledAtSwitch = isTracepoint || (attr.type == pmu::software && attr.config == contextSwitches);
        } else if (isTracepoint && !hasTimes) {
            source.previous = findField(attr, survey.features, "prev_pid");
            source.next = findField(attr, survey.features, "next_pid");
            source.sampledAtSwitch = hasTimes = source.previous && source.next;
            // Only the command line shows that a tracepoint had a filter.
            skipsSwitches_ = hasTimes && survey.features.info.command.find(" --filter") != std::string::npos;
        }
    }
}

bool OffCpu::add(size_t attr, const Sample& sample, TaskId task, const SampleTail& tail)
{
    // Thread 0 is idle, and -1 has ended.
    if (hasSwitchRecords_) {
        if (task.tid > 0)
            marks_.push_back({sample.time, Mark::Kind::Stack, task.tid, task, sample.cpu, sample.stack});
        return true;
    }
    const std::optional<int64_t> previous = sources_[attr].previous->read(tail.raw);
    const std::optional<int64_t> next = sources_[attr].next->read(tail.raw);
    if (!previous || !next)
        return false;
    skipsSwitches_ = skipsSwitches_ || sample.weight != 1;
    if (*previous > 0 && task.tid > 0)
        marks_.push_back(
            {sample.time, Mark::Kind::Out, static_cast<int32_t>(*previous), task, sample.cpu, sample.stack});
    if (*next > 0)
        marks_.push_back({sample.time, Mark::Kind::In, static_cast<int32_t>(*next), {}, sample.cpu});
    return true;
}

void OffCpu::addSwitch(const Record& record)
{
    const Origin origin = originOf(record, survey_.attrs);
    const Mark::Kind kind = (record.misc & misc::switchOut) != 0 ? Mark::Kind::Out : Mark::Kind::In;
    if (hasSwitchRecords_ && origin.task.tid > 0)
        marks_.push_back({origin.time, kind, origin.task.tid, origin.task, origin.cpu});
}

void OffCpu::addWait(const Mark& out, uint64_t end, ProfileIds& ids, Tally& tally)
{
    // If the id has changed hands, the thread was not waiting but had ended.
    if (!ids.tasks().isSameTask(out.task, out.time, end))
        return;
    const ThreadId thread = ids.thread(out.task, out.time);
    tally.counted.add(out.time, end);
    if (!out.stack)
        tally.stackless.add(out.time, end);
    if (!out.stack && !tally.unknownStack)
        tally.unknownStack = ids.unknownStack();
    event_.samples.add(
        {static_cast<double>(end - out.time), out.stack ? out.stack : tally.unknownStack, out.time, thread, out.cpu});
}

void OffCpu::finish(ProfileIds& ids, Profile& profile) &&
{
    Diagnostics& diagnostics = profile.diagnostics;
    if (skipsSwitches_) {
        diagnostics.add(problem::noOffCpu);
        return;
    }
    std::ranges::sort(marks_, {}, [](const Mark& mark) { return std::pair(mark.time, mark.kind); });
    const Gaps gaps(marks_, profile.losses);
    Tally tally;
    FlatMap<int32_t, const Mark*> latest;
    for (Mark& mark : marks_) {
        const Mark* last = std::exchange(latest[mark.key], &mark);
        if (last == nullptr || last->kind == Mark::Kind::In)
            continue;
        const bool certain = !gaps.overlap(last->time, mark.time);
        if (last->kind == Mark::Kind::Stack) {
            if (mark.kind == Mark::Kind::Out && certain)
                mark.stack = last->stack;
        } else if (!certain) {
            tally.doubtful.add(last->time, mark.time);
        } else if (mark.kind == Mark::Kind::In) {
            addWait(*last, mark.time, ids, tally);
        } else {
            tally.endless.add(last->time, mark.time);
        }
    }
    for (const auto& entry : latest) {
        if (entry.second->kind == Mark::Kind::Out)
            tally.unfinished.add(entry.second->time, marks_.back().time);
    }

    if (hasSwitchRecords_ || event_.samples.size() > 0) {
        report(tally, diagnostics);
        profile.events.add(std::move(event_));
    } else if (!marks_.empty()) {
        diagnostics.add(problem::noOffCpu);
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
    add(problem::stacklessWaits, tally.stackless, std::max(0.0, tally.counted.time - tally.stackless.time));
    if (watchesSomeCpus(survey_))
        diagnostics.add(problem::someCpus);
}

} // namespace pclens::perf
