#include "core/analysis/compare/caveats.h"

#include "core/model/perf_invocation.h"
#include "core/support/shell.h"
#include "core/support/text.h"

#include <algorithm>
#include <set>

namespace pclens {
namespace {

constexpr DiagnosticKind unusedDirection{"unused-direction", Severity::Warning,
                                         PCLENS_TEXT("%2 is marked as higher-is-better, but is not compared."),
                                         PCLENS_TEXT("Give the name of the compared metric or column.")};
constexpr DiagnosticKind singleRuns{
    "single-runs", Severity::Note,
    PCLENS_TEXT("With one run a label, a change may be run-to-run noise: a busy machine makes the same code slower."),
    PCLENS_TEXT("Repeats would settle it: pclens ab %2")};
constexpr DiagnosticKind singleTimings{singleRuns.id, singleRuns.severity, singleRuns.text,
                                       PCLENS_TEXT("Give each label three runs or more to measure that.")};
constexpr DiagnosticKind sameBuild{
    "same-build", Severity::Warning,
    PCLENS_TEXT("%2 and %3 ran the same build of %4: the build ids are equal, also those of the libraries they share."),
    PCLENS_TEXT("A change then comes from the input, the settings or the machine.")};
constexpr DiagnosticKind inlinedRows{
    "inlined-rows", Severity::Note,
    PCLENS_TEXT("Some of the changes are in inlined functions. Builds may divide the same work differently between "
                "such a function and its caller."),
    PCLENS_TEXT("Turn inlined functions off (--no-inline) to see whether the caller changed as a whole.")};

/// The programs that ran, if the baseline and the last label are known to have had the same binaries.
std::set<std::string> unchangedPrograms(const ComparedRuns& runs)
{
    struct Builds {
        std::set<std::string> ids;
        std::set<size_t> labels;
        bool isProgram = false;
    };
    std::map<std::string, Builds> modules;
    for (const ComparedRun& run : runs.all) {
        for (const Module& module : run.profile().modules) {
            if (module.kind != ModuleKind::File || (run.label > 0 && run.label + 1 < runs.labels.size()))
                continue;
            Builds& builds = modules[run.modules.at(module.name)];
            builds.ids.insert(module.buildId.substr(0, module.buildId.find_last_not_of('0') + 1));
            builds.labels.insert(run.label);
            builds.isProgram =
                builds.isProgram || std::ranges::any_of(run.profile().processes, [&](const Process& one) {
                    return isNamedAfter(one.name, module.name);
                });
        }
    }
    std::set<std::string> programs;
    for (const auto& [name, builds] : modules) {
        const bool isShared = builds.labels.size() > 1;
        if (isShared ? builds.ids.size() > 1 || builds.ids.contains("") : builds.isProgram)
            return {};
        if (builds.isProgram)
            programs.insert(name);
    }
    return programs;
}

bool anyRow(const Comparison& comparison, bool (*holds)(const ComparedRow&))
{
    return std::ranges::any_of(comparison.judgedRows(), [&](const ComparedRow* row) { return holds(*row); });
}

/// The arguments of pclens ab that would repeat the baseline and the last label.
std::string repeatingArguments(const ComparedRuns& runs)
{
    const auto programOf = [](const ComparedRun& run) {
        return perfInvocationOf(run.profile().info).value_or(PerfInvocation()).program;
    };
    const std::string before = programOf(runs.all.front());
    const std::string after = programOf(runs.all.back());
    // If they are equal, one build has replaced the other.
    const bool areKnown = !before.empty() && !after.empty() && before != after;
    return shellWord(runs.labels.front() + "=" + (areKnown ? before : "COMMAND")) + " " +
           shellWord(runs.labels.back() + "=" + (areKnown ? after : "COMMAND"));
}

} // namespace

void addCaveats(std::vector<Caveat>& caveats, const Diagnostics& diagnostics, const std::string& label)
{
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        auto found =
            std::ranges::find(caveats, diagnostic.text(), [](const Caveat& one) { return one.diagnostic.text(); });
        if (found == caveats.end())
            found = caveats.insert(found, {diagnostic});
        // It matters as much as in the run that it touches most.
        if (std::optional<double>& share = found->diagnostic.share; share)
            share = diagnostic.share ? std::max(share, diagnostic.share) : std::nullopt;
        if (!label.empty() && std::ranges::count(found->labels, label) == 0)
            found->labels.push_back(label);
    }
}

void addCaveatsOfRuns(std::vector<Caveat>& caveats, const ComparedRuns& runs)
{
    std::vector<Diagnostics> all;
    std::map<std::pair<size_t, std::string>, std::pair<double, size_t>> worst;
    for (const ComparedRun& run : runs.all) {
        all.push_back(run.profile().diagnostics);
        all.back().add(run.dataset.code->diagnostics);
        for (const Diagnostic& diagnostic : all.back().all()) {
            std::pair<double, size_t>& known = worst[{run.label, diagnostic.id}];
            known = std::max(known, {diagnostic.share.value_or(0), all.size() - 1});
        }
    }
    for (size_t run = 0; run < all.size(); ++run) {
        const size_t label = runs.all[run].label;
        Diagnostics kept;
        for (const Diagnostic& diagnostic : all[run].all()) {
            if (!diagnostic.share || worst[{label, diagnostic.id}].second == run)
                kept.add(diagnostic);
        }
        addCaveats(caveats, kept, runs.labels[label]);
    }
}

void orderCaveats(std::vector<Caveat>& caveats)
{
    Diagnostics ranked;
    for (const Caveat& caveat : caveats)
        ranked.add(caveat.diagnostic);
    std::ranges::stable_sort(caveats, {}, [&](const Caveat& caveat) {
        return std::ranges::find_if(ranked.all(), [&](const Diagnostic& other) {
            return other.id == caveat.diagnostic.id && other.arguments == caveat.diagnostic.arguments;
        });
    });
}

Diagnostics caveatsOf(const Comparison& comparison, const ComparedRuns& runs)
{
    const ComparisonRequest& request = comparison.request;
    Diagnostics caveats;
    if (const std::set<std::string> programs = unchangedPrograms(runs); !programs.empty()) {
        // It is a surprise only if the same command on the same code is said to have changed.
        DiagnosticKind kind = sameBuild;
        if (runs.diagnostics.find("runs-differ-in-command") != nullptr || !comparison.usage.empty() ||
            !anyRow(comparison, [](const ComparedRow& row) { return row.isFinding(); }))
            kind.severity = Severity::Note;
        caveats.add(
            kind, {runs.labels.front(), runs.labels.back(), join(std::vector(programs.begin(), programs.end()), ", ")});
    }
    if (comparison.isOfSingleRuns() &&
        anyRow(comparison, [](const ComparedRow& row) { return row.verdict != Verdict::Same || row.isSlight(); }))
        caveats.add(runs.sampled ? singleRuns : singleTimings, {repeatingArguments(runs)});
    if (anyRow(comparison, [](const ComparedRow& row) { return row.isFinding() && !row.remark.pattern.empty(); }))
        caveats.add(inlinedRows);
    for (const std::string& name : request.higherIsBetter) {
        const auto isIt = [&](const ComparedRow& row) { return lowerCase(row.name) == lowerCase(name); };
        if (runs.byColumn ? std::ranges::none_of(comparison.rows, isIt)
                          : lowerCase(name) != lowerCase(comparison.metric))
            caveats.add(unusedDirection, {name});
    }
    return caveats;
}

} // namespace pclens
