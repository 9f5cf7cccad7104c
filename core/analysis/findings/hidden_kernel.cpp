#include "core/analysis/findings/library_calls.h"
#include "core/analysis/findings/rules.h"
#include "core/query/figure.h"
#include "core/stats/poisson.h"

namespace pclens::rules {
namespace {

/// The nanoseconds for which threads ran, by their switches.
double runningTime(const Profile& profile)
{
    double time = 0;
    for (const WatchedTime& watched : profile.watched)
        time += static_cast<double>(watched.end - watched.start);
    for (const Event& event : profile.events) {
        for (size_t index = 0; event.lasts && event.computed && index < event.samples.size(); ++index)
            time -= event.samples.weight[index];
    }
    return time;
}

std::vector<StackCost> faultsOf(const RunFacts& run)
{
    for (const EventId id : run.profile.events.ids()) {
        if (run.profile.events[id].genericName == "page-faults")
            return stackCostsOf(run.dataset, id, run.scope, run.progress, run.cache);
    }
    return {};
}

} // namespace

/// A user who may not sample the kernel still sees how long threads ran, where they faulted, and a few samples in the
/// functions that make system calls.
void hiddenKernel(const RunFacts& run, std::vector<Finding>& findings)
{
    if (!run.time || !run.scope.where.passesAll() || !run.scope.edits.empty())
        return;
    const Event& clock = run.profile.events[run.time];
    const double running = runningTime(run.profile);
    const double hidden = running - run.total.value;
    if (clock.unit != "ns" || clock.modes.find('k') != std::string::npos || !clock.modes.starts_with('u') ||
        hidden < threshold::hiddenKernel * running || hidden < threshold::runSamples * clock.maxPeriod)
        return;

    double faults = 0;
    std::map<FrameId, double> faulting;
    for (const auto& [stack, sums] : faultsOf(run)) {
        faults += sums.value;
        faulting[run.own.innermost(stack).frame] += sums.value;
    }
    LibraryCalls calls(run);
    std::map<FrameId, double> calling;
    std::map<FunctionId, double> callees;
    for (const auto& [stack, sums] : run.costs) {
        if (const LibraryCall call = calls.of(stack); call.role == Role::SystemCall) {
            calling[call.caller.frame] += sums.value;
            callees[call.callee] += sums.value;
        }
    }
    for (Finding& other : findings)
        other.saving *= other.isOfWallTime ? 1 : run.total.value / running;

    const Interval seen = estimate(run.total, clock.maxPeriod).interval;
    Finding found{
        .share = {hidden / running, {std::max(0.0, 1 - seen.high / running), 1 - seen.low / running}},
        .saving = 0.8 * hidden / running,
        .check = {PCLENS_TEXT("A recording with kernel.perf_event_paranoid=1 would show the kernel's part.")}};
    if (hidden <= faults * threshold::longestFault) {
        found.kind = "page-faults";
        found.place = heaviest(faulting);
        found.evidence = {
            PCLENS_TEXT("%1 of the time on the CPU is in the kernel, with %L2 page faults, most of them here."),
            {percent(found.share.value), formatValue(faults, "")}};
        found.advice = {PCLENS_TEXT("Keep and reuse large blocks in place of freeing them, or ask for huge pages.")};
    } else if (!calling.empty()) {
        found.kind = "system-calls";
        found.place = heaviest(calling);
        found.confidence = calling[found.place] > threshold::libraryCalls * run.total.value ? Confidence::Likely
                                                                                            : Confidence::Possible;
        found.evidence = {
            PCLENS_TEXT(
                "%1 of the time on the CPU is in the kernel, and most system calls that were sampled come from here."),
            {percent(found.share.value)}};
        found.advice = fewerCallsOf(run, heaviest(callees));
    } else {
        return;
    }
    std::erase_if(findings, [&](const Finding& other) { return other.kind == found.kind; });
    findings.push_back(std::move(found));
}

} // namespace pclens::rules
