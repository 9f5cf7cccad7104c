// Sets the findings that were made from a loop's code against the events that were sampled in it.

#include "core/analysis/findings/rules.h"
#include "core/metrics/catalog.h"
#include "core/query/figure.h"
#include "core/query/run_query.h"
#include "core/support/glob.h"
#include "core/support/wording.h"

namespace pclens::rules {
namespace {

/// A metric that is high in a loop to which some kinds of finding apply.
struct EventTest {
    const char* kinds;   ///< A glob.
    const char* formula; ///< It may use loop_cycles.
    const char* text;    ///< Says that it is %L1.
    double confirms = threshold::confirms;
    double refutes = threshold::refutes; ///< 0 if a low value shows nothing.
};

constexpr const char* memoryKinds = "strided-access|pointer-chasing|cache-misses";
constexpr const char* ofMisses = PCLENS_TEXT("The cache misses sampled here would account for about %L1 of the time.");
constexpr const char* ofContention = PCLENS_TEXT("%L1 of the latency here is for lines from other cores.");

// The factors are the cycles that one event costs, roughly, as in estimated_cycles.
constexpr std::array eventTests{
    EventTest{memoryKinds, "memory_bound", PCLENS_TEXT("%L1 of the slots here wait for memory.")},
    EventTest{memoryKinds, "10 * L1-dcache-load-misses / loop_cycles", ofMisses, threshold::confirms,
              threshold::refutes / 10},
    EventTest{memoryKinds, "100 * cache-misses / loop_cycles", ofMisses},
    EventTest{memoryKinds, "100 * LLC-load-misses / loop_cycles", ofMisses},
    // Only the slow loads may have been sampled, so few prove nothing.
    EventTest{memoryKinds, R"(100 * "*mem*load*|ibs_op*|memory"{level="L3|memory|remote"} / loop_cycles)", ofMisses,
              threshold::confirms, 0},
    EventTest{"unpredictable-branch", "bad_speculation",
              PCLENS_TEXT("%L1 of the slots here are lost to bad speculation."), threshold::badSpeculation},
    EventTest{"unpredictable-branch", "15 * branch-misses / loop_cycles",
              PCLENS_TEXT("The branch mispredictions sampled here would account for about %L1 of the time.")},
    EventTest{"unpredictable-branch", "mispredicted-branches / taken-branches",
              PCLENS_TEXT("%L1 of the taken branches here were predicted wrongly."), 0.03, 0.005},
    EventTest{"dependency-chain", "1 - min(instructions / cycles / 4, 1)",
              PCLENS_TEXT("The loop's IPC is %L1 below a peak of 4."), 0.6, 0.25},
    EventTest{"atomics", R"(access-latency{level="other core|remote"} / access-latency)", ofContention, 0.5, 0},
};

/// Passes the instructions of the loop around the finding's first one, or else those of the function outside its loops.
std::optional<PcFilter> loopOf(const RunFacts& run, const Finding& finding)
{
    const Routine* routine =
        finding.instructions.empty() ? nullptr : run.code.routineAt(finding.module, finding.instructions.front());
    if (routine == nullptr)
        return std::nullopt;
    const isa::FunctionFlow function(run.code, *routine);
    PcFilter ranges{PcFilter::Op::Or};
    for (const uint32_t index :
         function.ownBlocks(function.loopOf(function.indexHolding(finding.instructions.front())))) {
        const isa::ControlFlow::Block& block = function.flow().blocks()[index];
        const uint64_t first = function.instructions()[block.first].address;
        const isa::Instruction& last = function.instructions()[block.end - 1];
        if (!ranges.operands.empty() && ranges.operands.back().term.high + 1 == first)
            ranges.operands.back().term.high = last.address + last.length - 1;
        else
            ranges.operands.push_back(within(Key::Pc, first, last.address + last.length - 1));
    }
    return both(named(Key::Module, run.profile.modules[finding.module].name), ranges);
}

/// Returns false if the events refute it.
bool judge(const RunFacts& run, const Catalog& catalog, Finding& finding)
{
    Query query{{}, run.scope};
    std::vector<const EventTest*> tests;
    for (const EventTest& test : eventTests) {
        if (!Glob(test.kinds).matches(finding.kind))
            continue;
        if (Metric metric = catalog.metric({"test", test.formula}); metric.hasValue()) {
            query.metrics.push_back(std::move(metric));
            tests.push_back(&test);
        }
    }
    const std::optional<PcFilter> loop = tests.empty() ? std::nullopt : loopOf(run, finding);
    if (!loop)
        return true;
    query.scope.where = both(query.scope.where, *loop);
    query.scope.ownCode = false;
    const Table table = runQuery(run.dataset, std::move(query), run.progress, &run.cache);

    size_t judges = 0;
    size_t refutations = 0;
    for (size_t index = 0; index < tests.size(); ++index) {
        const Figure figure = figureOf(table, totalRow, index);
        if (!figure.value)
            continue;
        const Interval bounds = figure.interval.value_or(Interval{*figure.value, *figure.value});
        if (bounds.low >= tests[index]->confirms) {
            const Message measured{tests[index]->text, {percent(std::min(*figure.value, 1.0))}};
            finding.evidence = {"%t1 %t2", {nested(finding.evidence), nested(measured)}};
            finding.confidence = Confidence::Measured;
            finding.check = {};
            return true;
        }
        judges += tests[index]->refutes > 0 ? 1 : 0;
        refutations += bounds.high < tests[index]->refutes ? 1 : 0;
    }
    return judges == 0 || refutations < judges;
}

} // namespace

void judgeByEvents(const RunFacts& run, std::vector<Finding>& findings)
{
    if (findings.empty() || !run.showsStalls || run.profile.events.size() < 2)
        return;
    // A timer's nanoseconds are taken to be those of a core at 3 GHz.
    Catalog catalog(run.profile);
    const Event& time = run.profile.events[run.time];
    catalog.define({"loop_cycles", (time.unit == "ns" ? "3 * " : "") + referenceTo(run.profile, run.time)});
    std::vector<Finding> kept;
    for (Finding& finding : findings) {
        if (judge(run, catalog, finding))
            kept.push_back(std::move(finding));
    }
    findings = std::move(kept);
}

} // namespace pclens::rules
