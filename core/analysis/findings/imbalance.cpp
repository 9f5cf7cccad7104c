#include "core/analysis/findings/thread_facts.h"
#include "core/analysis/findings/thresholds.h"
#include "core/query/figure.h"
#include "core/support/wording.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pclens {
namespace {

/// What one thread did in a function that several run.
struct Share {
    Sums work{};
    Interval time{unbounded.high, 0}; ///< From its first sample there to its last.
};

struct Team {
    std::map<uint32_t, Share> shares{};
    std::map<StackId, double> stacks{};
};

/// The line of the shared function itself under which most of the work lies.
FrameId placeOf(const ThreadFacts& facts, FunctionId function, const Team& team)
{
    const RunFacts& run = facts.run;
    std::map<FrameId, double> lines;
    for (const auto& [leaf, weight] : team.stacks) {
        FrameId outermost;
        for (StackId stack = leaf; stack; stack = run.profile.stacks[stack].parent) {
            for (FrameId frame = run.code.locations[locationOf(run.profile.stacks[stack].pc)].frame; frame;
                 frame = run.code.frames[frame].inlinedInto)
                outermost = run.code.frames[frame].function == function ? frame : outermost;
        }
        lines[facts.lineOf(outermost)] += weight;
    }
    return heaviest(lines);
}

/// `scale` turns the samples' weights into nanoseconds.
std::optional<Finding> judge(const ThreadFacts& facts, FunctionId function, Team& team, double scale)
{
    const ThreadStates& states = facts.states;
    const auto [busiest, most] =
        *std::ranges::max_element(team.shares, {}, [](const auto& share) { return share.second.work.value; });
    for (const uint32_t life : facts.threads.lives) {
        if (states.lives[life].entry == function)
            team.shares.try_emplace(life);
    }
    // Threads that follow each other share no work.
    const auto start = static_cast<double>(states.lives[busiest].start());
    std::vector<uint32_t> members;
    double sum = 0;
    double least = most.work.value;
    for (const auto& [life, share] : team.shares) {
        if (static_cast<double>(states.lives[life].start()) > std::midpoint(most.time.low, most.time.high) ||
            static_cast<double>(states.lives[life].end()) < start - threshold::longStall)
            continue;
        members.push_back(life);
        sum += share.work.value;
        least = std::min(least, share.work.value);
    }
    if (members.size() < 2)
        return std::nullopt;
    const double mean = sum / static_cast<double>(members.size());
    const StateTimes own = timesAcross(states, std::vector{busiest}, most.time, 1).front();
    // Other programs stretch work on the CPU into more wall time. If the threads crowd each other, that would remain.
    const bool haveCpus = members.size() <= facts.onCpus.size() && own[ThreadState::Running] > 0;
    const double stretch = haveCpus ? 1 + own[ThreadState::Preempted] / own[ThreadState::Running] : 1;
    const double excess = stretch * scale * (most.work.value - mean);
    const double locked = timesAcross(states, members, most.time, 1).front()[ThreadState::Lock];
    // In a pool with little to do the first thread takes most tasks, and holds up nobody.
    const bool isKeptBusy = own[ThreadState::Running] + own[ThreadState::Preempted] >= threshold::keptBusy * own.sum();
    if (most.work.value < threshold::imbalance * mean || most.work.value - mean < 3 * std::sqrt(most.work.squares) ||
        excess < threshold::waiting * facts.wall || !isKeptBusy || locked > excess)
        return std::nullopt;

    const double share = std::min(1.0, excess / facts.wall);
    const double noise = 2 * stretch * scale * std::sqrt(most.work.squares) / facts.wall;
    return Finding{
        .kind = "imbalance",
        .confidence = Confidence::Measured,
        .share = {share, {std::max(0.0, share - noise), std::min(1.0, share + noise)}},
        .saving = share,
        .isOfWallTime = true,
        .place = placeOf(facts, function, team),
        .evidence = {PCLENS_TEXT("%1 threads share this work unevenly, from %L2 to %L3 each. With equal shares the run "
                                 "could be %4 shorter."),
                     {std::to_string(members.size()), formatValue(scale * least, "ns"),
                      formatValue(scale * most.work.value, "ns"), percent(share)}},
        .advice = {PCLENS_TEXT("Hand the work out in smaller pieces as threads become free, as schedule(dynamic) does "
                               "in OpenMP.")}};
}

} // namespace

void rules::imbalance(const ThreadFacts& facts, std::vector<Finding>& findings)
{
    std::map<FunctionId, Team> teams;
    double weight = 0;
    facts.forEachWork([&](const ThreadFacts::Work& work) {
        weight += work.weight;
        if (const FunctionId function = facts.shared[work.stack]) {
            Share& share = teams[function].shares[work.life];
            share.work.add(work.weight);
            share.time = {std::min(share.time.low, work.time), std::max(share.time.high, work.time)};
            teams[function].stacks[work.stack] += work.weight;
        }
    });
    for (auto& [function, team] : teams) {
        const bool isTime = facts.run.profile.events[facts.states.clock].unit == "ns";
        const double scale = isTime || weight <= 0 ? 1 : facts.times[ThreadState::Running] / weight;
        if (std::optional<Finding> found = judge(facts, function, team, scale))
            findings.push_back(std::move(*found));
    }
}

} // namespace pclens
