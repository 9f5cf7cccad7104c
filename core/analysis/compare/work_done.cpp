#include "core/analysis/compare/work_done.h"

#include "core/analysis/compare/verdicts.h"
#include "core/model/function_roles.h"
#include "core/stats/repeats.h"
#include "core/support/parsing.h"

namespace pclens {
namespace {

constexpr DiagnosticKind fixedTime{
    "fixed-time", Severity::Serious,
    PCLENS_TEXT(
        "%2 is a benchmark that runs for a fixed time, so a faster build does more work in it and costs as much."),
    PCLENS_TEXT("Give each run's iterations or benchmark JSON with --work.")};
constexpr DiagnosticKind missingWork{"missing-work", Severity::Serious,
                                     PCLENS_TEXT("Some runs have an amount of work, but one of %2 has none."),
                                     PCLENS_TEXT("Give each run's iterations or benchmark JSON with --work.")};
constexpr DiagnosticKind severalBenchmarks{
    "several-benchmarks", Severity::Warning,
    PCLENS_TEXT("The run has several benchmarks that each run for a fixed time. The total is one iteration of each, "
                "but the functions' shares say nothing about their speed."),
    PCLENS_TEXT("Record one benchmark at a time, with --benchmark_filter.")};

bool runsForFixedTime(const Dataset& dataset)
{
    // Without stacks a harness may have no sample of its own.
    const auto isOfHarness = [](const Function& function) {
        return function.name.find("(benchmark::State&") != npos || hasRole(function.name, Role::Harness);
    };
    const auto isHarness = [](const Module& module) { return module.name.starts_with("libbenchmark"); };
    return dataset.profile->info.command.find(" --benchmark_") != npos ||
           std::ranges::any_of(dataset.profile->modules, isHarness) ||
           std::ranges::any_of(dataset.code->functions, isOfHarness);
}

WorkDone workOf(ComparedRuns& runs)
{
    const bool matters = runs.all.front().metric.additive;
    const auto without = std::ranges::find(runs.all, 0.0, &ComparedRun::work);
    if (without == runs.all.end()) {
        const auto hasSeveral = [](const ComparedRun& run) {
            return run.dataset.code->diagnostics.find(severalBenchmarks.id) != nullptr;
        };
        return std::ranges::any_of(runs.all, hasSeveral) ? WorkDone::InTotal : WorkDone::Given;
    }
    if (std::ranges::any_of(runs.all, [](const ComparedRun& run) { return run.work > 0; })) {
        if (matters)
            runs.diagnostics.add(missingWork, {runs.labels[without->label].empty() ? without->profile().info.source
                                                                                   : runs.labels[without->label]});
        return WorkDone::Unknown;
    }
    for (const ComparedRun* run : {&runs.all.front(), &runs.all.back()}) {
        if (runsForFixedTime(run->dataset)) {
            if (matters)
                runs.diagnostics.add(fixedTime, {run->profile().info.source});
            return WorkDone::Unknown;
        }
    }
    return WorkDone::Equal;
}

Candidate candidateOf(const ComparedRuns& runs, const char* name, double Usage::* amount)
{
    const bool isTime = amount != &Usage::peakMemory;
    Candidate candidate{{{.unit = isTime ? "ns" : "bytes"}, name}};
    candidate.ofOtherWork = isTime && runs.work == WorkDone::Unknown;
    for (size_t label = 0; label < runs.labels.size(); ++label) {
        std::vector<double> values;
        for (const ComparedRun& run : runs.all) {
            if (run.label == label)
                values.push_back(*run.usage.*amount / (isTime && runs.isPerUnit() ? run.work : 1));
        }
        candidate.row.tallies.emplace_back(tallyOf(std::move(values)));
    }
    const std::vector<double>& before = candidate.row.tallies.front()->values;
    const std::vector<double>& after = candidate.row.tallies.back()->values;
    const double step = isTime ? 0 : 4096;
    if (before.size() + after.size() > 2)
        candidate.row.evidence = compareMeans(meanOfRuns(before, step), meanOfRuns(after, step));
    return candidate;
}

/// In nanoseconds, by the profile's own timer if it has one.
double cpuTimeOf(const LabelledRun& run)
{
    const Profile& profile = *run.dataset.profile;
    for (const Event& event : profile.events) {
        if (event.unit != "ns" || event.computed || event.name == Event::durationName)
            continue;
        double sum = 0;
        for (size_t i = 0; i < event.samples.size(); ++i)
            sum += event.samples.weight[i];
        return sum;
    }
    return run.usage ? run.usage->cpuTime : 1e9 * profile.seconds();
}

/// The mean time of an iteration of each benchmark, in nanoseconds.
std::map<std::string_view, double> iterationTimesOf(const Dataset& results)
{
    const Profile& profile = *results.profile;
    std::map<std::string_view, std::vector<double>> values;
    for (const Event& event : profile.events) {
        for (size_t i = 0; i < event.samples.size(); ++i) {
            const Location& location = results.code->locations[locationOf(profile.stacks[event.samples.stack[i]].pc)];
            const std::string& name = results.code->functions[results.code->frames[location.frame].function].name;
            // A benchmark says so if its work is on other threads, whose CPU time the harness does not count.
            const bool isByClock = name.find("/real_time") != npos || name.find("/manual_time") != npos;
            if (event.name == (isByClock ? "real_time" : "cpu_time"))
                values[name].push_back(event.samples.weight[i]);
        }
    }
    std::map<std::string_view, double> times;
    for (const auto& [name, repetitions] : values)
        times[name] = scatterOf(repetitions, 0).mean;
    return times;
}

} // namespace

void allowForWork(ComparedRuns& runs)
{
    // Timings are of single calls already.
    if (capabilitiesOf(runs.all.front().profile()).singleValues)
        return;
    runs.work = workOf(runs);
    for (ComparedRun& run : runs.all)
        run.scale /= runs.isPerUnit() && run.metric.additive ? run.work : 1;
}

std::vector<ComparedRow> compareUsage(const ComparedRuns& runs)
{
    if (!std::ranges::all_of(runs.all, [](const ComparedRun& run) { return run.usage.has_value(); }))
        return {};
    std::vector<Candidate> candidates;
    // Results in place of profiles are those of a harness, which chose how long to run.
    if (!capabilitiesOf(runs.all.front().profile()).singleValues) {
        candidates.push_back(candidateOf(runs, PCLENS_TEXT("[wall time]"), &Usage::wallTime));
        candidates.push_back(candidateOf(runs, PCLENS_TEXT("[CPU time]"), &Usage::cpuTime));
    }
    candidates.push_back(candidateOf(runs, PCLENS_TEXT("[peak memory]"), &Usage::peakMemory));
    return judge(std::move(candidates), runs.common.threshold);
}

size_t benchmarkCount(const Dataset& results)
{
    return results.profile->info.format == "Google Benchmark" ? iterationTimesOf(results).size() : 0;
}

void takeWorkFrom(const Dataset& results, LabelledRun& run)
{
    double iteration = 0;
    const size_t count = benchmarkCount(results);
    if (count > 0) {
        for (const auto& [name, time] : iterationTimesOf(results))
            iteration += time;
    }
    if (!(iteration > 0))
        throw Error(PCLENS_TEXT("%1: holds no times of Google Benchmark. Give the work as a number."),
                    {results.profile->info.source});
    run.work = cpuTimeOf(run) / iteration;
    if (!(run.work > 0))
        throw Error(PCLENS_TEXT("%1 does not say how long it ran. Give the work as a number."),
                    {run.dataset.profile->info.source});
    if (count > 1 && run.dataset.code->diagnostics.find(severalBenchmarks.id) == nullptr) {
        auto code = std::make_shared<CodeMap>(*run.dataset.code);
        code->diagnostics.add(severalBenchmarks);
        run.dataset.code = std::move(code);
    }
}

} // namespace pclens
