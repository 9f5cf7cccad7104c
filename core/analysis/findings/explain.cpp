#include "core/analysis/findings/explain.h"

#include "core/analysis/findings/rules.h"
#include "core/metrics/top_down.h"
#include "core/query/sample_scan.h"

namespace pclens {
namespace {

// A cause that the samples single out comes before one that only the shape of the code suggests.
constexpr std::array loopRules{
    rules::atomics,      rules::division,     rules::stridedAccess,       rules::pointerChasing,
    rules::callOverhead, rules::cacheMisses,  rules::unpredictableBranch, rules::dependencyChain,
    rules::scalarLoop,   rules::narrowVectors};
constexpr std::array sampleRules{rules::unoptimised, rules::libraryCalls};
constexpr std::array otherRules{
    rules::judgeByEvents, rules::topDown, rules::falseSharing, rules::hiddenKernel, rules::threads,
};

constexpr DiagnosticKind noTime{"explain-no-time", Severity::Warning,
                                PCLENS_TEXT("The input has no samples of time on the CPU, so its code is not judged."),
                                PCLENS_TEXT("Record with pclens record.")};
constexpr DiagnosticKind fewSamples{"explain-few-samples", Severity::Warning,
                                    PCLENS_TEXT("There are too few samples on the CPU to judge the code: %2."),
                                    PCLENS_TEXT("Record a run of a second or more, or at a higher rate.")};
constexpr DiagnosticKind noInstructions{
    "explain-no-code", Severity::Warning,
    PCLENS_TEXT("The instructions of %2 of the samples are not known, so their loops are not judged."),
    PCLENS_TEXT("That needs perf.data and the program's binary with its symbols, for x86 or AArch64.")};
constexpr DiagnosticKind onlyNames{
    "explain-no-code", Severity::Note,
    PCLENS_TEXT("The input has no instructions, so only the time in libraries and the runtime is judged."), ""};
constexpr DiagnosticKind inLibrary{
    "explain-library", Severity::Warning,
    PCLENS_TEXT("%2 of the samples are in %3, which is not your code, so its loops are not judged."),
    PCLENS_TEXT("To have them judged, name it with --own.")};
constexpr DiagnosticKind noCallers{
    "explain-no-stacks", Severity::Warning,
    PCLENS_TEXT("The samples have no call stacks, so the cost of libraries has no place in your code."),
    PCLENS_TEXT("Record with pclens record.")};

/// The share of samples that lie in own modules, but in no routine that can be decoded.
double undecodedShare(const RunFacts& run)
{
    double share = 0;
    for (const PcId pc : run.ofPcs.ids()) {
        if (run.ofPcs[pc].count > 0 && run.code.locations[locationOf(pc)].classes.has(InstructionClass::Unknown) &&
            run.own.has(run.profile.pcs[pc].module))
            share += run.ofPcs[pc].value / run.total.value;
    }
    return share;
}

void addLibraryCaveat(const RunFacts& run, Diagnostics& lacks)
{
    std::map<ModuleId, double> shares;
    for (const HotRoutine& hot : run.routines) {
        if (const ModuleId id = hot.routine->module;
            !run.own.has(id) && run.profile.modules[id].kind == ModuleKind::File)
            shares[id] += hot.self.value / run.total.value;
    }
    if (const ModuleId id = shares.empty() ? ModuleId() : heaviest(shares); id && shares[id] >= 0.5)
        lacks.add(inLibrary, {percent(shares[id]), run.profile.modules[id].name});
}

void judgeSamples(const RunFacts& run, Explanation& result)
{
    if (!run.time) {
        result.lacks.add(noTime);
        return;
    }
    if (run.total.value <= 0 || (run.total.count < threshold::runSamples && run.profile.events[run.time].sampled)) {
        result.lacks.add(fewSamples, {std::to_string(run.total.count)});
        return;
    }
    const double undecoded = undecodedShare(run);
    if (std::ranges::all_of(run.profile.pcs, [](const Pc& pc) { return pc.address == noAddress; }))
        result.lacks.add(onlyNames);
    else if (undecoded >= threshold::saving)
        result.lacks.add(noInstructions, {percent(undecoded)}, 1, undecoded);
    if (!run.profile.hasCallers())
        result.lacks.add(noCallers);
    result.isConclusive = undecoded < 0.5;
    for (const HotLoop& loop : hotLoopsOf(run)) {
        std::optional<Finding> found;
        for (size_t rule = 0; rule < loopRules.size() && !found; ++rule)
            found = loopRules[rule](loop);
        if (found)
            result.findings.push_back(std::move(*found));
    }
    for (const auto rule : sampleRules)
        rule(run, result.findings);
    // The way into the kernel and back shows at the instruction that faults, as a cache miss would.
    const std::vector<Finding> all = result.findings;
    std::erase_if(result.findings, [&](const Finding& finding) {
        return !finding.instructions.empty() && std::ranges::any_of(all, [&](const Finding& faults) {
            return faults.kind == "page-faults" && faults.kind != finding.kind && faults.module == finding.module &&
                   faults.share.value > finding.share.value &&
                   std::ranges::count(faults.instructions, finding.instructions.front()) > 0;
        });
    });
}

/// A compiler may make several loops of one statement, and inline a function in several places.
void mergeRepeats(const RunFacts& run, std::vector<Finding>& findings)
{
    const auto keyOf = [&](const Finding& finding) {
        const Frame frame = finding.place ? run.code.frames[finding.place] : Frame();
        return std::tuple(finding.kind, finding.isOfWallTime, frame.function, frame.file, frame.line);
    };
    std::vector<Finding> merged;
    for (Finding& finding : findings) {
        const auto first = std::ranges::find(merged, keyOf(finding), keyOf);
        if (first == merged.end() || finding.instructions.empty() || first->module != finding.module) {
            merged.push_back(std::move(finding));
            continue;
        }
        const auto sum = [](double one, double other) { return std::min(one + other, 1.0); };
        const Portion& more = finding.share;
        first->share = {
            sum(first->share.value, more.value),
            {sum(first->share.interval.low, more.interval.low), sum(first->share.interval.high, more.interval.high)}};
        first->saving += finding.saving;
        first->instructions.insert(first->instructions.end(), finding.instructions.begin(), finding.instructions.end());
    }
    findings = std::move(merged);
}

void rank(std::vector<Finding>& findings)
{
    // While a program waits, quicker code would not help it.
    double waiting = 0;
    for (const Finding& finding : findings)
        waiting += finding.isOfWallTime && finding.kind == "waiting" ? finding.share.value : 0;
    for (Finding& finding : findings)
        finding.saving *= finding.isOfWallTime ? 1 : std::max(0.0, 1 - waiting);
    const auto isOfBuild = [](const Finding& finding) { return finding.kind == "unoptimised"; };
    std::erase_if(findings, [&](const Finding& finding) {
        return !isOfBuild(finding) &&
               finding.saving <
                   (finding.confidence == Confidence::Possible ? threshold::possibleSaving : threshold::saving);
    });
    std::ranges::stable_sort(findings, std::greater(),
                             [&](const Finding& finding) { return std::pair(isOfBuild(finding), finding.saving); });
    findings.resize(std::min(findings.size(), threshold::mostFindings));
}

} // namespace

Explanation explain(const Dataset& dataset, const Scope& scope, Progress& progress, ScanCache* cache)
{
    ScanCache once;
    const RunFacts run(dataset, scope, progress, cache != nullptr ? *cache : once);
    Explanation result{dataset};
    judgeSamples(run, result);
    mergeRepeats(run, result.findings);
    for (const auto rule : otherRules)
        rule(run, result.findings);
    rank(result.findings);
    if (result.findings.empty() && result.isConclusive)
        addLibraryCaveat(run, result.lacks);

    result.isConclusive = result.isConclusive || (!run.time && !topDownMetrics(Catalog(run.profile)).empty());
    result.lacks.add(topDownCaveats(run.profile));
    return result;
}

} // namespace pclens
