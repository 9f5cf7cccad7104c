#include "core/analysis/findings/thread_facts.h"
#include "core/analysis/findings/thresholds.h"
#include "core/query/figure.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pclens {
namespace {

/// The waits for a lock at one line.
struct Contention {
    double time = 0;
    uint64_t count = 0;
    std::set<uint32_t> lives{};
    std::map<FrameId, double> releases{};
};

Message evidenceOf(const RunFacts& run, const Contention& waits, double share)
{
    Message waited{PCLENS_TEXT("Threads spend %1 of their time waiting for a lock here: %L2 in all. Waits: %3."),
                   {percent(share), formatValue(waits.time, "ns"), std::to_string(waits.count)}};
    if (waits.releases.empty())
        return waited;
    const Frame& release = run.code.frames[heaviest(waits.releases)];
    const std::string line =
        release.file ? fmt::format(" ({}:{})", baseName(run.code.files[release.file]), release.line) : "";
    return {PCLENS_TEXT("%t1 Mostly %2 holds it."), {nested(waited), run.nameOf(release.function) + line}};
}

} // namespace

/// Whoever wakes a thread that waits for a lock has just released it.
void rules::lockWaits(const ThreadFacts& facts, std::vector<Finding>& findings)
{
    const RunFacts& run = facts.run;
    std::map<FrameId, Contention> places;
    for (const WaitPair& pair : waitPairsOf(facts.states, run.scope, run.progress)) {
        if (pair.kind != WaitKind::Lock)
            continue;
        Contention& waits =
            places[pair.site.frame && run.own.has(pair.site.frame) ? facts.lineOf(pair.site.frame) : FrameId()];
        waits.time += pair.time;
        waits.count += pair.count;
        waits.lives.insert(pair.lives.begin(), pair.lives.end());
        if (pair.wakerSite.frame)
            waits.releases[facts.lineOf(pair.wakerSite.frame)] += pair.time;
    }
    for (const auto& [place, waits] : places) {
        const std::vector<uint32_t> lives(waits.lives.begin(), waits.lives.end());
        const double lived = timesAcross(facts.states, lives, facts.threads.span, 1).front().sum();
        // A thread that lives only for a moment must not seem to matter.
        const double share = std::min(1.0, waits.time / std::max(lived, facts.wall));
        if (share < threshold::waiting)
            continue;
        Finding found{.kind = "locking",
                      .confidence = Confidence::Measured,
                      .share = exactPortion(share),
                      .saving = 0.8 * share,
                      .isOfWallTime = true,
                      .place = place,
                      .evidence = evidenceOf(run, waits, share),
                      .advice = {PCLENS_TEXT("Do less while the lock is held, or give each thread or each part of the "
                                             "data a lock of its own.")}};
        if (waits.releases.empty())
            found.advice = {PCLENS_TEXT("%t1 Recording the time off the CPU as root names the holder."),
                            {nested(found.advice)}};
        const auto onCpu = std::ranges::find_if(findings, [&, here = place](const Finding& other) {
            return other.kind == found.kind && !other.isOfWallTime && other.place && here &&
                   run.code.frames[other.place].function == run.code.frames[here].function;
        });
        if (onCpu != findings.end()) {
            found.evidence = {"%t1 %t2", {nested(found.evidence), nested(onCpu->evidence)}};
            found.saving = std::max(found.saving, onCpu->saving);
            findings.erase(onCpu);
        }
        findings.push_back(std::move(found));
    }
}

} // namespace pclens
