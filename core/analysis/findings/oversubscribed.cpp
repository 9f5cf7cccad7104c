#include "core/analysis/findings/thread_facts.h"
#include "core/analysis/findings/thresholds.h"
#include "core/query/figure.h"
#include "core/support/wording.h"

#include <algorithm>

namespace pclens {

/// Other programs preempt threads too, so only the time counts in which the run's own are too many.
void rules::oversubscribed(const ThreadFacts& facts, std::vector<Finding>& findings)
{
    // No input says which CPUs the threads were allowed, but the most that they used at once does.
    size_t cpus = facts.onCpus.size();
    for (double time = 0; cpus > 0 && time < facts.wall / 1000;)
        time += facts.onCpus[--cpus];
    // On a busy machine the kernel may leave two threads on one CPU throughout.
    const size_t leastExcess = facts.run.profile.info.command.find("taskset") == std::string::npos ? 2 : 1;
    double crowded = 0;
    double threads = 0;
    for (size_t count = cpus + std::max(leastExcess, (cpus + 1) / 2); cpus > 0 && count < facts.wanting.size();
         ++count) {
        crowded += facts.wanting[count];
        threads += facts.wanting[count] * static_cast<double>(count);
    }
    const double share = crowded / facts.wall;
    if (share < threshold::crowded)
        return;
    const double onCpus = facts.times[ThreadState::Running] + facts.times[ThreadState::Spinning];
    const double runnable = facts.times[ThreadState::Preempted];
    findings.push_back(
        {.kind = "oversubscribed",
         .confidence = Confidence::Measured,
         .share = exactPortion(share),
         // Switches and cold caches cost little, but a thread that spins keeps the CPU from the one that it waits for.
         .saving = share * (0.12 + facts.times[ThreadState::Spinning] / onCpus),
         .isOfWallTime = true,
         .evidence = {PCLENS_TEXT("For %1 of the run about %L2 threads want a CPU, and at most %3 can have one. They "
                                  "spend %4 of their busy time waiting for it."),
                      {percent(share), formatValue(threads / crowded, "", 2), std::to_string(cpus),
                       percent(runnable / (runnable + onCpus))}},
         .advice = {PCLENS_TEXT("Start no more busy threads than there are CPUs for them. Look for nested pools, and "
                                "for limits from taskset or a container.")}});
}

} // namespace pclens
