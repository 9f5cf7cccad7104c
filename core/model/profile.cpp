#include "core/model/profile.h"

#include "core/support/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace pclens {
namespace {

template <class Value, class Predicate>
bool allOf(const Column<Value>& column, Predicate holds)
{
    bool all = true;
    column.forEachDistinct([&](Value value) { all = all && holds(value); });
    return all;
}

std::string findFaultIn(const Samples& samples, const Profile& profile)
{
    const size_t count = samples.size();
    if (samples.stack.size() != count || samples.time.size() != count || samples.thread.size() != count ||
        samples.cpu.size() != count || samples.count.size() != count)
        return PCLENS_TEXT("an event's columns differ in length");
    if (!allOf(samples.weight, [](double weight) { return std::isfinite(weight); }))
        return PCLENS_TEXT("a sample's weight is not a number");
    if (!allOf(samples.count, [](uint64_t samplesInEntry) { return samplesInEntry > 0; }))
        return PCLENS_TEXT("a sum of samples has none");
    if (!allOf(samples.stack, [&](StackId stack) { return profile.stacks.contains(stack); }))
        return PCLENS_TEXT("a sample has no stack");
    if (!allOf(samples.thread, [&](ThreadId thread) { return profile.threads.contains(thread); }))
        return PCLENS_TEXT("a sample has no thread");
    for (const auto& [word, ids] : samples.columns) {
        if (ids.size() != count)
            return PCLENS_TEXT("an event's columns differ in length");
        const auto values = profile.columnValues.find(word);
        if (values == profile.columnValues.end() ||
            !allOf(ids, [&](uint32_t id) { return id < values->second.size(); }))
            return PCLENS_TEXT("a key's column refers to something that is not there");
    }
    return "";
}

std::pair<uint64_t, Place> orderOf(const Samples& readings, size_t index)
{
    return {readings.time[index], {readings.thread[index], readings.cpu[index]}};
}

std::string findFaultInReadings(const Profile& profile)
{
    uint64_t time = 0;
    for (const CounterInterval& interval : profile.intervals) {
        if (interval.start != std::exchange(time, interval.end) || interval.end <= interval.start || time > noTime / 2)
            return PCLENS_TEXT("the intervals do not follow each other");
    }
    for (const Event& event : profile.events) {
        if (event.running.size() != event.samples.size())
            return PCLENS_TEXT("an event's columns differ in length");
        if (!std::ranges::is_sorted(event.places) || std::ranges::any_of(event.places, [&](const Place& place) {
                return !profile.threads.contains(place.thread) || place.cpu < noCpu || place.cpu > 999'999'999;
            }))
            return PCLENS_TEXT("an event's places are out of order or not there");
        for (size_t i = 1; i < event.samples.size(); ++i) {
            if (orderOf(event.samples, i) <= orderOf(event.samples, i - 1))
                return PCLENS_TEXT("an event's readings are out of order");
        }
    }
    return "";
}

struct Extent {
    double minPeriod = 0;
    double maxPeriod = 0;
    uint64_t first = noTime;
    uint64_t last = 0;
};

/// Of the samples from `begin` up to `end`, of which there must be some.
Extent extentOf(const Samples& samples, size_t begin, size_t end)
{
    const auto period = [&](size_t i) { return samples.weight[i] / static_cast<double>(samples.count[i]); };
    Extent extent{period(begin), period(begin)};
    for (size_t i = samples.weight.isConstant() && samples.count.isConstant() ? end : begin; i < end; ++i) {
        extent.minPeriod = std::min(extent.minPeriod, period(i));
        extent.maxPeriod = std::max(extent.maxPeriod, period(i));
    }
    const uint64_t only = samples.time[begin];
    uint64_t first = noTime;
    uint64_t afterLast = 0; // which noTime wraps around to
    for (const uint64_t time :
         samples.time.isConstant() ? std::span(&only, 1) : samples.time.values().subspan(begin, end - begin)) {
        first = std::min(first, time);
        afterLast = std::max(afterLast, time + 1);
    }
    extent.first = first;
    extent.last = afterLast - std::min<uint64_t>(afterLast, 1);
    return extent;
}

} // namespace

bool areCopies(const Event& first, const Event& second)
{
    if (first.encoding.empty() || second.encoding.empty())
        return first.name == second.name;
    return first.encoding == second.encoding && first.modes == second.modes;
}

std::optional<size_t> Event::readingAt(uint64_t time, const Place& place) const
{
    const auto indices = std::views::iota(size_t{0}, samples.size());
    const std::pair wanted(time, place);
    const auto found =
        std::ranges::partition_point(indices, [&](size_t index) { return orderOf(samples, index) < wanted; });
    return found != indices.end() && orderOf(samples, *found) == wanted ? std::optional(*found) : std::nullopt;
}

void Samples::reserve(size_t entries)
{
    weight.reserve(entries);
    stack.reserve(entries);
    time.reserve(entries);
    thread.reserve(entries);
    cpu.reserve(entries);
    count.reserve(entries);
}

void Samples::append(const Samples& others)
{
    for (const auto& [word, ids] : others.columns)
        columns.try_emplace(word, size(), 0U).first->second.append(ids);
    for (auto& [word, ids] : columns)
        ids.append({size() + others.size() - ids.size(), 0});
    weight.append(others.weight);
    stack.append(others.stack);
    time.append(others.time);
    thread.append(others.thread);
    cpu.append(others.cpu);
    count.append(others.count);
}

uint64_t Samples::totalCount() const
{
    if (count.isConstant())
        return count[0] * size();
    return std::accumulate(count.values().begin(), count.values().end(), uint64_t{0});
}

size_t Profile::sampleCount() const
{
    size_t count = 0;
    for (const Event& event : events)
        count += event.samples.totalCount();
    return count;
}

bool Profile::hasCallers() const
{
    const auto branches = columnValues.find("branch");
    if (branches == columnValues.end())
        return std::ranges::any_of(stacks, [](const Stack& stack) { return static_cast<bool>(stack.parent); });
    // The two ends of a branch are kept as a stack, but are no call.
    IdVector<StackId, bool> isBranch(stacks.size());
    for (const ColumnValue& branch : branches->second) {
        if (branch.stack)
            isBranch[branch.stack] = true;
    }
    return std::ranges::any_of(stacks.ids(), [&](StackId id) { return stacks[id].parent && !isBranch[id]; });
}

double Profile::seconds() const
{
    return static_cast<double>(lastTime - firstTime) / 1e9;
}

void summarise(Profile& profile)
{
    uint64_t first = noTime;
    uint64_t last = 0;
    for (Event& event : profile.events) {
        if (event.samples.size() == 0)
            continue;
        constexpr size_t partSize = size_t{1} << 19U;
        const size_t size = event.samples.size();
        std::vector<Extent> parts((size + partSize - 1) / partSize);
        parallelFor(parts.size(), [&](size_t part) {
            parts[part] = extentOf(event.samples, part * partSize, std::min((part + 1) * partSize, size));
        });
        event.minPeriod = std::ranges::min(parts, {}, &Extent::minPeriod).minPeriod;
        event.maxPeriod = std::ranges::max(parts, {}, &Extent::maxPeriod).maxPeriod;
        first = std::min(first, std::ranges::min(parts, {}, &Extent::first).first);
        last = std::max(last, std::ranges::max(parts, {}, &Extent::last).last);
    }
    for (const Event& event : profile.events) {
        for (size_t i = 0; event.lasts && i < event.samples.size(); ++i) {
            if (const uint64_t start = event.samples.time[i]; start < noTime / 2)
                last = std::max(last, start + static_cast<uint64_t>(std::clamp(event.samples.weight[i], 0.0, 1e18)));
        }
    }
    if (profile.hasReadings()) {
        first = profile.intervals.front().start;
        last = profile.intervals.back().end;
    }
    profile.firstTime = first;
    profile.lastTime = first == noTime ? noTime : last;
}

std::string findFault(const Profile& profile)
{
    if (!std::ranges::all_of(profile.pcs, [&](const Pc& pc) { return profile.modules.contains(pc.module); }))
        return PCLENS_TEXT("a PC has no module");
    for (const StackId id : profile.stacks.ids()) {
        const Stack& stack = profile.stacks[id];
        if (!profile.pcs.contains(stack.pc) || (stack.parent && stack.parent >= id))
            return PCLENS_TEXT("a stack has no PC, or comes before its parent");
    }
    if (!std::ranges::all_of(profile.threads, [&](const Thread& t) { return profile.processes.contains(t.process); }))
        return PCLENS_TEXT("a thread has no process");
    if (std::ranges::any_of(profile.processes, [&](const Process& process) {
            return profile.origins.empty() ? static_cast<bool>(process.origin)
                                           : !profile.origins.contains(process.origin);
        }))
        return PCLENS_TEXT("a process comes from no known file");
    if (std::ranges::any_of(profile.losses,
                            [&](const Loss& l) { return l.thread && !profile.threads.contains(l.thread); }))
        return PCLENS_TEXT("a loss names a thread that is not there");
    if (std::ranges::any_of(profile.watched, [&](const WatchedTime& time) {
            return !profile.threads.contains(time.thread) || time.end < time.start;
        }))
        return PCLENS_TEXT("a stretch of time has no thread, or ends before it starts");
    const auto isSound = [&](const ColumnValue& value) {
        return (!value.stack || profile.stacks.contains(value.stack)) &&
               (!value.thread || profile.threads.contains(value.thread));
    };
    for (const auto& [word, values] : profile.columnValues) {
        if (values.empty() || values.front() != ColumnValue() || !std::ranges::all_of(values, isSound))
            return PCLENS_TEXT("a key's column refers to something that is not there");
    }
    if (profile.defaultEvent && !profile.events.contains(profile.defaultEvent))
        return PCLENS_TEXT("the default event is not there");
    for (const Event& event : profile.events) {
        if (std::string fault = findFaultIn(event.samples, profile); !fault.empty())
            return fault;
    }
    return profile.hasReadings() ? findFaultInReadings(profile) : "";
}

} // namespace pclens
