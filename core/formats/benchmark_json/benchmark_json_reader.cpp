#include "core/formats/benchmark_json/documents.h"
#include "core/formats/parse_errors.h"
#include "core/formats/readers.h"
#include "core/formats/timing_table/timings_builder.h"
#include "core/support/parsing.h"
#include "core/support/time_units.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace pclens::benchmark_json {
namespace {

using Json = nlohmann::json;

constexpr DiagnosticKind cutShort{
    "cut-benchmarks", Severity::Serious,
    PCLENS_TEXT("The JSON that starts on line %2 breaks off. Only the benchmarks that are whole were read."),
    PCLENS_TEXT("Let the benchmarks finish.")};
constexpr DiagnosticKind failedRuns{"failed-benchmarks", Severity::Serious,
                                    PCLENS_TEXT("Runs that failed and have no time: %1. The first is %2."), ""};
constexpr DiagnosticKind skippedRuns{"skipped-benchmarks", Severity::Warning,
                                     PCLENS_TEXT("Runs that were skipped and have no time: %1. The first is %2."), ""};
constexpr DiagnosticKind badValues{
    "unreadable-values", Severity::Serious,
    PCLENS_TEXT("Values that are missing, not finite or in an unknown unit were left out: %1. The first is %2."), ""};
constexpr DiagnosticKind onlyAggregates{
    "only-aggregates", Severity::Warning,
    PCLENS_TEXT("Benchmarks for which the file holds only statistics, so that their mean stands as one value without "
                "any spread: %1. The first is %2."),
    PCLENS_TEXT("Write the file with every run in it: for Google Benchmark, without "
                "--benchmark_report_aggregates_only.")};
constexpr DiagnosticKind badExits{
    "failed-commands", Severity::Warning,
    PCLENS_TEXT("Runs that did not exit with status 0, and whose times are included: %1. The first is of %2."),
    PCLENS_TEXT("A command that fails may end early. Run hyperfine without --ignore-failure.")};
constexpr DiagnosticKind hiddenPeak{
    "hidden-peak", Severity::Note,
    PCLENS_TEXT("Commands whose peak memory is unknown, because hyperfine reports the peak of all commands so far and "
                "an earlier one used at least as much: %1. The first is %2."),
    PCLENS_TEXT("Run hyperfine once for each command.")};
constexpr DiagnosticKind cpuScaling{
    "cpu-scaling", Severity::Note,
    PCLENS_TEXT("The CPU's frequency was free to change, which adds noise to the times."),
    PCLENS_TEXT("Set the performance governor while measuring.")};

constexpr uint64_t largestFile = uint64_t{1} << 28U;

/// Null if `object` is no object or lacks the key.
const Json& member(const Json& object, const char* key)
{
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

std::string textOf(const Json& object, const char* key)
{
    const Json& value = member(object, key);
    return value.is_string() ? value.get<std::string>() : "";
}

bool isTrue(const Json& object, const char* key)
{
    return member(object, key).is_boolean() && member(object, key).get<bool>();
}

/// Collects the measurements, and what is amiss with them.
class Collector {
public:
    Collector(const InputFile& file, const ReadOptions& options) : builder_(file, "", options) {}

    [[nodiscard]] TimingsBuilder& builder() { return builder_; }

    void note(const DiagnosticKind& kind, const std::string& example, std::optional<double> share = std::nullopt)
    {
        builder_.diagnostics().add(kind, {examples_.try_emplace(kind.id, excerpt(example)).first->second}, 1, share);
    }

    /// A `scale` of 0 stands for an unknown unit.
    void add(const std::string& name, std::string_view module, const std::string& event, std::string_view unit,
             const Json& value, double scale = 1)
    {
        const double number = value.is_number() && scale != 0 ? value.get<double>() * scale : NAN;
        if (std::abs(number) <= TimingsBuilder::largestValue)
            builder_.add(builder_.event(event, unit), builder_.subject(name, module), number);
        else
            note(badValues, event + ", " + name);
    }

private:
    TimingsBuilder builder_;
    std::map<std::string_view, std::string> examples_;
};

/// One entry of Google Benchmark's list: a run, or a statistic over runs.
struct Entry {
    const Json* json = nullptr;
    std::string name{};
    std::string statistic{};
};

Entry entryOf(const Json& json)
{
    Entry entry{&json, textOf(json, "name")};
    if (textOf(json, "run_type") == "aggregate") {
        entry.statistic = json.contains("aggregate_name") ? textOf(json, "aggregate_name") : "other";
        entry.name = json.contains("run_name") ? textOf(json, "run_name") : entry.name;
    } else if (!json.contains("run_type")) {
        // Before version 1.5 only the name tells.
        for (const std::string suffix : {"_mean", "_median", "_stddev", "_BigO", "_RMS"}) {
            if (entry.name.ends_with(suffix))
                return {&json, entry.name.substr(0, entry.name.size() - suffix.size()), suffix.substr(1)};
        }
    }
    if (entry.name.empty())
        entry.name = unknownName;
    return entry;
}

bool isCounter(std::string_view key, const Json& value)
{
    constexpr std::array<std::string_view, 8> others{"family_index", "per_family_instance_index",
                                                     "repetitions",  "repetition_index",
                                                     "threads",      "iterations",
                                                     "real_time",    "cpu_time"};
    return (value.is_number() || value.is_null()) && std::ranges::count(others, key) == 0;
}

void addRun(const Entry& entry, Collector& collector)
{
    const Json& run = *entry.json;
    const std::string family = entry.name.substr(0, entry.name.find('/'));
    // Always nanoseconds, so that runs stay comparable when a benchmark changes its unit.
    const double scale = run.contains("time_unit") ? nanosecondsIn(textOf(run, "time_unit")) : 1;
    for (const char* event : {"real_time", "cpu_time"})
        collector.add(entry.name, family, event, "ns", member(run, event), scale);
    for (auto item = run.begin(); run.is_object() && item != run.end(); ++item) {
        const bool isBytes = item.key() == "max_bytes_used" || item.key() == "total_allocated_bytes";
        if (isCounter(item.key(), *item))
            collector.add(entry.name, family, item.key(), isBytes ? "bytes" : "", *item);
    }
}

void readGoogleBenchmark(const Json& document, Collector& collector)
{
    const Json& context = member(document, "context");
    RunInfo& info = collector.builder().info();
    info.format = "Google Benchmark";
    info.command = textOf(context, "executable");
    info.hostname = textOf(context, "host_name");
    info.recorderVersion = textOf(context, "library_version");
    // Its mhz_per_cpu is the speed at one moment, by which no two runs would seem to have the same machine.
    if (const Json& cpus = member(context, "num_cpus"); cpus.is_number() && cpus >= 1 && cpus < 1e6)
        info.cpuDescription = std::to_string(cpus.get<uint64_t>()) + (cpus.get<uint64_t>() == 1 ? " CPU" : " CPUs");
    if (isTrue(context, "cpu_scaling_enabled"))
        collector.builder().diagnostics().add(cpuScaling);

    std::set<std::string> measured;
    for (const Json& json : member(document, "benchmarks")) {
        const Entry entry = entryOf(json);
        if (isTrue(json, "error_occurred")) {
            collector.note(failedRuns, entry.name + ": " + textOf(json, "error_message"));
        } else if (isTrue(json, "skipped")) {
            collector.note(skippedRuns, entry.name + ": " + textOf(json, "skip_message"));
        } else if (entry.statistic.empty()) {
            measured.insert(entry.name);
            addRun(entry, collector);
        }
    }
    for (const Json& json : member(document, "benchmarks")) {
        if (const Entry entry = entryOf(json); entry.statistic == "mean" && !measured.contains(entry.name)) {
            collector.note(onlyAggregates, entry.name);
            addRun(entry, collector);
        }
    }
}

/// The peaks of memory that hyperfine lists for a command's runs. It has 0 where it cannot tell.
std::vector<double> peaksOf(const Json& result)
{
    std::vector<double> peaks;
    for (const Json& bytes : member(result, "memory_usage_byte")) {
        if (bytes.is_number() && bytes > 0 && bytes <= TimingsBuilder::largestValue)
            peaks.push_back(bytes.get<double>());
    }
    return peaks;
}

/// hyperfine asks for the peak of all the children that it has had, which never falls. A version that asks for each
/// run's own shows by values that do.
void addMemory(const Json& results, const std::vector<std::string>& names, Collector& collector)
{
    std::vector<double> all;
    for (const Json& result : results)
        std::ranges::copy(peaksOf(result), std::back_inserter(all));
    const bool isRunningPeak = std::ranges::is_sorted(all);
    TimingsBuilder& builder = collector.builder();
    double before = 0;
    for (size_t i = 0; i < names.size(); ++i) {
        std::vector<double> peaks = peaksOf(results[i]);
        if (isRunningPeak && !peaks.empty()) {
            if (peaks.back() == before)
                collector.note(hiddenPeak, names[i]);
            peaks.erase(peaks.begin(), peaks.end() - (peaks.back() > before ? 1 : 0));
        }
        for (const double peak : peaks) {
            builder.addPeak(builder.event("memory", "bytes"), builder.subject(names[i]), peak);
            before = peak;
        }
    }
}

void readHyperfine(const Json& document, Collector& collector)
{
    collector.builder().info().format = "hyperfine";
    std::map<std::string, size_t> uses;
    std::vector<std::string> names;
    for (const Json& result : member(document, "results")) {
        std::string name = textOf(result, "command");
        name = name.empty() ? std::string(unknownName) : name;
        // One command can be listed twice, with another --prepare each time.
        if (const size_t count = ++uses[name]; count > 1)
            name += " #" + std::to_string(count);
        if (const Json& times = member(result, "times"); times.is_array() && !times.empty()) {
            for (const Json& time : times)
                collector.add(name, unknownName, "time", "s", time);
        } else {
            collector.note(onlyAggregates, name);
            collector.add(name, unknownName, "time", "s", member(result, "mean"));
        }
        for (const Json& status : member(result, "exit_codes")) {
            if (!status.is_number() || status.get<double>() != 0)
                collector.note(badExits, name,
                               shareOf(1, member(result, "exit_codes").size() * member(document, "results").size()));
        }
        names.push_back(std::move(name));
    }
    addMemory(member(document, "results"), names, collector);
}

Json parse(const Document& document, const InputFile& file)
{
    const auto placeOf = [&](size_t offset) {
        const auto lines = std::ranges::count(std::string_view(document.json).substr(0, offset), '\n');
        return file.name() + ":" + std::to_string(document.line + static_cast<uint64_t>(lines));
    };
    if (document.tooDeep)
        throw Error(
            Message{PCLENS_TEXT("the JSON nests more than %1 levels deep"), {std::to_string(maxDepth)}, placeOf(0)});
    const char* invalid =
        PCLENS_TEXT("the JSON is damaged: %1. If the program prints into it, write it to a file of its own with "
                    "--benchmark_out or --export-json.");
    try {
        return Json::parse(document.json, nullptr, true, true);
    } catch (const Json::parse_error& error) {
        const std::string_view text = error.what();
        const size_t dash = text.find(" - ");
        throw Error(Message{invalid, {excerpt(text.substr(dash == npos ? 0 : dash + 3))}, placeOf(error.byte - 1)});
    } catch (const Json::exception& error) {
        const std::string_view text = error.what();
        throw Error(Message{invalid, {excerpt(text.substr(text.find(']') + 1))}, placeOf(0)});
    }
}

} // namespace

bool recognises(std::string_view head)
{
    const auto has = [head](std::string_view key) { return head.find(key) != npos; };
    const bool isGoogles = has("\"benchmarks\"") && (has("\"real_time\"") || has("\"num_cpus\""));
    const bool isHyperfines = has("\"results\"") && has("\"command\"") && (has("\"times\"") || has("\"mean\""));
    return (isGoogles || isHyperfines) && Documents(head).next();
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    if (!options.skipUntil.empty())
        throw Error(PCLENS_TEXT("%1: --skip-until needs a log or a table. For JSON, use --skip."), {file.name()});
    if (file.size() > largestFile)
        throw Error(PCLENS_TEXT("%1: is larger than the %2 MiB that a benchmark's JSON may have"),
                    {file.name(), std::to_string(largestFile >> 20U)});
    progress.begin(PCLENS_TEXT("Reading the benchmarks"));
    const std::string text = file.read(0, file.size());
    Collector collector(file, options);
    Documents documents(text);
    while (const std::optional<Document> document = documents.next()) {
        progress.throwIfCancelled();
        const Json json = parse(*document, file);
        if (document->wasCut)
            collector.builder().diagnostics().add(cutShort, {std::to_string(document->line)});
        if (member(json, "benchmarks").is_array())
            readGoogleBenchmark(json, collector);
        else if (member(json, "results").is_array())
            readHyperfine(json, collector);
    }
    const char* whyEmpty = PCLENS_TEXT("%1: holds no times. Every benchmark failed or was skipped, or none was run.");
    if (collector.builder().diagnostics().find(cutShort.id))
        whyEmpty = PCLENS_TEXT("%1: the JSON breaks off before any benchmark has a time");
    else if (collector.builder().diagnostics().find(badValues.id))
        whyEmpty = PCLENS_TEXT("%1: its times are missing, are not JSON numbers, or have an unknown unit");
    return std::move(collector.builder()).finish(whyEmpty);
}

} // namespace pclens::benchmark_json
