#include "app/cli/compare.h"

#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "app/start_up.h"
#include "core/analysis/baseline.h"
#include "core/present/comparison/plots.h"
#include "core/present/comparison/report.h"
#include "core/present/flame.h"
#include "core/query/caveats.h"
#include "core/session/run_work.h"
#include "core/session/settings.h"
#include "core/support/glob.h"
#include "core/support/parsing.h"
#include "core/support/text.h"
#include "widgets/plot/plot_view.h"
#include "widgets/views/compare/web_page.h"

#include <QApplication>
#include <fmt/core.h>

#include <unistd.h>

namespace pclens::cli {
namespace {

constexpr DiagnosticKind otherMetrics{"one-metric", Severity::Warning, "Only the first metric, %2, is compared.",
                                      "Run pclens compare once for each metric."};

/// Splits LABEL=FILE at its first "=", unless the whole of it names a file.
RunArgument parseRunArgument(const std::string& argument)
{
    const size_t equals = argument.find('=');
    if (equals == std::string::npos || ::access(argument.c_str(), F_OK) == 0)
        return {"", argument};
    if (equals == 0 || equals + 1 == argument.size())
        throw Error("'%1' is not LABEL=FILE", {argument});
    return {argument.substr(0, equals), argument.substr(equals + 1)};
}

std::vector<RunArgument> argumentsOf(const Options& options)
{
    std::vector<RunArgument> arguments(options.files.size());
    std::ranges::transform(options.files, arguments.begin(), parseRunArgument);
    return arguments;
}

void addRuns(const Input& input, const RunArgument& argument, const std::vector<RunArgument>& all, SymbolDetail detail,
             Progress& progress, std::vector<LabelledRun>& runs)
{
    if (argument.label.empty() && !input.runs().empty()) {
        runs.insert(runs.end(), input.runs().begin(), input.runs().end());
        return;
    }
    // Files of one name in different folders are not repeats.
    const std::string name(baseName(argument.path));
    const bool isOwnName = !name.empty() && std::ranges::none_of(all, [&](const RunArgument& other) {
        return other.label == name || (other.path != argument.path && baseName(other.path) == name);
    });
    const std::string fallback = isOwnName ? name : argument.path;
    LabelledRun run{argument.label.empty() ? fallback : argument.label, input.resolve(detail, progress)};
    for (const LabelledRun& saved : input.runs()) {
        if (saved.dataset.profile == run.dataset.profile)
            run = {run.label, run.dataset, saved.work, saved.usage};
    }
    if (argument.complete)
        argument.complete(run);
    runs.push_back(std::move(run));
}

void addWork(std::vector<LabelledRun>& runs, const std::vector<std::string>& arguments, Progress& progress)
{
    std::map<std::string, std::vector<std::string>> amounts;
    for (const std::string& argument : arguments) {
        const size_t equals = argument.find('=');
        if (equals == npos || equals + 1 == argument.size() ||
            std::ranges::count(runs, argument.substr(0, equals), &LabelledRun::label) == 0)
            throw Error("--work '%1' is not LABEL=NUMBER or LABEL=FILE with the label of a run", {argument});
        amounts[argument.substr(0, equals)].push_back(argument.substr(equals + 1));
    }
    for (const auto& [label, given] : amounts) {
        const auto count = static_cast<size_t>(std::ranges::count(runs, label, &LabelledRun::label));
        // One file for several runs would give them all the same total, and so hide their noise.
        if (given.size() != count && (given.size() > 1 || !realIn(given.front())))
            throw Error("give --work for %1 once with a number, or once for each of its runs, which are %2",
                        {label, std::to_string(count)});
        for (size_t index = 0; LabelledRun& run : runs) {
            if (run.label == label)
                setWork(run, given[index++ % given.size()], progress);
        }
    }
    if (const auto without = std::ranges::find(runs, 0.0, &LabelledRun::work);
        !amounts.empty() && without != runs.end())
        throw Error("--work is missing for %1", {without->label});
}

struct Compared {
    std::vector<LabelledRun> runs{};
    std::shared_ptr<const Comparison> comparison{};
};

Compared compared(const Options& options, const std::vector<RunArgument>& arguments, Diagnostics own = {})
{
    Options first = options;
    first.files = {arguments.front().path};
    // A session's filters and settings were chosen for its own runs.
    first.ignoreSaved = options.ignoreSaved || arguments.size() > 1;
    if (!options.session.empty())
        checkOutput(options.session, OutputKind::Session, {}, options);
    Job job(first);
    const ComparisonRequest request{job.metrics().empty() ? "" : job.metrics().front().name,
                                    job.catalog().definitions(),
                                    job.scope(),
                                    options.by == "primitive" ? Key::Module
                                                              : keyNamed(options.by).value_or(Key::Function),
                                    options.inclusive,
                                    options.threshold,
                                    options.higherIsBetter};
    if (request.by == Key::Slice)
        throw Error("runs cannot be compared by time");
    const SymbolDetail detail =
        options.session.empty() ? detailFor({job.metrics(), job.scope(), {request.by}}) : SymbolDetail();

    Compared result;
    addRuns(job.input(), arguments.front(), arguments, detail, job.progress(), result.runs);
    SourceTexts keptOfLast = job.input().sources();
    own.add(job.caveats());
    for (const RunArgument& argument : arguments | std::views::drop(1)) {
        const Input input(argument.path, options.read, job.progress());
        addRuns(input, argument, arguments, detail, job.progress(), result.runs);
        keptOfLast = input.sources();
        own.add(warmUpCaveats(input, options.read));
    }
    if (std::ranges::all_of(result.runs, [&](const LabelledRun& run) { return run.label == result.runs[0].label; }))
        throw Error(
            "give runs under two labels or more, like before=old.data after=new.data, or a session that holds them");

    addWork(result.runs, options.work, job.progress());
    Comparison comparison = compareRuns(result.runs, request, job.progress());
    if (!options.session.empty()) {
        // The session opens on the last run, so it gets that one's source files.
        std::vector<std::string> paths(arguments.size());
        std::ranges::transform(arguments, paths.begin(), &RunArgument::path);
        Workspace workspace = job.workspace();
        workspace.settings[settings::baseline] = result.runs.front().label;
        writeSession({result.runs.back().dataset, workspace, keptOfLast, result.runs}, options.session, paths,
                     job.input().workspace(), options);
    }
    if (job.metrics().size() > 1)
        own.add(otherMetrics, {request.metric});
    for (const Diagnostic& diagnostic : own.all())
        comparison.caveats.push_back({diagnostic});
    warn(labelledCaveats(comparison), options.allWarnings);
    result.comparison = std::make_shared<const Comparison>(std::move(comparison));
    return result;
}

std::string documentOf(const std::shared_ptr<const Comparison>& comparison, const Options& options)
{
    const size_t top = topOf(options);
    if (options.format == "json")
        return jsonReport(*comparison, top);
    if (options.format == "csv")
        return csvReport(*comparison, top);
    if (options.format == "markdown")
        return markdownReport(*comparison, top);
    if (options.format != "html")
        return textReport(*comparison, top, terminalWidth());
    const std::unique_ptr<QApplication> application = startForPictures();
    return pageOf(comparison, {}, top);
}

/// A gate that cannot fail should not pass in silence.
void explainGate(const Comparison& comparison)
{
    std::vector<const ComparedRow*> rows = comparison.judgedRows();
    if (comparison.work == WorkDone::Unknown)
        fmt::print(stderr, "warning: --fail-on-regression sees no change in speed until the work is known.\n");
    else if (std::ranges::none_of(rows, [](const ComparedRow* row) { return row->evidence.has_value(); }))
        fmt::print(stderr,
                   "warning: --fail-on-regression cannot fail here, as no row has a measure of noise. Give each "
                   "label several runs.\n");
    std::erase_if(rows, [](const ComparedRow* row) { return row->verdict != Verdict::Slower; });
    if (!rows.empty())
        fmt::print(stderr, "pclens: regression: {} is {}{}{}\n", printable(rows.front()->name),
                   rows.front()->unit == "bytes" ? "worse" : "slower",
                   comparison.isOfSingleRuns() ? " in this run" : "",
                   rows.size() > 1 ? fmt::format(", and {} more", rows.size() - 1) : "");
}

const ComparedRow& chosenRow(const Comparison& comparison, const Options& options)
{
    if (options.series.empty())
        return rowForHistograms(comparison);
    const Glob glob(join(options.series, "|"));
    for (const size_t index : largestChanges(comparison.rows, comparison.rows.size())) {
        if (glob.matches(comparison.rows[index].name))
            return comparison.rows[index];
    }
    if (comparison.total && glob.matches(comparison.total->name))
        return *comparison.total;
    throw Error("no row matches --series '%1'", {join(options.series, "|")});
}

} // namespace

int compare(const Options& options)
{
    return compare(options, argumentsOf(options));
}

int compare(const Options& options, const std::vector<RunArgument>& arguments, const Diagnostics& caveats)
{
    const std::shared_ptr<const Comparison> comparison = compared(options, arguments, caveats).comparison;
    printReport(documentOf(comparison, options), labelledCaveats(*comparison), options);
    if (!options.failOnRegression)
        return exitDone;
    explainGate(*comparison);
    return comparison->hasRegression() ? exitRegression : exitDone;
}

Picture comparisonPicture(const Options& options)
{
    if (options.style == "cumulative" || options.style == "order")
        throw Error("the --style of a comparison is bars, histograms or flame");
    const auto [runs, comparison] = compared(options, argumentsOf(options));
    if (comparison->rows.empty())
        throw Error("there is nothing to plot: no sample passes the filters");
    if (options.style == "histograms")
        return pictureOf(histogramsPlot(*comparison, chosenRow(*comparison, options)));
    if (options.style != "flame")
        return pictureOf(changesPlot(comparison, options.top.value_or(usualBarCount)));
    const auto tree = std::make_shared<const Table>(callTreeOf(runs, comparison->request, commandProgress()));
    return pictureOf(flamePlot(*comparison, std::make_shared<const FlameGraph>(tree)));
}

} // namespace pclens::cli
