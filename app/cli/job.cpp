#include "app/cli/job.h"

#include "core/session/settings.h"
#include "core/support/glob.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens::cli {
namespace {

constexpr DiagnosticKind savedFilters{"saved-filters", Severity::Note,
                                      "The session's filters and settings apply, as in the window: %2.",
                                      "--ignore-saved leaves them out."};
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

/// Where the window keeps a metric with a mistake so that it can be mended, a command stops.
Metric bound(const Catalog& catalog, const MetricDefinition& definition)
{
    return explaining("metric " + definition.name + " =", definition.expression,
                      [&] { return catalog.metric(definition); });
}

std::vector<FilterStep> filtersFrom(const Options& options)
{
    std::vector<FilterStep> filters;
    for (const std::string& text : options.where) {
        explaining("--where", text, [&] { return parsePcFilter(text); });
        filters.push_back({std::nullopt, text, text});
    }
    return filters;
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

void storeSettings(const Options& options, Workspace& workspace)
{
    if (options.noSources)
        workspace.settings[settings::keepSources] = "0";
    if (options.ownCode)
        workspace.settings[settings::ownCode] = "1";
    if (!options.own.empty())
        workspace.settings[settings::own] = join(options.own, "\n");
    if (!options.notOwn.empty())
        workspace.settings[settings::notOwn] = join(options.notOwn, "\n");
    if (options.noInline)
        workspace.settings[settings::inlines] = "0";
    if (!options.skid.empty())
        workspace.settings[settings::deskid] = options.skid == "previous" ? "1" : "0";
}

} // namespace

Job::Job(const Options& options)
    : filters_(filtersFrom(options)), asked_(definitionsFrom(options)), reading_(options.read),
      input_(options.files, options.read, progress_)
{
    Session session = input_.session();
    session.workspace = workspaceFor(options);
    analysis_.setSession(std::move(session), options.read);
    for (const MetricDefinition& asked : asked_)
        metrics_.push_back(metricFor(asked));
}

Dataset Job::resolve(SymbolDetail detail)
{
    Dataset dataset = input_.resolve(detail, progress_);
    progress_.begin("Analysing");
    return dataset;
}

Workspace Job::workspaceFor(const Options& options)
{
    Workspace workspace = input_.workspace();
    for (const MetricDefinition& asked : asked_) {
        const auto old = std::ranges::find(workspace.metrics, asked.name, &MetricDefinition::name);
        if (!asked.expression.empty())
            (old == workspace.metrics.end() ? workspace.metrics.emplace_back() : *old) = asked;
    }
    if (options.ignoreSaved) {
        workspace.filters.clear();
        for (const char* key :
             {settings::inlines, settings::deskid, settings::ownCode, settings::own, settings::notOwn})
            workspace.settings.erase(key);
        storePruning(workspace, {});
    }

    const Scope saved = scopeOf(workspace);
    for (const FilterStep& step : workspace.filters)
        saved_.push_back(step.edit ? step.label : step.expression);
    if (!saved.inlines && !options.noInline)
        saved_.emplace_back("--no-inline");
    if (saved.ownCode && !options.ownCode)
        saved_.emplace_back("--own-code");
    if (!saved.deskid && options.skid.empty() && std::ranges::any_of(input_.profile().events, &Event::hasSkid))
        saved_.emplace_back("--skid none");
    pruning_ = options.prune ? Pruning{*options.prune / 100} : pruningOf(workspace);
    const bool prunes = options.command == Command::Report ? options.over.empty() : options.plot == "flame";
    if (prunes && !options.prune && pruning_.isOn())
        saved_.push_back(fmt::format("--prune {:g}", 100 * pruning_.budget));

    for (const FilterStep& filter : filters_) {
        if (std::ranges::count(workspace.filters, filter) == 0)
            workspace.filters.push_back(filter);
    }
    storeSettings(options, workspace);
    return workspace;
}

Metric Job::metricFor(const MetricDefinition& asked) const
{
    const MetricDefinition* known = catalog().find(asked.name);
    if (known == nullptr && select(input_.profile(), Glob::escaped(asked.name)).empty()) {
        std::vector<std::string> offered;
        for (const Builtin& builtin : catalog().builtins()) {
            if (builtin.available)
                offered.push_back(builtin.name);
        }
        throw Error("--metric '%1' is not NAME=EXPR, an event or a built-in metric. The built-in metrics for this "
                    "profile are: %2",
                    {asked.name, join(offered, ", ")});
    }
    const MetricDefinition definition =
        known != nullptr ? *known : MetricDefinition{asked.name, Glob::quoted(asked.name)};
    return bound(catalog(), definition);
}

Workspace Job::workspace() const
{
    Workspace workspace = analysis_.workspace();
    for (const Metric& metric : metrics_) {
        if (std::ranges::count(workspace.metrics, metric.name, &MetricDefinition::name) == 0)
            workspace.metrics.push_back({metric.name, metric.expression});
    }
    return workspace;
}

std::vector<Metric> Job::defaultMetrics() const
{
    std::vector<Metric> metrics = rawMetrics(input_.profile());
    for (const MetricDefinition& definition : input_.workspace().metrics)
        metrics.push_back(bound(catalog(), definition));
    return metrics;
}

Diagnostics Job::caveats() const
{
    Diagnostics caveats = warmUpCaveats(input_, reading_);
    if (!saved_.empty())
        caveats.add(savedFilters, {join(saved_, "; ")});
    return caveats;
}

size_t Job::takeOverSkipping()
{
    // The series of merged timings no longer show where each file began.
    const bool canSkip = !capabilitiesOf(input_.profile()).singleValues || input_.isSession();
    return canSkip ? std::exchange(reading_.skip, 0) : 0;
}

Diagnostics warmUpCaveats(const Input& input, const ReadOptions& options)
{
    Diagnostics caveats;
    if (!input.skipsWarmUp() && (options.skip > 0 || !options.skipUntil.empty()))
        caveats.add(warmUpKept, {options.skip > 0 ? "--skip" : "--skip-until"});
    return caveats;
}

} // namespace pclens::cli
