#include "core/formats/perf/losses.h"

#include "core/formats/perf/problems.h"

#include <algorithm>
#include <numeric>

namespace pclens::perf {
namespace {

/// In nanoseconds. A pause lasts until the kernel's next tick, or until the thread is back on that CPU.
constexpr uint64_t longestTick = 10'000'000;

/// The samples that an event takes in a nanosecond of running, if that is known.
std::optional<double> rateOf(const Attr& attr)
{
    if (attr.outrunsTimer())
        return 1.0 / shortestTimerPeriod;
    if (attr.frequency)
        return static_cast<double>(attr.period) / 1e9;
    return attr.isTimer() && attr.period > 0 ? std::optional(1 / static_cast<double>(attr.period)) : std::nullopt;
}

} // namespace

void addLosses(const Survey& survey, ProfileIds& ids, Profile& profile)
{
    std::map<Lost::Cause, uint64_t> totals;
    for (const SideRecord& record : survey.sideBand) {
        const auto* lost = std::get_if<Lost>(&record.what);
        if (lost == nullptr || lost->count == 0)
            continue;
        totals[lost->cause] += lost->count;
        if (lost->cause == Lost::Cause::Summary)
            continue;
        const Origin& origin = record.origin;
        const ThreadId thread = origin.task.tid == -1 ? ThreadId() : ids.thread(origin.task, record.moment);
        profile.losses.push_back({origin.time, lost->count, thread, origin.cpu});
    }

    // The kernel reports a full buffer only when it can next write to it, so the summary may know of more.
    const uint64_t reported = totals[Lost::Cause::FullBuffer];
    const uint64_t summary = totals[Lost::Cause::Summary];
    if (summary > reported)
        profile.losses.push_back({.count = summary - reported});
    const double kept = std::accumulate(survey.sampleCounts.begin(), survey.sampleCounts.end(), 0.0);
    if (const uint64_t total = std::max(reported, summary) + totals[Lost::Cause::Hardware]; total > 0)
        profile.diagnostics.add(problem::lostSamples, {}, total, missingShare(static_cast<double>(total), kept));
}

void reportThrottling(const Survey& survey, std::vector<Event>& events, Diagnostics& diagnostics)
{
    std::vector<Throttle> marks = survey.throttles;
    std::ranges::sort(marks, {}, [](const Throttle& mark) { return std::tuple(mark.stream, mark.time, mark.ends); });
    std::map<AttrId, double> paused;
    uint64_t count = 0;
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        if (mark->ends)
            continue;
        const auto next = std::next(mark);
        const bool hasEnd = next != marks.end() && next->stream == mark->stream;
        paused[survey.attrs.size() == 1 ? AttrId(0) : survey.attrs.withId(mark->id)] +=
            static_cast<double>(std::min(hasEnd ? next->time - mark->time : longestTick, longestTick));
        ++count;
    }

    std::optional<double> share = 0;
    for (const auto& [attr, time] : paused) {
        const std::optional<double> rate = attr ? rateOf(survey.attrs[attr.index()]) : std::nullopt;
        if (rate && share)
            share =
                std::max(*share, missingShare(time * *rate, static_cast<double>(survey.sampleCounts[attr.index()])));
        else
            share.reset();
        for (Event& event : attr ? std::span(events).subspan(attr.index(), 1) : std::span(events))
            event.complete = false;
    }
    if (count > 0)
        diagnostics.add(problem::throttled, {}, count, share);
}

} // namespace pclens::perf
