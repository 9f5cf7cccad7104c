// Records commands in turn, so that a machine that slows down meanwhile slows them all, and compares the runs.

#include "app/cli/children.h"
#include "app/cli/commands.h"
#include "app/cli/compare.h"
#include "app/cli/counting.h"
#include "app/cli/job.h"
#include "core/analysis/compare/work_done.h"
#include "core/record/recording.h"
#include "core/support/parsing.h"
#include "core/support/shell.h"
#include "core/support/text.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <set>

namespace pclens::cli {
namespace {

namespace fs = std::filesystem;

constexpr DiagnosticKind stoppedEarly{"stopped-early", Severity::Warning,
                                      "The recording was stopped, and %2 of %3 runs are compared.", ""};
constexpr DiagnosticKind onlyBenchmarks{
    "benchmarks-compared", Severity::Note,
    "Several benchmarks each ran for a fixed time, so their own times are compared in place of functions.",
    "To compare functions, choose one benchmark with --benchmark_filter."};
constexpr DiagnosticKind smallPeak{
    "peak-inherited", Severity::Note,
    PCLENS_TEXT("The peak memory is only an upper limit: the program used less than its process had to begin with."),
    ""};

/// One of the commands that are compared.
struct Variant {
    std::string label{};
    std::vector<std::string> environment{};
    std::vector<std::string> words{};
    std::string results{}; ///< Where the command itself tells Google Benchmark to write, or "".
};

Variant variantOf(const std::string& argument)
{
    static const QRegularExpression assignment("^[A-Za-z_][A-Za-z0-9_]*=");
    const size_t equals = argument.find('=');
    Variant variant{argument.substr(0, equals)};
    // In "./program --size=3" the sign follows no label.
    if (equals == npos || equals == 0 || variant.label.find(" -") != npos || variant.label.starts_with("./"))
        throw Error("'%1' is not LABEL=COMMAND", {argument});
    for (std::string& word : shellWords(argument.substr(equals + 1))) {
        for (const std::string_view start : {"BENCHMARK_OUT=", "--benchmark_out="})
            variant.results = word.starts_with(start) ? word.substr(start.size()) : variant.results;
        const bool assigns = variant.words.empty() && assignment.match(QString::fromStdString(word)).hasMatch();
        (assigns ? variant.environment : variant.words).push_back(std::move(word));
    }
    if (variant.words.empty())
        throw Error("'%1' has no command", {argument});
    return variant;
}

std::vector<Variant> variantsOf(const Options& options)
{
    std::vector<Variant> variants;
    for (const std::string& argument : options.files) {
        Variant variant = variantOf(argument);
        if (std::ranges::count(variants, variant.label, &Variant::label) > 0)
            throw Error("the label %1 is given twice; --runs sets the number of repeats", {variant.label});
        variants.push_back(std::move(variant));
    }
    if (variants.size() < 2)
        throw Error("give two commands or more, like: pclens ab old=./old 'new=./new --fast'");
    std::set<std::string> labels;
    for (const std::string& work : options.work) {
        const size_t equals = work.find('=');
        const std::string& label = *labels.insert(work.substr(0, equals)).first;
        if (equals == npos || std::ranges::count(variants, label, &Variant::label) == 0 ||
            !(realIn(work.substr(equals + 1)) > 0))
            throw Error("--work '%1' is not LABEL=NUMBER. Google Benchmark's results are found without it.", {work});
    }
    if (!labels.empty() && labels.size() < variants.size())
        throw Error("give --work for every label, or for none");
    return variants;
}

/// The compared metric is also recorded, if it is of events that perf can count.
RecordRequest requestFor(const Options& options)
{
    try {
        return recordRequestFrom(options);
    } catch (const Error&) {
        Options plain = options;
        plain.metrics.clear();
        return recordRequestFrom(plain);
    }
}

/// As if perf had started the command, so that the window can record it again.
std::string commandLineOf(const Recording& recording, const Variant& variant)
{
    std::vector<std::string> words = recording.command();
    for (const char* option : {"-o", "-p"}) {
        const auto found = std::ranges::find(words, option);
        words.erase(found, found + 2);
    }
    words.emplace_back("--");
    if (!variant.environment.empty())
        words.emplace_back("env");
    for (const std::vector<std::string>* more : {&variant.environment, &variant.words})
        words.insert(words.end(), more->begin(), more->end());
    return shellLine(words);
}

/// Runs and records the commands, and keeps their files until it is destroyed.
class Experiment {
public:
    explicit Experiment(const Options& options)
        : options_(options), request_(requestFor(options)), machine_(thisMachine())
    {
        if (!folder_.isValid())
            throw Error("cannot make a temporary folder: %1", {folder_.errorString().toStdString()});
        request_.largeBuffers = machine_.locksMemory && request_.mode == RecordMode::Sample;
    }

    /// Fails early if the command cannot be recorded.
    void check(const Variant& variant, bool showsWarnings) const
    {
        RecordRequest request = request_;
        const bool setsPath =
            std::ranges::any_of(variant.environment, [](auto& one) { return one.starts_with("PATH="); });
        request.command = {setsPath ? machine_.perf : variant.words.front()};
        request.output = pathOf("unused");
        const Recording recording(request, machine_);
        if (showsWarnings)
            warn(recording.diagnostics());
    }

    void warmUp(const std::vector<Variant>& variants)
    {
        // With these, a tenth of the run that takes 1.3 times as long is plainly past the usual threshold.
        constexpr double samplesInRun = 5000;
        double cpuTime = 0;
        for (unsigned round = 0; round < options_.warmUps; ++round) {
            cpuTime = 0;
            for (const Variant& variant : variants) {
                if (StopRequests::any())
                    return;
                HeldProgram program(variant.words, variant.environment);
                cpuTime += run(program, variant, "warm-up").usage.cpuTime / static_cast<double>(variants.size());
            }
        }
        // An odd rate does not keep step with a program's own timers.
        if (options_.record.frequency == 0 && cpuTime > 0)
            request_.frequency = static_cast<unsigned>(std::clamp(samplesInRun * 1e9 / cpuTime, 499.0, 4999.0)) | 1U;
    }

    void record(const Variant& variant, unsigned round)
    {
        const std::string name = std::to_string(runs_.size());
        Run done{variant.label, round, pathOf(name + ".data"), pathOf(name + ".json")};
        std::vector<std::string> environment{"BENCHMARK_OUT=" + done.results, "BENCHMARK_OUT_FORMAT=json"};
        environment.insert(environment.end(), variant.environment.begin(), variant.environment.end());
        HeldProgram program(variant.words, environment);

        RecordRequest request = request_;
        request.pids = {program.pid()};
        request.output = done.recording;
        Recording recording(request, machine_);
        AttachedPerf perf(recording.command(), pathOf("perf.log"));
        if (perf.isRecording() && !StopRequests::any())
            done.outcome = run(program, variant, fmt::format("run {} of {}", round, options_.runs));
        const PerfExit exit = perf.finish();
        if (StopRequests::any())
            return;
        try {
            recording.finish(exit);
            if (!perf.isRecording())
                throw Error("perf did not start to record");
        } catch (const Error&) {
            std::ifstream log(pathOf("perf.log"));
            for (std::string line; std::getline(log, line);)
                fmt::print(stderr, "{}\n", printable(line));
            throw Error("perf could not record %1, and ended with status %2",
                        {variant.label, std::to_string(exit.status())});
        }
        done.command = commandLineOf(recording, variant);
        if (std::error_code ignored; !variant.results.empty())
            fs::copy_file(variant.results, done.results, fs::copy_options::overwrite_existing, ignored);
        runs_.push_back(std::move(done));
    }

    /// The finished runs, by label. Throws Error if a harness wrote results that cannot be read.
    [[nodiscard]] std::vector<RunArgument> arguments(const std::vector<Variant>& variants, Diagnostics& caveats) const
    {
        std::vector<Dataset> results;
        for (const Run& run : runs_) {
            Progress progress;
            if (options_.work.empty() && fs::exists(run.results))
                results.push_back(Input(run.results, {}, progress).resolve({}, progress));
        }
        if (results.size() < runs_.size() || std::ranges::count(results, size_t{0}, benchmarkCount) > 0)
            results.clear();
        const bool areSeveral =
            std::ranges::any_of(results, [](const Dataset& one) { return benchmarkCount(one) > 1; });
        if (areSeveral)
            caveats.add(onlyBenchmarks);
        std::vector<RunArgument> all;
        for (const Variant& variant : variants) {
            for (size_t i = 0; i < runs_.size(); ++i) {
                if (const Run& run = runs_[i]; run.label == variant.label)
                    all.push_back({run.label, areSeveral ? run.results : run.recording,
                                   [&run, own = results.empty() || areSeveral ? Dataset() : results[i]](
                                       LabelledRun& read) { complete(read, run, own); }});
            }
        }
        return all;
    }

private:
    struct Run {
        std::string label{};
        unsigned round = 0;
        std::string recording{};
        std::string results{}; ///< Google Benchmark's, if the file exists.
        std::string command{};
        HeldProgram::Outcome outcome{};
    };

    [[nodiscard]] std::string pathOf(const std::string& name) const
    {
        return QFile::encodeName(QDir(folder_.path()).absolutePath()).toStdString() + "/" + name;
    }

    static HeldProgram::Outcome run(HeldProgram& program, const Variant& variant, const std::string& step)
    {
        fmt::print(stderr, "pclens: {}: {}\n", step, printable(variant.label));
        const HeldProgram::Outcome outcome = program.run();
        if (outcome.exit.status() != 0 && !StopRequests::any())
            throw Error(outcome.exit.signal != 0 ? "%1: %2 was ended by a signal: %4" : "%1: %2 ended with status %3",
                        {variant.label, shellLine(variant.words), std::to_string(outcome.exit.code),
                         ::strsignal(outcome.exit.signal)});
        return outcome;
    }

    static void complete(LabelledRun& read, const Run& run, const Dataset& results)
    {
        // Nothing else is reading it yet.
        Profile& profile = *std::const_pointer_cast<Profile>(read.dataset.profile);
        profile.info.source = fmt::format("{}.{}", run.label, run.round);
        profile.info.command = run.command;
        if (run.outcome.peakIsInherited)
            profile.diagnostics.add(smallPeak);
        read.usage = run.outcome.usage;
        if (results)
            takeWorkFrom(results, read);
    }

    const Options& options_;
    RecordRequest request_;
    Machine machine_;
    QTemporaryDir folder_;
    std::vector<Run> runs_;
};

/// What would be refused once the runs have been recorded is refused before.
void checkNewSession(const std::string& path, const Options& options)
{
    checkOutput(path, OutputKind::Session, {}, options);
    Progress progress;
    if (const auto overwrite = options.force ? std::nullopt : checkOverwrite(path, Session(), Session(), progress))
        throw Error("%1 Choose another name, or replace it with --force.", {overwrite->loss.text()});
    const OutputFile writable(path);
}

/// Saves runs that are too few to compare.
void keepRuns(const std::vector<RunArgument>& arguments, const Options& options)
{
    Progress progress;
    std::vector<LabelledRun> runs;
    for (const RunArgument& argument : arguments) {
        runs.push_back({argument.label, Input(argument.path, options.read, progress).resolve({}, progress)});
        argument.complete(runs.back());
    }
    writeSession({.dataset = runs.back().dataset, .runs = runs}, options.session, {}, {}, options);
}

} // namespace

int ab(const Options& options)
{
    const std::vector<Variant> variants = variantsOf(options);
    if (!options.session.empty())
        checkNewSession(options.session, options);
    Experiment experiment(options);
    for (const Variant& variant : variants)
        experiment.check(variant, &variant == &variants.back());
    {
        const StopRequests requests;
        experiment.warmUp(variants);
        for (unsigned round = 1; round <= options.runs; ++round) {
            for (const Variant& variant : variants) {
                if (!StopRequests::any())
                    experiment.record(variant, round);
            }
        }
    }
    Diagnostics caveats;
    const std::vector<RunArgument> arguments = experiment.arguments(variants, caveats);
    if (arguments.size() < variants.size()) {
        if (!arguments.empty() && !options.session.empty())
            keepRuns(arguments, options);
        throw Error("stopped before each command had been recorded once");
    }
    if (StopRequests::any())
        caveats.add(stoppedEarly, {std::to_string(arguments.size()), std::to_string(options.runs * variants.size())});
    const int status = compare(options, arguments, caveats);
    // A gate that was cut short has not been passed.
    return status == exitDone && options.failOnRegression && StopRequests::any() ? exitRefused : status;
}

} // namespace pclens::cli
