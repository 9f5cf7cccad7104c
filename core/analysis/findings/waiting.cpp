#include "core/analysis/findings/thread_facts.h"
#include "core/analysis/findings/thresholds.h"
#include "core/query/figure.h"
#include "core/support/wording.h"

#include <algorithm>

namespace pclens {
namespace {

using enum ThreadState;
using Stall = ThreadFacts::Stall;

/// A thread that only ticks, such as a watchdog or one that polls, ends stalls that another's long wait is the cause
/// of.
std::vector<Stall> withoutTicks(const ThreadFacts& facts)
{
    std::vector<Stall> stalls = facts.stalls;
    std::vector<size_t> ticks;
    for (size_t index = 0; index < stalls.size(); ++index) {
        const StretchRef wait = stalls[index].wait;
        const Stretch& stretch = facts.states[wait];
        const bool isCause = stretch.state == Io || (stretch.state == Sleep && isMainThread(facts.states, wait.life));
        for (; isCause && !ticks.empty() && stalls[ticks.back()].time.low >= static_cast<double>(stretch.start);
             ticks.pop_back())
            stalls[ticks.back()].wait = wait;
        if (stretch.state == Sleep || stretch.state == Other)
            ticks.push_back(index);
    }
    return stalls;
}

/// The kernel stops recording a thread before its exit wakes anyone, and taking the events down may itself be slow.
bool awaitsAnExit(const ThreadFacts& facts, const Stall& stall)
{
    if (facts.states[stall.wait].state != Join)
        return false;
    const std::optional<StretchRef> ended = facts.states.lastEndWithin(0, static_cast<uint64_t>(stall.time.high));
    return ended && facts.threads.trackOf[ended->life] != Stretch::none;
}

bool isWorthSaying(const ThreadFacts& facts, const Stall& stall)
{
    const Stretch& wait = facts.states[stall.wait];
    if (wait.state == Io || wait.state == Sleep)
        return true;
    const bool isIdleWorker = wait.state == Other && !isMainThread(facts.states, stall.wait.life);
    return wait.state != Lock && !isIdleWorker && stall.time.high - stall.time.low >= threshold::longStall &&
           !awaitsAnExit(facts, stall) &&
           !isCausedByRecording(facts.run.dataset, facts.states.stackOf(wait), facts.run.roles);
}

Finding findingOf(ThreadState state, double time, double share)
{
    Finding found{.kind = "waiting",
                  .confidence = Confidence::Measured,
                  .share = exactPortion(share),
                  .saving = (state == Sleep ? 0.9 : 0.5) * share,
                  .isOfWallTime = true,
                  .evidence = {PCLENS_TEXT("For %1 of the run, %L2, no thread works until this wait ends."),
                               {percent(share), formatValue(time, "ns")}},
                  .advice = {PCLENS_TEXT("Do other work meanwhile, or shorten what it waits for.")}};
    if (state == Sleep) {
        found.evidence.pattern = PCLENS_TEXT("For %1 of the run, %L2, no thread works until this sleep ends.");
        found.advice = {PCLENS_TEXT("If it polls, wait for the event itself: a condition variable, a join or poll().")};
    } else if (state == Io) {
        found.evidence.pattern = PCLENS_TEXT("For %1 of the run, %L2, no thread works until this I/O ends.");
        found.advice = {
            PCLENS_TEXT("Unless the program is idle here, make fewer and larger requests, or keep several in flight.")};
    }
    return found;
}

/// What no other finding has explained.
void addSpinning(const ThreadFacts& facts, std::vector<Finding>& findings)
{
    const auto explains = [](const Finding& other) {
        return other.kind == "locking" || other.kind == "imbalance" || other.kind == "serial-phase";
    };
    if (std::ranges::any_of(findings, explains))
        return;
    Sums spinning;
    std::map<FrameId, double> places;
    for (const auto& [stack, sums] : facts.run.costs) {
        if (facts.states.spins[stack]) {
            spinning += sums;
            places[facts.lineOf(facts.run.own.innermost(stack).frame)] += sums.value;
        }
    }
    if (spinning.count < threshold::loopSamples || spinning.value < threshold::spinning * facts.run.total.value)
        return;
    places.erase(FrameId());
    const Portion share = facts.run.shareOf(spinning);
    findings.push_back(
        {.kind = "waiting",
         .confidence = Confidence::Measured,
         .share = share,
         .saving = 0.5 * share.value,
         .place = places.empty() ? FrameId() : heaviest(places),
         .evidence = {PCLENS_TEXT("For %1 of the time on the CPU, threads only spin while they wait for each other."),
                      {percent(share.value)}},
         .advice = {PCLENS_TEXT("Give them more work between barriers, or use fewer threads.")}});
}

} // namespace

/// A wait costs time only while nothing else goes on. So idle workers and joins, which others' work ends, do not count.
void rules::waiting(const ThreadFacts& facts, std::vector<Finding>& findings)
{
    std::map<std::pair<StackId, ThreadState>, double> byStack;
    for (const Stall& stall : withoutTicks(facts)) {
        const Stretch& wait = facts.states[stall.wait];
        if (isWorthSaying(facts, stall))
            byStack[{facts.states.stackOf(wait), wait.state}] += stall.time.high - stall.time.low;
    }
    std::map<std::pair<FrameId, ThreadState>, double> byPlace;
    for (const auto& [wait, time] : byStack)
        byPlace[{facts.lineOf(facts.run.own.innermost(wait.first).frame), wait.second}] += time;

    addSpinning(facts, findings);
    for (const auto& [wait, time] : byPlace) {
        if (time < threshold::waiting * facts.wall)
            continue;
        Finding& found = findings.emplace_back(findingOf(wait.second, time, time / facts.wall));
        found.place = wait.first;
        if (!found.place)
            found.evidence.pattern =
                PCLENS_TEXT("For %1 of the run, %L2, no thread works. No stack in your code shows what they wait for.");
    }
}

} // namespace pclens
