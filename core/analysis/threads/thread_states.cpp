#include "core/analysis/threads/thread_states.h"

#include "core/metrics/usual_event.h"
#include "core/model/own_code.h"
#include "core/model/tasks.h"
#include "core/query/contents.h"
#include "core/query/sample_scan.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <numeric>

namespace pclens {
namespace {

/// A sample of the clock.
struct Tick {
    uint64_t time = 0;
    StackId stack{};
    float period = 0; ///< In nanoseconds, or 0 if the event counts something else.
};

struct Window {
    uint64_t start = 0;
    uint64_t end = 0;
    uint32_t wait = Stretch::none;
    ThreadState state = ThreadState::Running;
};

/// All that the profile has on one thread.
struct Records {
    std::vector<Tick> ticks{};
    std::vector<Window> watched{};
    std::vector<Window> waits{};
};

uint64_t sinceStart(const Profile& profile, uint64_t time)
{
    return std::min(time - std::min(time, profile.firstTime), noTime / 4);
}

EventId clockOf(const Profile& profile)
{
    for (const EventId id : profile.events.ids()) {
        const Event& event = profile.events[id];
        if (!event.lasts && event.samples.size() > 0 && (event.unit == "ns" || event.genericName == "cycles"))
            return id;
    }
    const EventId usual = usualEvent(profile);
    const bool willDo = usual && !profile.events[usual].lasts;
    return willDo && (profile.watched.empty() || profile.events[usual].hasSkid) ? usual : EventId();
}

/// Hands `take` each sample of the clock that has a time, with its thread.
template <class Take>
void forEachTick(const ThreadStates& states, Take take)
{
    if (!states.clock)
        return;
    const Event& event = states.profile().events[states.clock];
    const Samples& samples = event.samples;
    const bool isTime = event.unit == "ns";
    for (size_t index = 0; index < samples.size(); ++index) {
        if (samples.time[index] != noTime)
            take(samples.thread[index], Tick{sinceStart(states.profile(), samples.time[index]), samples.stack[index],
                                             isTime ? static_cast<float>(std::min(samples.weight[index], 1e15)) : 0});
    }
}

/// Most threads' samples are in order already.
void sortByTime(std::vector<Tick>& ticks)
{
    if (!std::ranges::is_sorted(ticks, {}, &Tick::time))
        std::ranges::sort(ticks, {}, &Tick::time);
}

/// Without switches: the period before each sample, and the gaps between those that follow each other closely.
std::vector<Window> windowsAround(const std::vector<Tick>& ticks)
{
    constexpr uint64_t usualPeriod = 1'000'000;
    std::vector<uint64_t> gaps;
    for (size_t index = 1; index < ticks.size(); ++index) {
        // Some inputs round their times.
        if (const uint64_t gap = ticks[index].time - ticks[index - 1].time; gap > 0)
            gaps.push_back(gap);
    }
    const auto middle = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, middle);
    const uint64_t median = gaps.empty() ? usualPeriod : std::min(*middle, 20 * usualPeriod);

    std::vector<Window> windows;
    for (const Tick& tick : ticks) {
        const uint64_t period = tick.period >= 1 ? static_cast<uint64_t>(tick.period) : median;
        if (!windows.empty() && tick.time - windows.back().end <= period + period / 2)
            windows.back().end = tick.time;
        else
            windows.push_back({tick.time - std::min(tick.time, period), tick.time});
    }
    return windows;
}

/// Makes `stretch` the last. It drops one before it that is left with no length, and continues one that is alike.
void append(std::vector<Stretch>& stretches, Stretch stretch)
{
    if (!stretches.empty() && stretches.back().start == stretch.start)
        stretches.pop_back();
    if (stretches.empty() || stretches.back().state != stretch.state || stretches.back().index != stretch.index)
        stretches.push_back(stretch);
}

/// Both lists are sorted.
std::vector<Stretch> stretchesOf(const std::vector<Window>& watched, const std::vector<Window>& waits)
{
    std::vector<Stretch> stretches;
    uint64_t reached = 0;
    const auto add = [&](const Window& window, uint64_t limit) {
        const uint64_t start = std::max(window.start, reached);
        if (const uint64_t end = std::min(window.end, limit); start < end) {
            append(stretches, {start, window.wait, window.state});
            append(stretches, {reached = end});
        }
    };
    auto window = watched.begin();
    for (const Window& wait : waits) {
        for (; window != watched.end() && window->start < wait.start; ++window) {
            add(*window, wait.start);
            if (window->end > wait.start)
                break;
        }
        add(wait, noTime);
    }
    for (; window != watched.end(); ++window)
        add(*window, noTime);
    // A window without length says that the thread lived until then.
    if (!stretches.empty() && !watched.empty() && watched.back().end > reached)
        stretches.push_back({watched.back().end});
    return stretches;
}

/// A sample stands for the time since the one before it, and the last of a stretch for the rest of that too.
std::vector<Stretch> cutAtTicks(const std::vector<Stretch>& whole, const std::vector<Tick>& ticks,
                                const IdVector<StackId, bool>& spins, bool withStacks)
{
    std::vector<Stretch> parts;
    auto tick = ticks.begin();
    for (size_t index = 0; index + 1 < whole.size(); ++index) {
        append(parts, whole[index]);
        uint64_t start = whole[index].start;
        for (; tick != ticks.end() && tick->time <= whole[index + 1].start; ++tick) {
            if (isOnCpu(whole[index].state) && tick->time > start)
                append(parts, {std::exchange(start, tick->time), withStacks ? tick->stack.index() : Stretch::none,
                               spins[tick->stack] ? ThreadState::Spinning : ThreadState::Running});
        }
    }
    if (!whole.empty())
        parts.push_back(whole.back());
    return parts;
}

IdVector<StackId, FunctionId> entriesOf(const Dataset& dataset)
{
    const CodeMap& code = *dataset.code;
    const OwnCode own(dataset);
    IdVector<StackId, FunctionId> entries;
    for (const Stack& stack : dataset.profile->stacks) {
        FunctionId entry = stack.parent ? entries[stack.parent] : FunctionId();
        for (FrameId frame = entry ? FrameId() : code.locations[locationOf(stack.pc)].frame; frame;
             frame = code.frames[frame].inlinedInto) {
            if (own.has(frame) && code.functions[code.frames[frame].function].name != unknownName)
                entry = code.frames[frame].function;
        }
        entries.add(entry);
    }
    return entries;
}

/// The most common one, since a stack may be cut short.
FunctionId entryOf(const ThreadStates& states, const Records& records)
{
    std::map<FunctionId, size_t> counts;
    for (size_t index = 0; index < records.ticks.size(); index += records.ticks.size() / 50 + 1)
        ++counts[states.entries[records.ticks[index].stack]];
    for (size_t index = 0; index < records.waits.size(); index += records.waits.size() / 50 + 1)
        ++counts[states.entries[states.profile().events[states.waits].samples.stack[records.waits[index].wait]]];
    counts.erase(FunctionId());
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return most == counts.end() ? FunctionId() : most->first;
}

ThreadLife lifeFrom(const ThreadStates& states, ThreadId thread, Records records)
{
    sortByTime(records.ticks);
    std::ranges::stable_sort(records.waits, {}, &Window::start);
    std::ranges::stable_sort(records.watched, {}, &Window::start);
    if (records.watched.empty())
        records.watched = windowsAround(records.ticks);
    ThreadLife life{.thread = thread,
                    .stretches =
                        cutAtTicks(stretchesOf(records.watched, records.waits), records.ticks, states.spins, false),
                    .entry = entryOf(states, records)};
    life.stretches.shrink_to_fit();
    for (size_t index = 0; index + 1 < life.stretches.size(); ++index)
        life.times[life.stretches[index].state] += static_cast<double>(life.lengthOf(index));
    return life;
}

void addWaits(const ThreadStates& states, const IdVector<ThreadId, uint32_t>& wholes, std::vector<Records>& records)
{
    const Samples& samples = states.profile().events[states.waits].samples;
    const std::vector<WaitKind> kinds = waitKindsOf(states.dataset);
    const auto column = samples.columns.find(wordOf(Key::Wait));
    for (uint32_t index = 0; index < samples.size(); ++index) {
        if (samples.time[index] == noTime)
            continue;
        const uint64_t start = sinceStart(states.profile(), samples.time[index]);
        records[wholes[samples.thread[index]]].waits.push_back(
            {start, start + static_cast<uint64_t>(std::clamp(samples.weight[index], 0.0, 1e18)), index,
             stateOf(kinds[column == samples.columns.end() ? 0 : column->second[index]])});
    }
}

/// In nanoseconds, from the last record of a thread until one that joins it runs.
constexpr uint64_t longestExit = 20'000'000;

void addTimes(const ThreadLife& life, Interval span, std::vector<StateTimes>& parts)
{
    const double width = (span.high - span.low) / static_cast<double>(parts.size());
    const auto first = static_cast<double>(life.start());
    double from = std::max(span.low, first);
    auto part = static_cast<size_t>(std::min((from - span.low) / width, static_cast<double>(parts.size())));
    for (size_t index = life.stretchAt(from); index + 1 < life.stretches.size() && part < parts.size();) {
        const auto end = static_cast<double>(life.stretches[index + 1].start);
        const double edge = span.low + static_cast<double>(part + 1) * width;
        const double to = std::max(from, std::min(end, edge));
        parts[part][life.stretches[index].state] += to - from;
        from = to;
        if (end <= edge)
            ++index;
        else
            ++part;
    }
}

ThreadStates statesFromRecords(const Dataset& dataset, Progress& progress)
{
    const Profile& profile = *dataset.profile;
    ThreadStates states{.dataset = dataset,
                        .clock = clockOf(profile),
                        .waits = waitEventOf(profile),
                        .spins = spinningStacks(dataset),
                        .entries = entriesOf(dataset),
                        .wakerSites = wakerSitesOf(dataset)};
    const IdVector<ThreadId, uint32_t> wholes = wholeThreads(profile);
    std::vector<Records> records(profile.threads.size());
    // Each thread goes by the name that it had last.
    std::vector<std::pair<uint64_t, ThreadId>> names(records.size());
    const auto recordsOf = [&](ThreadId thread, uint64_t time) -> Records& {
        if (time >= names[wholes[thread]].first)
            names[wholes[thread]] = {time, thread};
        return records[wholes[thread]];
    };
    forEachTick(states, [&](ThreadId thread, Tick tick) { recordsOf(thread, tick.time).ticks.push_back(tick); });
    for (const WatchedTime& time : profile.watched) {
        const Window window{sinceStart(profile, time.start), sinceStart(profile, time.end)};
        recordsOf(time.thread, window.end).watched.push_back(window);
    }
    if (states.waits)
        addWaits(states, wholes, records);

    std::vector<ThreadLife> lives(records.size());
    parallelFor(lives.size(), [&](size_t index) {
        progress.throwIfCancelled();
        const ThreadId thread = names[index].second ? names[index].second : ThreadId(index);
        if (profile.threads[thread].tid != 0 || !profile.threads[thread].name.starts_with("swapper"))
            lives[index] = lifeFrom(states, thread, std::move(records[index]));
    });
    std::vector<uint32_t> places(lives.size(), Stretch::none);
    for (size_t index = 0; index < lives.size(); ++index) {
        if (lives[index].stretches.size() < 2)
            continue;
        places[index] = static_cast<uint32_t>(states.lives.size());
        states.lives.push_back(std::move(lives[index]));
    }
    for (const uint32_t whole : wholes)
        states.lifeOf.add(places[whole]);
    return states;
}

} // namespace

double StateTimes::sum() const
{
    return std::accumulate(begin(), end(), 0.0);
}

size_t ThreadLife::stretchAt(double time) const
{
    const auto next = std::partition_point(stretches.begin() + 1, stretches.end() - 1, [&](const Stretch& stretch) {
        return static_cast<double>(stretch.start) <= time;
    });
    return static_cast<size_t>(next - stretches.begin()) - 1;
}

StackId ThreadStates::stackOf(const Stretch& stretch) const
{
    if (!isOffCpu(stretch.state))
        return StackId(stretch.index);
    const StackId stack = profile().events[waits].samples.stack[stretch.index];
    const Stack& leaf = profile().stacks[stack];
    const Pc& pc = profile().pcs[leaf.pc];
    // Without callers there is only the place in the kernel at which every thread leaves, or none at all.
    return !leaf.parent && (pc.kernel || pc.address == 0) ? StackId() : stack;
}

uint32_t ThreadStates::wakerOf(const Stretch& stretch) const
{
    if (!isOffCpu(stretch.state))
        return 0;
    const Samples& samples = profile().events[waits].samples;
    const auto column = samples.columns.find(wordOf(Key::Waker));
    return column == samples.columns.end() ? 0 : column->second[stretch.index];
}

std::optional<StretchRef> ThreadStates::lastEndWithin(uint64_t from, uint64_t to) const
{
    std::optional<StretchRef> last;
    for (uint32_t life = 0; life < lives.size(); ++life) {
        if (const uint64_t end = lives[life].end(); from < end && end < to) {
            last = {life, static_cast<uint32_t>(lives[life].stretches.size() - 2)};
            from = end;
        }
    }
    return last;
}

bool ThreadStates::hasWakeUps() const
{
    const auto isOfWakeUps = [](const Event& event) { return event.name.starts_with("sched:sched_wak"); };
    return std::ranges::any_of(profile().events, isOfWakeUps) || contentsOf(dataset).has(Key::Waker);
}

std::optional<StretchRef> ThreadStates::wakeUpOf(StretchRef wait) const
{
    const ThreadId thread = columnValues(profile(), Key::Waker)[wakerOf((*this)[wait])].thread;
    const uint64_t time = (*this)[{wait.life, wait.stretch + 1}].start;
    if ((*this)[wait].state == ThreadState::Join && wakerOf((*this)[wait]) == 0 && hasSwitches())
        return lastEndWithin(std::max((*this)[wait].start, time - std::min(time, longestExit)), time);
    if (!thread || lifeOf[thread] == Stretch::none)
        return std::nullopt;
    return StretchRef{lifeOf[thread],
                      static_cast<uint32_t>(lives[lifeOf[thread]].stretchAt(static_cast<double>(time)))};
}

std::optional<StretchRef> ThreadStates::waitBehind(StretchRef wait) const
{
    std::optional<StretchRef> earlier = wakeUpOf(wait);
    while (earlier && earlier->stretch-- > 0 && (*this)[*earlier].state != ThreadState::Unknown) {
        if (isBlocked((*this)[*earlier].state))
            return earlier;
    }
    return std::nullopt;
}

std::shared_ptr<const ThreadStates> threadStatesOf(const Dataset& dataset, Progress& progress, ScanCache* cache)
{
    const auto states = [&] { return statesFromRecords(dataset, progress); };
    return cache != nullptr ? cache->kept(SameObject{dataset.code}, 1, states)
                            : std::make_shared<const ThreadStates>(states());
}

std::vector<Stretch> sampledStretches(const ThreadStates& states, uint32_t life)
{
    std::vector<Tick> ticks;
    forEachTick(states, [&](ThreadId thread, Tick tick) {
        if (states.lifeOf[thread] == life)
            ticks.push_back(tick);
    });
    sortByTime(ticks);
    return cutAtTicks(states.lives[life].stretches, ticks, states.spins, true);
}

std::vector<StateTimes> timesAcross(const ThreadStates& states, std::span<const uint32_t> lives, Interval span,
                                    size_t count)
{
    constexpr size_t mostShares = 8;
    std::vector shares(std::clamp<size_t>(lives.size() / 16, 1, mostShares), std::vector<StateTimes>(count));
    parallelFor(span.low < span.high ? shares.size() : 0, [&](size_t share) {
        for (size_t index = share; index < lives.size(); index += shares.size())
            addTimes(states.lives[lives[index]], span, shares[share]);
    });
    for (size_t share = 1; share < shares.size(); ++share) {
        for (size_t part = 0; part < count; ++part)
            std::ranges::transform(shares[0][part], shares[share][part], shares[0][part].begin(), std::plus());
    }
    return std::move(shares[0]);
}

} // namespace pclens
