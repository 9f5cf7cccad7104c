#include "app/cli/job.h"

#include "core/session/settings.h"
#include "core/support/glob.h"
#include "core/support/output_file.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens::cli {
namespace {

constexpr DiagnosticKind savedFilters{"saved-filters", Severity::Note,
                                      "The session's filters apply in the window only, not to these figures: %2.",
                                      "Give them with --where to apply them."};
constexpr DiagnosticKind warmUpKept{
    "warm-up-kept", Severity::Warning,
    "%2 acts on tables, logs and benchmark results as they are read, so it left nothing out of a session or a profile.",
    "Give it the original timings, or filter a profile with --where time=FROM..TO."};

/// Runs `work` on a formula or a filter, and says which it was if it has a mistake.
template <class Work>
auto explaining(const std::string& what, const std::string& text, Work work)
{
    try {
        return work();
    } catch (const SyntaxError& error) {
        throw Error("%1 '%2', %3", {what, text, error.what()});
    }
}

Scope scopeFrom(const Options& options)
{
    Scope scope;
    for (const std::string& text : options.where)
        scope.where = both(scope.where, explaining("--where", text, [&] { return parsePcFilter(text); }));
    scope.inlines = !options.noInline;
    scope.deskid = options.skid == "previous";
    return scope;
}

/// A name alone gets no expression here.
std::vector<MetricDefinition> definitionsFrom(const Options& options)
{
    std::vector<MetricDefinition> definitions;
    for (const std::string& text : options.metrics) {
        const size_t equals = text.find('=');
        if (equals == std::string::npos || text.find_first_of("{\"") < equals) {
            definitions.push_back({std::string(trimmed(text)), ""});
            continue;
        }
        const MetricDefinition definition{std::string(trimmed(text.substr(0, equals))),
                                          std::string(trimmed(text.substr(equals + 1)))};
        if (definition.name.empty())
            throw Error("--metric '%1' has no name before the '='", {text});
        if (std::ranges::count(definitions, definition.name, &MetricDefinition::name) > 0)
            throw Error("the metric %1 is given twice", {definition.name});
        explaining("metric " + definition.name + " =", definition.expression,
                   [&] { return parseExpression(definition.expression); });
        definitions.push_back(definition);
    }
    return definitions;
}

} // namespace

Job::Job(const Options& options)
    : scope_(scopeFrom(options)), asked_(definitionsFrom(options)), reading_(options.read),
      input_(options.files, options.read, progress_), catalog_(input_.profile())
{
    for (const MetricDefinition& definition : input_.workspace().metrics)
        catalog_.define(definition);
    for (const MetricDefinition& definition : asked_) {
        if (!definition.expression.empty())
            catalog_.define(definition);
    }
    for (const MetricDefinition& definition : asked_)
        metrics_.push_back(bind(definition.expression.empty() ? lookUp(definition.name) : definition));
}

MetricDefinition Job::lookUp(const std::string& name) const
{
    if (const MetricDefinition* known = catalog_.find(name))
        return *known;
    if (!select(input_.profile(), Glob::escaped(name)).empty())
        return {name, Glob::quoted(name)};

    std::vector<std::string> offered;
    for (const Builtin& builtin : catalog_.builtins()) {
        if (builtin.available)
            offered.push_back(builtin.name);
    }
    throw Error(
        "--metric '%1' is not NAME=EXPR, an event or a built-in metric. The built-in metrics for this profile are: %2",
        {name, join(offered, ", ")});
}

Metric Job::bind(const MetricDefinition& definition) const
{
    return explaining("metric " + definition.name + " =", definition.expression,
                      [&] { return catalog_.metric(definition); });
}

std::vector<Metric> Job::defaultMetrics() const
{
    std::vector<Metric> metrics = rawMetrics(input_.profile());
    for (const MetricDefinition& definition : input_.workspace().metrics)
        metrics.push_back(bind(definition));
    return metrics;
}

Diagnostics Job::caveats() const
{
    std::vector<std::string> expressions;
    for (const FilterStep& step : input_.workspace().filters)
        expressions.push_back(step.expression);
    Diagnostics caveats = warmUpCaveats(input_, reading_);
    if (!expressions.empty())
        caveats.add(savedFilters, {join(expressions, "; ")});
    return caveats;
}

size_t Job::takeOverSkipping()
{
    // The series of merged timings no longer show where each file began.
    const bool canSkip = !input_.profile().holdsTimings || input_.isSession();
    return canSkip ? std::exchange(reading_.skip, 0) : 0;
}

Diagnostics warmUpCaveats(const Input& input, const ReadOptions& options)
{
    Diagnostics caveats;
    if (!input.skipsWarmUp() && (options.skip > 0 || !options.skipUntil.empty()))
        caveats.add(warmUpKept, {options.skip > 0 ? "--skip" : "--skip-until"});
    return caveats;
}

Workspace workspaceOf(const Options& options, const Job& job)
{
    Workspace workspace = job.input().workspace();
    workspace.metrics = job.catalog().definitions();
    for (const Metric& metric : job.metrics()) {
        if (std::ranges::count(workspace.metrics, metric.name, &MetricDefinition::name) == 0)
            workspace.metrics.push_back({metric.name, metric.expression});
    }
    for (const std::string& filter : options.where)
        workspace.filters.push_back({std::nullopt, filter, filter});
    if (options.noSources)
        workspace.settings[settings::keepSources] = "0";
    if (options.noInline)
        workspace.settings[settings::inlines] = "0";
    if (job.scope().deskid)
        workspace.settings[settings::deskid] = "1";
    return workspace;
}

void keepSources(Session& session, const SourceTexts& kept, const Options& options, Progress& progress)
{
    const auto setting = [&known = session.workspace.settings](const char* key) {
        const auto found = known.find(key);
        return found == known.end() ? std::string() : found->second;
    };
    if (setting(settings::keepSources) == "0")
        return;
    const SourceFinder finder{kept, setting(settings::sourceFolders), options.read.symbols.sysroot};
    session.sources = hotSources(session.dataset, finder, progress);
}

void print(std::string_view text)
{
    writeAll(FileDescriptor(::dup(STDOUT_FILENO)), text, "standard output");
}

void warn(const Diagnostics& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics.all())
        fmt::print(stderr, "{}: {}\n", diagnostic.severity == Severity::Note ? "note" : "warning",
                   printable(diagnostic.text()));
}

} // namespace pclens::cli
