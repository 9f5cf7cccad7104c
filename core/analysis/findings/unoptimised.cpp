#include "core/analysis/findings/rules.h"

namespace pclens::rules {

void unoptimised(const RunFacts& run, std::vector<Finding>& findings)
{
    constexpr size_t mostRoutines = 200;
    Sums slow;
    double built = 0;
    std::map<FrameId, double> places;
    const auto isBuilt = [&](const HotRoutine& hot) { return run.own.has(hot.routine->module); };
    for (const HotRoutine& hot : run.routines | std::views::filter(isBuilt) | std::views::take(mostRoutines)) {
        run.progress.throwIfCancelled();
        built += hot.self.value;
        if (hot.self.value < run.total.value / 1000 || !run.ofCode->isUnoptimised(*hot.routine))
            continue;
        slow += hot.self;
        if (const FrameId frame = run.own.innermost(hot.routine->lines.front().frame))
            places[frame] += hot.self.value;
        for (const auto& [caller, weight] : hot.callers)
            places[caller] += weight;
    }
    const Portion share = run.shareOf(slow);
    if (share.value < (slow.value > built / 2 ? threshold::leastUnoptimised : threshold::unoptimised))
        return;
    findings.push_back(
        {.kind = "unoptimised",
         .share = share,
         .saving = 0.7 * share.value,
         .place = places.empty() ? FrameId() : heaviest(places),
         .evidence = {PCLENS_TEXT("%1 of the time is in code that keeps every variable on the stack, as a build "
                                  "without optimisation does."),
                      {percent(share.value)}},
         .advice = {PCLENS_TEXT("Build with -O2 -g, as RelWithDebInfo in CMake, or with Cargo's release profile.")},
         .check = {PCLENS_TEXT("Record that build: its costs will lie elsewhere.")}});
}

} // namespace pclens::rules
