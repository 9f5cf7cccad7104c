#include "core/analysis/findings/thread_facts.h"

#include "core/analysis/findings/rules.h"

#include <queue>

namespace pclens {
namespace {

/// The threads in each state at one moment.
struct Census {
    int active = 0;
    uint32_t activeLives = 0; ///< Their exclusive or, which for one thread is that thread.
    int onCpus = 0;
    int runnable = 0;
    int locked = 0;
    int unknown = 0;

    void add(const Census& others, int factor)
    {
        active += factor * others.active;
        activeLives ^= others.activeLives;
        onCpus += factor * others.onCpus;
        runnable += factor * others.runnable;
        locked += factor * others.locked;
        unknown += factor * others.unknown;
    }
};

/// Of one thread. Its stack is looked up only if any stack is one of spinning.
Census censusOf(const ThreadStates& states, StretchRef at, bool anySpins)
{
    const Stretch& stretch = states[at];
    const bool isRunnable = stretch.state == ThreadState::Preempted;
    // One that was woken at a barrier is about to work, though its stack is one of spinning.
    const bool maySpin =
        anySpins && isRunnable && at.stretch > 0 && !isBlocked(states[{at.life, at.stretch - 1}].state);
    const StackId stack = maySpin ? states.stackOf(stretch) : StackId();
    const bool isActive = stretch.state == ThreadState::Running || (isRunnable && !(stack && states.spins[stack]));
    // A thread that was never seen again has not run since.
    const bool isLast = at.stretch + size_t{2} == states.lives[at.life].stretches.size();
    return {.active = static_cast<int>(isActive),
            .activeLives = isActive ? at.life : 0,
            .onCpus = static_cast<int>(isOnCpu(stretch.state)),
            .runnable = static_cast<int>(isRunnable),
            .locked = static_cast<int>(stretch.state == ThreadState::Lock),
            .unknown = static_cast<int>(stretch.state == ThreadState::Unknown && !isLast)};
}

void addAt(std::vector<double>& times, int count, double time)
{
    times.resize(std::max(times.size(), static_cast<size_t>(count) + 1));
    times[static_cast<size_t>(count)] += time;
}

/// Whether it only chooses threads and a range of time, which leaves each thread's states whole.
bool keepsThreadsWhole(const PcFilter& filter, bool isOuter = true)
{
    if (filter.op == PcFilter::Op::Term)
        return isTaskKey(filter.term.kind) || (isOuter && filter.term.kind == Key::Slice);
    return std::ranges::all_of(filter.operands, [&](const PcFilter& operand) {
        return keepsThreadsWhole(operand, isOuter && filter.op == PcFilter::Op::And);
    });
}

} // namespace

ThreadFacts::ThreadFacts(const RunFacts& facts)
    : run(facts), threads(threadTracksOf(facts.dataset, facts.scope, Folding::Unfolded, facts.progress, &facts.cache)),
      wall(threads.span.high - threads.span.low), times(timesAcross(states, threads.lives, threads.span, 1).front())
{
    if (wall <= 0)
        return;
    takeCensus();
    findSharedFunctions();
}

void ThreadFacts::takeCensus()
{
    using Change = std::tuple<uint64_t, uint32_t, uint32_t>; // when, and the life and the stretch that start then
    std::priority_queue<Change, std::vector<Change>, std::greater<>> changes;
    for (const uint32_t life : threads.lives)
        changes.emplace(states.lives[life].start(), life, 0);
    const bool anySpins = std::ranges::count(states.spins, true) > 0;
    Census census;
    std::vector<Census> ofLives(states.lives.size());
    double reached = threads.span.low;
    double stalledSince = reached;
    while (!changes.empty()) {
        run.progress.throwIfCancelled();
        const auto [when, life, stretch] = changes.top();
        changes.pop();
        const double now = std::clamp(static_cast<double>(when), threads.span.low, threads.span.high);
        const Interval passed{std::exchange(reached, now), now};
        addAt(onCpus, census.onCpus, now - passed.low);
        addAt(wanting, census.onCpus + census.runnable, now - passed.low);
        parallel += census.active > 1 ? now - passed.low : 0;
        if (census.active == 1 && census.locked + census.unknown == 0 && now > passed.low)
            solos.push_back({passed, census.activeLives});
        if (census.active + census.unknown > 0)
            stalledSince = now;

        census.add(ofLives[life], -1);
        if (const std::vector<Stretch>& own = states.lives[life].stretches; stretch + 1 < own.size()) {
            census.add(ofLives[life] = censusOf(states, {life, stretch}, anySpins), 1);
            changes.emplace(own[stretch + 1].start, life, stretch + 1);
        }
        if (stretch > 0 && now > stalledSince && isBlocked(states[{life, stretch - 1}].state))
            stalls.push_back({{std::exchange(stalledSince, now), now}, {life, stretch - 1}});
    }
}

void ThreadFacts::findSharedFunctions()
{
    IdVector<FunctionId, bool> isEntry(run.code.functions.size());
    forEachWork([&](const Work& work) {
        if (const FunctionId entry = states.entries[work.stack]; entry && !isMainThread(states, work.life))
            isEntry[entry] = true;
    });
    for (const Stack& stack : run.profile.stacks) {
        FunctionId outermost = stack.parent ? shared[stack.parent] : FunctionId();
        for (FrameId frame = outermost ? FrameId() : run.code.locations[locationOf(stack.pc)].frame; frame;
             frame = run.code.frames[frame].inlinedInto)
            outermost = isEntry[run.code.frames[frame].function] ? run.code.frames[frame].function : outermost;
        shared.add(outermost);
    }
    IdVector<FunctionId, uint32_t> firsts(isEntry.size(), Stretch::none);
    IdVector<FunctionId, bool> hasSeveral(isEntry.size());
    forEachWork([&](const Work& work) {
        if (const FunctionId function = shared[work.stack]) {
            firsts[function] = firsts[function] == Stretch::none ? work.life : firsts[function];
            hasSeveral[function] = hasSeveral[function] || firsts[function] != work.life;
        }
    });
    // A thread may have had too little to do for a sample.
    for (const uint32_t life : threads.lives) {
        if (const FunctionId entry = states.lives[life].entry)
            hasSeveral[entry] = hasSeveral[entry] || firsts[entry] != life;
    }
    for (FunctionId& function : shared)
        function = function && hasSeveral[function] ? function : FunctionId();
}

void ThreadFacts::forEachWork(const std::function<void(const Work&)>& take) const
{
    if (!states.clock)
        return;
    const Samples& samples = run.profile.events[states.clock].samples;
    for (size_t index = 0; index < samples.size(); ++index) {
        const Work work{states.lifeOf[samples.thread[index]],
                        static_cast<double>(samples.time[index] - run.profile.firstTime), samples.stack[index],
                        samples.weight[index]};
        if (work.life != Stretch::none && threads.trackOf[work.life] != Stretch::none && !states.spins[work.stack] &&
            work.time >= threads.span.low && work.time <= threads.span.high)
            take(work);
    }
}

FrameId ThreadFacts::lineOf(FrameId frame) const
{
    if (!frame)
        return frame;
    const Frame& place = run.code.frames[frame];
    return lines_.try_emplace({place.function, place.file, place.line}, frame).first->second;
}

void rules::threads(const RunFacts& run, std::vector<Finding>& findings)
{
    // The runs of merged files have no common time.
    if (run.profile.watched.empty() || !run.profile.hasTime() || run.profile.origins.size() > 1)
        return;
    const ThreadFacts facts(run);
    if (facts.wall < threshold::threadsWall)
        return;
    lockWaits(facts, findings);
    if (!run.scope.edits.empty() || !keepsThreadsWhole(run.scope.where))
        return;
    for (const auto rule : {imbalance, serialPhase, oversubscribed, waiting})
        rule(facts, findings);
}

} // namespace pclens
