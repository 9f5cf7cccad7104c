// CLI11 is slow to compile, so no other file includes it.

#include "app/cli/options.h"

#include "app/cli/shell_completion.h"
#include "app/cli/syntax.h"
#include "core/formats/formats.h"
#include "core/model/dimension.h"
#include "core/support/text.h"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace pclens::cli {
namespace {

CLI::Option* addRepeated(CLI::App& app, const std::string& name, std::vector<std::string>& values,
                         const std::string& help)
{
    // Without this CLI11 would take the files after the flag as more values, and split a value like "[a,b]".
    return app
        .add_option_function<std::string>(
            name, [&values](const std::string& value) { values.push_back(value); }, help)
        ->trigger_on_parse();
}

/// Lets an option take only the values in `choices`, like "on|off", which is also how --help shows them.
CLI::Option* limitTo(const std::string& choices, CLI::Option* option)
{
    return option->type_name(choices)->check(CLI::IsMember(CLI::detail::split(choices, '|')).description(""));
}

CLI::Option* addChoice(CLI::App& app, const std::string& name, std::string& value, const std::string& choices,
                       const std::string& help)
{
    return limitTo(choices, app.add_option(name, value, help));
}

/// The words of the keys that have `trait`, or of all.
std::string keyChoices(bool Dimension::* trait = nullptr)
{
    std::vector<std::string> words;
    for (const Dimension& dimension : dimensions()) {
        if (trait == nullptr || dimension.*trait)
            words.emplace_back(dimension.word);
    }
    return join(words, "|");
}

void addSymbolOptions(CLI::App& app, SymbolOptions& symbols)
{
    const std::string group = "Symbols";
    app.add_option("--sysroot", symbols.sysroot, "The recording machine's root folder")->type_name("DIR")->group(group);
    addRepeated(app, "--debug-path", symbols.debugPaths, "Also look here for binaries and debug files; may be repeated")
        ->type_name("DIR")
        ->group(group);
    app.add_option("--kallsyms", symbols.kallsyms, "The recording machine's /proc/kallsyms")
        ->type_name("FILE")
        ->group(group);
    app.add_flag("--debuginfod", symbols.debuginfod, "Download what is missing from the servers in DEBUGINFOD_URLS")
        ->group(group);
}

/// CLI::Range would let "nan" through.
CLI::Validator numberFrom(double low, double high, const std::string& what)
{
    return {[=](const std::string& text) {
                double value = 0;
                const bool fits = CLI::detail::lexical_cast(text, value) && value >= low && value <= high;
                return fits ? std::string() : text + " is not " + what;
            },
            ""};
}

void addReadOptions(CLI::App& app, ReadOptions& options)
{
    const std::string group = "Reading";
    std::vector<std::string> formats;
    for (const InputFormat& format : inputFormats())
        formats.emplace_back(format.name);
    addChoice(app, "--input", options.format, join(formats, "|"),
              "The format of the files (default: what their content shows): " + join(formats, ", "))
        ->type_name("FORMAT")
        ->group(group);
    app.add_option("--binary", options.binary, "The program that wrote a gmon.out")->type_name("FILE")->group(group);
    app.add_option("--period", options.period, "The sampling period of folded stacks (default: the weights' divisor)")
        ->type_name("N")
        ->check(numberFrom(1e-300, 1e300, "a positive number"))
        ->group(group);
    app.add_option("--skip", options.skip, "Leave out each series' first N timings, intervals or time slices")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""))
        ->group(group);
    app.add_option("--skip-until", options.skipUntil, "Leave out the timings up to the first line that holds this text")
        ->type_name("TEXT")
        ->group(group);
    const auto setMark = [&options](const std::string& word) { options.decimalMark = word == "comma" ? ',' : '.'; };
    limitTo("point|comma", app.add_option_function<std::string>("--decimal", setMark,
                                                                "The decimal mark of a table in which it is not clear"))
        ->group(group);
    app.add_option("--cpu", options.cpu, "The CPU that counted the events, like icelake, zen4 or graviton3")
        ->type_name("NAME")
        ->group(group);
    addSymbolOptions(app, options.symbols);
}

void addInput(CLI::App& app, Options& options,
              const std::string& help = "Profiles, counts, timings or sessions, to be merged; - is standard input",
              const std::string& name = "FILE")
{
    app.add_option(name, options.files, help)->required()->type_name("");
    addRepeated(app, "-m,--metric", options.metrics,
                "A derived metric, or the name of a built-in one or an event; may be repeated")
        ->type_name("NAME=EXPR");
    addRepeated(app, "--where", options.where, "A PC filter for every metric")->type_name("FILTER");
    app.add_flag("--no-inline", options.noInline, "Count inlined functions as part of their callers");
    app.add_flag("--own-code", options.ownCode,
                 "Charge the cost of libraries, headers and the kernel to your own code");
    addRepeated(app, "--own", options.own, "A module or source path that is your own code; may be repeated")
        ->type_name("GLOB");
    addRepeated(app, "--not-own", options.notOwn, "One that is not; may be repeated")->type_name("GLOB");
    addChoice(app, "--skid", options.skid, "none|previous",
              "Where samples of timers and imprecise events count (default: at the previous instruction)");
    app.add_flag("--ignore-saved", options.ignoreSaved, "Do not apply a session's filters and settings");
    app.add_flag("--all-warnings", options.allWarnings, "Also print the warnings that touch next to none of the cost");
    addReadOptions(app, options.read);
}

CLI::App& addCommand(CLI::App& app, Options& options, Command command, const std::string& name, const std::string& help)
{
    return *app.add_subcommand(name, help)->callback([&options, command] { options.command = command; });
}

void addFormat(CLI::App& app, Options& options)
{
    addChoice(app, "--format", options.format, "text|json|csv", "How to print it");
}

void addForce(CLI::App& app, Options& options)
{
    app.add_flag("-f,--force", options.force, "Replace even an input, a file of another kind or a session's work");
}

void addPrune(CLI::App& app, Options& options)
{
    app.add_option("--prune", options.prune,
                   "Fold insignificant rows into one, as long as no thread loses more than this")
        ->type_name("PERCENT")
        ->check(numberFrom(0, 100, "a number from 0 to 100"));
}

void addExplain(CLI::App& app, Options& options)
{
    CLI::App& explain =
        addCommand(app, options, Command::Explain, "explain", "Say why the code is slow, and what to try");
    addInput(explain, options);
    explain.remove_option(explain.get_option("--metric"));
    addChoice(explain, "--format", options.format, "text|json|markdown", "How to print it");
}

void addReport(CLI::App& app, Options& options)
{
    CLI::App& report = addCommand(app, options, Command::Report, "report", "Print a table of metrics");
    addInput(report, options);
    addChoice(report, "--by", options.by, keyChoices(), "What a row is (default: function)");
    addChoice(report, "--over", options.over, "source|process|thread",
              "Show each row's min, mean, max and imbalance over these");
    report.add_flag("--inclusive", options.inclusive, "Count a sample once for each function on its stack");
    report.add_option("--top", options.top, "Show the N largest rows; 0 is all (default: 25 in a terminal, else all)")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""));
    addPrune(report, options);
    addFormat(report, options);
}

void addSeries(CLI::App& app, Options& options)
{
    addRepeated(app, "--series", options.series, "Only the series of such a name; may be repeated")->type_name("GLOB");
}

void addPer(CLI::App& app, Options& options)
{
    addChoice(app, "--per", options.per, "cpu|all",
              "A value for each CPU, or for all together (default: cpu for a counter file, else all)");
}

void addStats(CLI::App& app, Options& options)
{
    CLI::App& stats = addCommand(app, options, Command::Stats, "stats",
                                 "Print how timings are distributed, or each metric over time");
    addInput(stats, options);
    addPer(stats, options);
    stats.add_option("--slices", options.slices, "The number of time slices of a profile")
        ->type_name("N")
        ->check(CLI::Range(1, 10'000).description(""));
    stats.add_option("--bins", options.bins, "The number of bins in each histogram")
        ->type_name("N")
        ->check(CLI::Range(1, 10'000).description(""));
    addSeries(stats, options);
    addFormat(stats, options);
}

void addVerdictOptions(CLI::App& app, Options& options)
{
    app.add_flag("--inclusive", options.inclusive, "Compare each function's cost with that of all it calls");
    app.add_option("--threshold", options.threshold, "The ratio past which a change matters (default: 1.2)")
        ->type_name("RATIO")
        ->check(numberFrom(1, 1e300, "a number of 1 or more"));
    addRepeated(app, "--higher-is-better", options.higherIsBetter, "A metric for which less is worse; may be repeated")
        ->type_name("NAME");
    addRepeated(app, "--work", options.work,
                "Compare costs per unit of work: a number for all runs of a label, or each run's benchmark JSON")
        ->type_name("LABEL=AMOUNT");
}

/// `save` names the option that saves the runs.
void addComparing(CLI::App& compare, Options& options, const std::string& save)
{
    addChoice(compare, "--by", options.by, keyChoices(&Dimension::comparable) + "|primitive",
              "What a row is (default: function)");
    addVerdictOptions(compare, options);
    compare.add_flag("--fail-on-regression", options.failOnRegression, "Exit with 1 if a row or the total is slower");
    compare.add_option(save, options.session, "Also save all the runs as one session")->type_name("FILE");
    addForce(compare, options);
    compare.add_option("--top", options.top, "Show N rows; 0 is all (default: 25 in a terminal, else all)")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""));
    addChoice(compare, "--format", options.format, "text|json|csv|markdown|html", "How to print it");
}

void addCompare(CLI::App& app, Options& options)
{
    CLI::App& compare =
        addCommand(app, options, Command::Compare, "compare", "Say what got slower, and if that is real");
    addInput(compare, options, "LABEL=FILE for each run, the baseline first; repeats share a label");
    addComparing(compare, options, "--save");
}

void addPlot(CLI::App& app, Options& options)
{
    CLI::App& plot = addCommand(app, options, Command::Plot, "plot", "Draw a chart into a picture");
    addChoice(plot, "KIND", options.plot, "histogram|ratio|mix|topdown|flame|flame-chart|threads|graph|compare",
              "The chart")
        ->required();
    addInput(plot, options);
    addChoice(plot, "--by", options.by, keyChoices(&Dimension::plottable),
              "What a point or a bar is (default: time, and for a mix, function)");
    plot.add_option("--top", options.top, "Draw the N largest rows (default: 15), or N functions of a call graph")
        ->type_name("N")
        ->check(CLI::Range(1, 1000).description(""));
    plot.add_option("--bins", options.bins, "The number of bins, or of time slices")
        ->type_name("N")
        ->check(CLI::Range(1, 10'000).description(""));
    addPrune(plot, options);
    plot.add_flag("--inverted", options.inverted,
                  "Build a flame graph from the sampled functions towards their callers");
    plot.add_option("--around", options.around, "Put this function at the centre of a call graph")->type_name("GLOB");
    addChoice(plot, "--style", options.style, "bars|cumulative|order|histograms|flame",
              "Of a histogram: bars, cumulative or order. Of a comparison: bars, histograms or flame");
    plot.add_flag("--log-x", options.logX, "Give a histogram's values a logarithmic axis");
    plot.add_flag("--log-y", options.logY, "Give a histogram's counts a logarithmic axis");
    addPer(plot, options);
    addSeries(plot, options);
    addVerdictOptions(plot, options);
    plot.add_option("--size", options.size, "In pixels (default: 1200x700)")->type_name("WIDTHxHEIGHT");
    plot.add_option("-o,--output", options.output, "A .png, .svg or .pdf file")->required()->type_name("FILE");
    addForce(plot, options);
}

void addConvert(CLI::App& app, Options& options)
{
    CLI::App& convert = addCommand(app, options, Command::Convert, "convert",
                                   "Save profiles as a self-contained session, as pprof or as folded stacks");
    addInput(convert, options);
    convert.add_flag("--no-sources", options.noSources, "Leave the source files out");
    convert.add_option("-o,--output", options.output, "A .pclens, .pb.gz or .folded file")
        ->required()
        ->type_name("FILE");
    addForce(convert, options);
}

void addCpu(CLI::App& app, Options& options)
{
    app.add_option("--cpu", options.plan.cpu, "Another CPU than this one, like icelake, zen4 or graviton3")
        ->type_name("NAME");
}

void addEvents(CLI::App& app, Options& options)
{
    CLI::App& events = addCommand(app, options, Command::Events, "events", "List the events that a CPU can count");
    events.add_option("GLOB", options.plan.glob, "Only the events or the PMUs of such a name")->type_name("");
    addCpu(events, options);
    addFormat(events, options);
}

void addEventChoice(CLI::App& app, Options& options)
{
    addRepeated(app, "--set", options.plan.sets, "Every ratio of a set; may be repeated")->type_name("NAME");
    addRepeated(app, "-e,--event", options.plan.events, "One event; may be repeated")->type_name("EVENT");
    app.add_option("--counters", options.plan.counters, "The most events in a group (default: what the CPU can count)")
        ->type_name("K")
        ->check(CLI::Range(1, 64).description(""));
    addChoice(app, "--watchdog", options.plan.watchdog, "on|off",
              "Whether the NMI watchdog takes a counter (default: as it is here; on for another CPU)");
}

void addRatios(CLI::App& app, Options& options)
{
    addRepeated(app, "-m,--metric", options.metrics,
                "A ratio, the name of one in a ratio set, or topdown; may be repeated")
        ->type_name("NAME=EXPR");
    addEventChoice(app, options);
}

void addPlan(CLI::App& app, Options& options)
{
    CLI::App& plan = addCommand(app, options, Command::Plan, "plan", "Pack ratios into the fewest groups of counters");
    addCpu(plan, options);
    addRatios(plan, options);
    plan.add_option("--time-limit", options.plan.timeLimit, "How long to search for each PMU (default: 2)")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, 86'400.0).description(""));
    plan.add_flag("--list", options.plan.list, "List the ratio sets for the CPU instead");
    plan.add_option("--import", options.plan.importFile, "Keep a ratio set among your own, and list it")
        ->type_name("FILE");
    plan.add_option("--export", options.plan.exportFile, "Also write the chosen ratios as a set")->type_name("FILE");
    addForce(plan, options);
    addFormat(plan, options);
}

void addSampling(CLI::App& record, RecordOptions& own, CLI::Option* count, const std::string& frequencyHelp)
{
    addChoice(record, "--stacks", own.stacks, "none|fp|dwarf|lbr", "How to get call stacks (default: dwarf)")
        ->excludes(count);
    record.add_flag("--off-cpu", own.offCpu, "Also record where threads wait")->excludes(count);
    record.add_option("-F,--frequency", own.frequency, frequencyHelp)
        ->type_name("HZ")
        ->check(CLI::Range(1, 1'000'000).description(""))
        ->excludes(count);
}

void addRecord(CLI::App& app, Options& options)
{
    CLI::App& record = addCommand(app, options, Command::Record, "record", "Record a program with perf");
    RecordOptions& own = options.record;
    const auto addNumber = [&](const std::string& name, unsigned& value, const std::string& unit,
                               const std::string& help) {
        return record.add_option(name, value, help)->type_name(unit)->check(CLI::Range(1, 1'000'000).description(""));
    };
    record.footer("The program to run and its arguments follow --, as in: pclens record -- ./demo 3");
    record.add_option("MISPLACED", options.files)->group(""); // so that the message can say what is missing
    record.add_option("-p,--pid", own.pids, "Attach to running processes")->type_name("PID,...")->delimiter(',');
    record.add_flag("-a,--all", own.wholeSystem, "Record the whole system");
    addNumber("--duration", own.seconds, "SECONDS", "Without a program, stop after this long (default: at Ctrl+C)");
    CLI::Option* count = record.add_flag("--count", own.count, "Count events in intervals instead of sampling them");
    addRatios(record, options);
    record.add_option("--cpu", options.plan.cpu, "Which CPU this one is like, if pclens does not know it")
        ->type_name("NAME");
    addSampling(record, own, count, "Samples a second (default: 999)");
    addNumber("-I,--interval", own.interval, "MS", "The time between counts (default: 1000)")->needs(count);
    record.add_flag("--per-cpu", own.perCpu, "Count each CPU of the whole system apart")->needs(count);
    record.add_option("-o,--output", options.output, "Default: perf.data, or perf-stat.csv with --count")
        ->type_name("FILE");
    record.add_flag("-f,--force", own.force, "Replace that file if it exists");
    record.add_flag_function(
        "--open,!--no-open", [&own](int64_t votes) { own.open = votes > 0; },
        "Open the result in the window (default: from a terminal with a display)");
    addFormat(record, options);
}

void addAb(CLI::App& app, Options& options)
{
    CLI::App& ab = addCommand(app, options, Command::Ab, "ab", "Record commands in turn, and compare them");
    RecordOptions& own = options.record;
    addInput(ab, options, "LABEL=COMMAND for each, the baseline first; no shell runs them", "COMMAND");
    for (const char* name :
         {"--ignore-saved", "--input", "--period", "--skip", "--skip-until", "--decimal", "--binary", "--cpu"})
        ab.remove_option(ab.get_option(name));
    ab.add_option("--runs", options.runs, "How often to record each command (default: 5)")
        ->type_name("N")
        ->check(CLI::Range(1, 10'000).description(""));
    ab.add_option("--warmup", options.warmUps, "How often to run each before that (default: 1)")
        ->type_name("N")
        ->check(CLI::Range(0, 10'000).description(""));
    addEventChoice(ab, options);
    CLI::Option* count = ab.add_flag("--count", own.count, "Count events instead of sampling them");
    addSampling(ab, own, count, "Samples a second (default: for about 5000 a run)");
    addComparing(ab, options, "-o,--output,--save");
}

void addAll(CLI::App& app, Options& options)
{
    app.name("pclens")->description("A viewer for PC-sampled profiles. Without a subcommand it opens the window.");
    app.set_version_flag("--version", "pclens " PCLENS_VERSION);
    app.require_subcommand(0, 1);
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return "pclens: " + printable(error.what()) + "\nRun with --help to see the options.\n";
    });
    app.add_option("FILE", options.files, "Profiles or sessions to open, each in a window")->type_name("");
    app.add_flag("--merge", options.merge, "Open them all in one window, merged");
    addReadOptions(app, options.read);
    addExplain(app, options);
    addReport(app, options);
    addStats(app, options);
    addCompare(app, options);
    addAb(app, options);
    addPlot(app, options);
    addConvert(app, options);
    addEvents(app, options);
    addPlan(app, options);
    addRecord(app, options);
}

Parameter describe(const CLI::Option& option)
{
    Parameter parameter{.help = option.get_description(), .required = option.get_required()};
    for (const std::string& name : option.get_snames())
        parameter.names.push_back("-" + name);
    for (const std::string& name : option.get_lnames())
        parameter.names.push_back("--" + name);
    if (option.get_items_expected_max() > 0)
        parameter.value = option.get_type_name().empty() ? option.get_name() : option.get_type_name();
    if (parameter.value.find('|') != std::string::npos)
        parameter.choices = CLI::detail::split(parameter.value, '|');
    if (lowerCase(option.get_group()) != "options")
        parameter.group = option.get_group();
    parameter.many = option.get_positional() && option.get_expected_max() > 1;
    return parameter;
}

CommandSyntax describe(const CLI::App& app, const std::string& name)
{
    CommandSyntax command{name, app.get_description(), app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        if (const bool hidden = option->get_group().empty(); !hidden)
            (option->get_positional() ? command.positionals : command.options).push_back(describe(*option));
    }
    return command;
}

} // namespace

std::vector<CommandSyntax> describeSyntax()
{
    Options unused;
    CLI::App app;
    addAll(app, unused);
    std::vector<CommandSyntax> commands{describe(app, "")};
    for (const CLI::App* command : app.get_subcommands([](const CLI::App*) { return true; }))
        commands.push_back(describe(*command, command->get_name()));
    return commands;
}

std::optional<Options> parseOptions(int count, char** arguments, int& status)
{
    const std::vector<std::string> words(arguments, arguments + count);
    if (count > 1 && words[1] == "--complete") {
        std::fputs(shellCompletion(std::span(words).subspan(2)).c_str(), stdout);
        status = exitDone;
        return std::nullopt;
    }
    Options options;
    CLI::App app;
    addAll(app, options);

    // CLI11 would hand what follows "--" to the window's files, and split an argument like "[a,b]".
    if (count > 1 && words[1] == "record") {
        const auto mark = std::ranges::find(words, "--");
        options.record.command.assign(mark == words.end() ? mark : mark + 1, words.end());
        count = static_cast<int>(mark - words.begin());
    }
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        status = app.exit(error) == 0 ? exitDone : exitRefused;
        return std::nullopt;
    }
    return options;
}

} // namespace pclens::cli
