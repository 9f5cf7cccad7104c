#include "core/analysis/findings/rules.h"
#include "core/analysis/sharing.h"
#include "core/support/text.h"

namespace pclens::rules {
namespace {

/// The falsely shared accesses to the lines that hold the same data, as those of an array do.
struct SharedData {
    AccessCounts counts{};
    bool sawWrites = false;
    std::map<FrameId, double> places{};
};

/// By latency where there is any.
Portion shareOf(const AccessCounts& part, const AccessCounts& whole)
{
    // The rest is summed apart, since its accesses are of another size.
    const auto sumsOf = [&](double latency, uint64_t timed, uint64_t samples) {
        Sums sums;
        if (const uint64_t count = whole.timed > 0 ? timed : samples; count > 0)
            sums.add(whole.timed > 0 ? latency : static_cast<double>(count), count);
        return sums;
    };
    const Sums own = sumsOf(part.latency, part.timed, part.contended);
    Sums all = sumsOf(whole.latency - part.latency, whole.timed - part.timed, whole.samples - part.contended);
    all += own;
    return portionOf(own, all);
}

} // namespace

void falseSharing(const RunFacts& run, std::vector<Finding>& findings)
{
    if (!feedsSharing(run.dataset))
        return;
    const SharedLines all = sharedLinesOf(run.dataset, run.scope, run.progress);
    std::map<std::vector<std::string>, SharedData> byNames;
    for (const SharedLine& line : all.lines) {
        for (const LineUse& use : line.uses) {
            if (use.sharing != Sharing::False || line.sharing != Sharing::False)
                continue;
            SharedData& data = byNames[line.names()];
            data.counts.add(use.counts);
            data.sawWrites = data.sawWrites || line.counts.writes > 0;
            data.places[run.own.innermost(use.stack).frame] += static_cast<double>(use.counts.contended);
        }
    }

    for (const auto& [names, data] : byNames) {
        if (data.counts.contended < threshold::contendedSamples)
            continue;
        const Portion share = shareOf(data.counts, all.total);
        findings.push_back(
            {.kind = "false-sharing",
             .confidence = data.sawWrites ? Confidence::Measured : Confidence::Likely,
             .share = share,
             .saving = 0.8 * share.value,
             .isOfAccesses = true,
             .place = heaviest(data.places),
             .evidence = {PCLENS_TEXT("Threads use different bytes of one cache line, and keep taking it from each "
                                      "other. It holds %1."),
                          {firstFew(names, 3)}},
             .advice = {PCLENS_TEXT("Give each thread's data a cache line of its own, with alignas(64), or work in a "
                                    "local variable.")},
             .check = {data.sawWrites ? "" : PCLENS_TEXT("A recording from perf c2c, with stores, would settle it.")}});
    }
}

} // namespace pclens::rules
