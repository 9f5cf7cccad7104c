// The subcommands that come before there is a profile: events, plan and record.

#include "app/cli/counting.h"

#include "app/cli/children.h"
#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "core/metrics/top_down.h"
#include "core/record/listings.h"
#include "core/support/glob.h"
#include "core/support/shell.h"
#include "core/support/text.h"

#include <cstdio>

namespace pclens::cli {
namespace {

constexpr DiagnosticKind noMatch{"no-matching-events", Severity::Warning, "No event of the CPU %2 matches %3.",
                                 "A glob must match the whole name: try %4."};

const pmu::Cpu& cpuFrom(const Options& options)
{
    return options.plan.cpu.empty() ? pmu::thisCpu() : pmu::cpuNamed(options.plan.cpu);
}

/// "NAME=EXPR", the name of one of `known`, or an event.
Ratio ratioFrom(const std::string& text, const std::vector<Ratio>& known, const pmu::Cpu* cpu)
{
    const size_t equals = text.find('=');
    const std::string name(trimmed(std::string_view(text).substr(0, equals)));
    if (equals != std::string::npos && name.empty())
        throw Error("--metric '%1' has no name", {text});
    if (equals != std::string::npos)
        return {name, std::string(trimmed(std::string_view(text).substr(equals + 1)))};
    if (const auto found = std::ranges::find(known, name, &Ratio::name); found != known.end())
        return *found;
    try {
        static_cast<void>(eventsOf(countOf(name), {}, cpu != nullptr ? cpu : &pmu::knownCpus().front()));
    } catch (const Error&) {
        throw Error("--metric '%1' is not NAME=EXPR, an event or a ratio for this CPU; see pclens plan --list", {name});
    }
    return countOf(name);
}

std::vector<std::string> cpusWithTopDown()
{
    std::vector<std::string> names;
    for (const pmu::Cpu& cpu : pmu::knownCpus()) {
        if (!topDownRatios(cpu).empty())
            names.push_back(cpu.name);
    }
    return names;
}

const RatioSet& setNamed(const std::vector<RatioSet>& sets, const std::string& name)
{
    std::vector<std::string> names;
    for (const RatioSet& set : sets) {
        if (set.name == name)
            return set;
        names.push_back(set.name);
    }
    if (name == topDownSet)
        throw Error("there are no top-down formulas for this CPU, or it is unknown. If it is one of these, name it "
                    "with --cpu: %1",
                    {join(cpusWithTopDown(), ", ")});
    throw Error("--set '%1' is no ratio set for this CPU. There are: %2", {name, join(names, ", ")});
}

/// Without `cpu`, names are not checked.
PlanRequest requestFrom(const Options& options, const pmu::Cpu* cpu, bool useDefaults, Diagnostics& diagnostics)
{
    const PlanOptions& own = options.plan;
    const std::vector<RatioSet> sets =
        setsFor(ratioSets(diagnostics), cpu != nullptr ? *cpu : pmu::knownCpus().front());
    PlanRequest request{{}, cpu, own.counters};
    request.watchdog = cpu != nullptr && (own.watchdog.empty() ? expectWatchdog(*cpu) : own.watchdog == "on");
    request.timeLimit = std::chrono::milliseconds(own.timeLimit > 0 ? static_cast<int64_t>(own.timeLimit * 1000) : 0);
    for (const RatioSet& set : sets)
        request.known.insert(request.known.end(), set.ratios.begin(), set.ratios.end());

    const auto addSet = [&](const std::string& name) {
        const std::vector<Ratio>& ratios = setNamed(sets, name).ratios;
        request.ratios.insert(request.ratios.end(), ratios.begin(), ratios.end());
    };
    std::ranges::for_each(own.sets, addSet);
    for (const std::string& text : options.metrics) {
        if (text == topDownSet)
            addSet(text);
        else
            request.ratios.push_back(ratioFrom(text, request.known, cpu));
    }
    for (const std::string& name : own.events)
        request.ratios.push_back(countOf(name));
    if (request.ratios.empty() && useDefaults)
        request.ratios = defaultRatios(sets);
    return request;
}

} // namespace

RecordRequest recordRequestFrom(const Options& options)
{
    const RecordOptions& own = options.record;
    Diagnostics diagnostics;
    Plan plan = makePlan(requestFrom(options, &cpuFrom(options), own.count, diagnostics), {});
    plan.diagnostics.add(diagnostics);
    constexpr std::array<std::string_view, 4> stacks{"none", "fp", "dwarf", "lbr"};
    return {.mode = own.count ? RecordMode::Count : RecordMode::Sample,
            .plan = std::move(plan),
            .command = own.command,
            .pids = own.pids,
            .wholeSystem = own.wholeSystem,
            .seconds = own.seconds,
            .stacks = static_cast<Stacks>(std::ranges::find(stacks, own.stacks) - stacks.begin()),
            .offCpu = own.offCpu,
            .frequency = own.frequency > 0 ? own.frequency : RecordRequest().frequency,
            .interval = own.interval,
            .perCpu = own.perCpu,
            .output = options.output,
            .overwrite = own.force};
}

void events(const Options& options)
{
    const pmu::Cpu& cpu = cpuFrom(options);
    const Glob glob(options.plan.glob, Glob::Case::Any);
    std::vector<pmu::ListedPmu> pmus = pmu::listEvents(cpu);
    for (pmu::ListedPmu& pmu : pmus) {
        std::erase_if(pmu.events, [&](const pmu::ListedEvent& event) {
            return !glob.matches(pmu.name) && !glob.matches(event.name) &&
                   !glob.matches(event.name.substr(0, event.name.find('.')));
        });
    }
    std::erase_if(pmus, [](const pmu::ListedPmu& pmu) { return pmu.events.empty(); });
    Diagnostics diagnostics = pmu::whyEventsDoNotOpen(pmus);
    if (pmus.empty())
        diagnostics.add(noMatch, {cpu.name, options.plan.glob, shellWord("*" + options.plan.glob + "*")});
    warn(diagnostics);
    print(eventListing(cpu, pmus, diagnostics, options.format, terminalWidth()));
}

void plan(const Options& options)
{
    const PlanOptions& own = options.plan;
    Diagnostics diagnostics;
    if (own.list || !own.importFile.empty()) {
        const std::vector<RatioSet> sets = own.importFile.empty() ? setsFor(ratioSets(diagnostics), cpuFrom(options))
                                                                  : std::vector{importRatioSet(own.importFile)};
        warn(diagnostics);
        print(ratioListing(sets, diagnostics, options.format, terminalWidth()));
        return;
    }

    // A ratio set's names mean nothing without a CPU.
    const bool unchecked = own.counters > 0 && own.cpu.empty() && own.sets.empty() &&
                           std::ranges::count(options.metrics, topDownSet) == 0 &&
                           !(options.metrics.empty() && own.events.empty());
    const PlanRequest request = requestFrom(options, unchecked ? nullptr : &cpuFrom(options), true, diagnostics);
    Plan result = makePlan(request, {});
    if (!own.exportFile.empty()) {
        checkOutput(own.exportFile, OutputKind::RatioSet, {}, options);
        exportRatioSet(request.ratios, own.exportFile);
    }
    result.diagnostics.add(diagnostics);
    warn(result.diagnostics);
    print(planListing(result, options.format, terminalWidth()));
}

std::string record(const Options& options)
{
    if (!options.files.empty())
        throw Error("put -- before the program to run: pclens record -- %1", {options.files.front()});
    Recording recording(recordRequestFrom(options), thisMachine());
    const Diagnostics atStart = recording.diagnostics();
    warn(atStart);
    std::fprintf(stderr, "pclens: %s\n", printable(recording.commandLine()).c_str());

    std::string path = recording.finish(runPerf(recording.command(), options.format != "text"));
    Diagnostics atEnd;
    for (const Diagnostic& diagnostic : recording.diagnostics().all()) {
        if (atStart.find(diagnostic.id) == nullptr)
            atEnd.add(diagnostic);
    }
    warn(atEnd);
    print(recordingListing(recording, path, options.format));
    return path;
}

} // namespace pclens::cli
