#include "core/analysis/baseline.h"

#include "core/analysis/compare/call_paths.h"
#include "core/analysis/compare/table_changes.h"
#include "core/analysis/summary.h"
#include "core/support/wording.h"

namespace pclens {

struct Baseline {
    /// What is worked out once, off the thread that chose the baseline.
    struct Lined {
        explicit Lined(const Baseline& baseline)
            : runs(std::make_shared<const Runs>(baseline.runs)), lines(*runs, shown(), baseline.request.sources)
        {
        }

        [[nodiscard]] size_t shown() const { return runs->all.size() - 1; }

        std::shared_ptr<const Runs> runs;
        LineMatcher lines;
    };

    [[nodiscard]] const Lined& lined() const
    {
        const std::scoped_lock lock(mutex);
        if (!known)
            known = std::make_unique<const Lined>(*this);
        return *known;
    }

    std::vector<LabelledRun> runs{}; ///< The baseline's, then the repeats of the shown dataset, and last that itself.
    ComparisonRequest request{};
    mutable std::mutex mutex{};
    mutable std::unique_ptr<const Lined> known{};
};

namespace {

constexpr DiagnosticKind noChanges{"no-changes", Severity::Warning,
                                   PCLENS_TEXT("No changes from the baseline %2 are shown. %t3"), ""};

void requireFiltersThatHold(const Metric& metric, const Scope& scope)
{
    for (const Term& term : Query{{metric}, scope}.terms()) {
        if (!holdsAcrossRuns({PcFilter::Op::Term, term}))
            throw Error(PCLENS_TEXT("Times, threads, CPUs and addresses belong to one run, as %1 does."),
                        {term.text()});
    }
}

ComparisonRequest requestFor(const Baseline& baseline, const Metric& metric, const Scope& scope)
{
    requireFiltersThatHold(metric, scope);
    ComparisonRequest request = baseline.request;
    request.metric = metric.name;
    request.scope = scope;
    request.by = Key::Function;
    request.event = metric.expression.empty() && !metric.events().empty() ? metric.events().front() : EventId();
    // A built-in metric may need other events on each run's CPU.
    if (!request.event && metric.description.empty())
        request.definitions.push_back({metric.name, metric.expression});
    return request;
}

/// Costs are for the work of the shown run, so that changes fit its own figures.
ComparedRuns preparedRuns(const Baseline::Lined& lined, const ComparisonRequest& request)
{
    ComparedRuns runs = prepareRuns(lined.runs, request, lined.shown());
    for (ComparedRun& run : runs.all)
        run.scale *= runs.isPerUnit() && run.metric.additive ? runs.all.back().work : 1;
    return runs;
}

Table againstBaseline(Query query, const Baseline& baseline, size_t compared, Progress& progress, ScanCache* cache)
{
    const ComparisonRequest request = requestFor(baseline, query.metrics[compared], query.scope);
    const Baseline::Lined& lined = baseline.lined();
    const size_t shown = lined.shown();
    const ComparedRuns runs = preparedRuns(lined, request);

    Query ofRuns = query;
    std::erase(ofRuns.keys, Key::Pc);
    if (ofRuns.keys.empty())
        ofRuns.shape = Shape::Self;
    const std::vector<RunTable> tables = runs.tablesOf(ofRuns, progress, shown);

    query.scope = lined.runs->scopeFor(query.scope, shown, shown);
    query.pivot = lined.runs->filterFor(query.pivot, shown, shown);
    for (Metric& metric : query.metrics)
        metric = lined.runs->metricFor(std::move(metric), shown, shown);
    RunTable own{shown, runQuery(lined.runs->all[shown].dataset, std::move(query), progress, cache)};
    Table table = judged(joinTables(*lined.runs, std::move(own), tables, lined.lines, progress), compared, runs,
                         request, progress);
    // Compare lists every way in which the runs differ. These are the ones that make its figures wrong.
    for (const Diagnostic& diagnostic : runs.diagnostics.all()) {
        if (diagnostic.severity == Severity::Serious)
            table.diagnostics.add(diagnostic);
    }
    return table;
}

} // namespace

std::shared_ptr<const Baseline> baselineOf(const std::vector<LabelledRun>& runs, const std::string& label,
                                           const Dataset& shown, const ComparisonRequest& request)
{
    const auto isShown = [&](const LabelledRun& run) { return run.dataset.profile == shown.profile; };
    const auto own =
        std::ranges::find_if(runs, [&](const LabelledRun& run) { return isShown(run) && run.label != label; });
    auto baseline = std::make_shared<Baseline>();
    baseline->request = request;
    std::ranges::copy_if(runs, std::back_inserter(baseline->runs),
                         [&](const LabelledRun& run) { return run.label == label && !isShown(run); });
    if (baseline->runs.empty())
        return nullptr;
    std::ranges::copy_if(runs, std::back_inserter(baseline->runs), [&](const LabelledRun& run) {
        return own != runs.end() && run.label == own->label && !isShown(run);
    });
    // No label is empty, and a message names a run without one by its file.
    baseline->runs.push_back(own != runs.end() ? LabelledRun{own->label, shown, own->work} : LabelledRun{"", shown});
    return baseline;
}

std::vector<LabelledRun> runsOf(const Baseline& baseline)
{
    std::vector<LabelledRun> runs = baseline.runs;
    std::erase_if(runs, [&](const LabelledRun& run) { return run.label != baseline.runs.front().label; });
    return runs;
}

std::vector<BaselineQuery> queriesFor(const Baseline& baseline, const Metric& metric, const Scope& scope)
{
    const Baseline::Lined& lined = baseline.lined();
    std::vector<BaselineQuery> queries;
    for (const ComparedRun& run : preparedRuns(lined, requestFor(baseline, metric, scope)).all) {
        if (run.label == 0)
            queries.push_back({run.dataset, run.metric, run.scope, run.scale});
    }
    return queries;
}

std::vector<IdVector<RowId, RowId>> counterpartsOf(const Baseline& baseline, const Query& query,
                                                   const std::function<Table(const Dataset&, Query, double)>& tableOf,
                                                   Progress& progress)
{
    const Baseline::Lined& lined = baseline.lined();
    const ComparedRuns runs = preparedRuns(lined, requestFor(baseline, query.metrics.front(), query.scope));
    const auto tableFor = [&](const ComparedRun& run) {
        return RunTable{run.input, tableOf(run.dataset, {{run.metric}, run.scope, query.keys, query.shape}, run.scale)};
    };
    RunTable shown = tableFor(runs.all.back());
    std::vector<RunTable> tables;
    for (const ComparedRun& run : runs.all) {
        if (run.label == 0)
            tables.push_back(tableFor(run));
    }
    JoinedTable joined = joinTables(*lined.runs, std::move(shown), tables, lined.lines, progress);
    for (const RowId row : joined.table.topRows()) {
        for (IdVector<RowId, RowId>& rows : joined.origins)
            rows[row] = joined.matched[row] && dimensionOf(joined.table.rows[row].key).comparable ? rows[row] : RowId();
    }
    return std::move(joined.origins);
}

void addNoChanges(Diagnostics& diagnostics, const Baseline& baseline, const Error& cause)
{
    diagnostics.add(noChanges, {baseline.runs.front().label, nested(cause.message())});
}

const LineDiff& diffOf(const Baseline& baseline, const std::string& path)
{
    const Baseline::Lined& lined = baseline.lined();
    return lined.lines.diffOf(0, lined.lines.pathIn(0, path));
}

Table runQuery(const Dataset& dataset, Query query, const Baseline* baseline, size_t compared, Progress& progress,
               ScanCache* cache)
{
    if (baseline == nullptr || compared >= query.metrics.size())
        return runQuery(dataset, std::move(query), progress, cache);
    query.detail = {};
    try {
        return againstBaseline(query, *baseline, compared, progress, cache);
    } catch (const Error& error) {
        Table table = runQuery(dataset, std::move(query), progress, cache);
        addNoChanges(table.diagnostics, *baseline, error);
        return table;
    }
}

Table callTreeOf(const std::vector<LabelledRun>& runs, const ComparisonRequest& request, Progress& progress)
{
    const auto lined = std::make_shared<const Runs>(runs);
    ComparedRuns ready = prepareRuns(lined, request);
    if (const ComparedRun& baseline = ready.all.front(); !baseline.metric.additive) {
        ready = prepareRuns(lined, {.metric = additiveFor(baseline.profile(), baseline.metric).name,
                                    .scope = request.scope,
                                    .threshold = request.threshold});
    }
    for (const ComparedRun& run : ready.all) {
        if (!run.profile().hasCallers())
            throw Error(PCLENS_TEXT("%1 has no call stacks, which a flame graph needs. Record with perf record -g or "
                                    "--call-graph dwarf."),
                        {run.profile().info.source});
    }
    const std::vector<RunTable> trees =
        ready.tablesOf({.metrics = {}, .keys = {Key::Function}, .shape = Shape::TopDown}, progress);
    JoinedTable joined = joinTables(*lined, trees.back(), trees, LineMatcher(*lined, 0, {}), progress);
    spliceWrappers(joined, ready, progress);
    return judged(std::move(joined), 0, ready, request, progress);
}

} // namespace pclens
