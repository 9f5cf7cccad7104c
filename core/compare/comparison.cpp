#include "core/compare/comparison.h"

#include "core/compare/call_rows.h"
#include "core/compare/line_up.h"
#include "core/compare/operations.h"
#include "core/compare/run_rows.h"
#include "core/query/caveats.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/support/stable_order.h"
#include "core/support/text.h"

#include <numeric>

namespace pclens {
namespace {

constexpr DiagnosticKind linesMove{"lines-move", Severity::Note,
                                   PCLENS_TEXT("Lines are matched by number, so an edit makes those after it differ."),
                                   PCLENS_TEXT("Compare by function if the source has changed.")};
constexpr DiagnosticKind unusedDirection{"unused-direction", Severity::Warning,
                                         PCLENS_TEXT("Higher is said to be better for %2, which is not compared."),
                                         PCLENS_TEXT("Give the name of the compared metric or column.")};

void addCaveats(std::vector<Caveat>& caveats, const Diagnostics& diagnostics, const std::string& label)
{
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        auto found =
            std::ranges::find(caveats, diagnostic.text(), [](const Caveat& one) { return one.diagnostic.text(); });
        if (found == caveats.end())
            found = caveats.insert(found, {diagnostic});
        if (!label.empty() && std::ranges::count(found->labels, label) == 0)
            found->labels.push_back(label);
    }
}

/// What a row of `run` is lined up by. Ids and addresses mean nothing in another run.
Entry entryOf(const Runs& runs, const Run& run, Key key, const RowLabel& label)
{
    Entry entry{run.label, label.name, label.module.empty() ? "" : run.modules.at(label.module)};
    if (key == Key::Module)
        return {run.label, entry.module};
    if (entry.name == unknownName)
        return entry;
    if (key == Key::Function) {
        entry.identity = entry.name;
        entry.anchored = std::ranges::all_of(runs.all, [&](const Run& other) {
            return other.modules.contains(entry.module) ||
                   std::ranges::any_of(other.modules, [&](const auto& names) { return names.second == entry.module; });
        });
    } else if (key == Key::File || key == Key::Line) {
        // Builds are often made in different folders.
        entry.identity = baseName(entry.name);
        entry.module.clear();
    } else if (key == Key::Thread || key == Key::Process) {
        for (const auto& [own, common] : run.modules) {
            if (isNamedAfter(entry.name, own))
                entry.identity = common;
        }
    }
    return entry;
}

struct Piece {
    size_t run;
    RowId row;
    RowLabel label;
};

/// The rows of the tables of all runs, lined up.
struct LinedUp {
    std::vector<Entry> entries{};
    std::vector<Piece> pieces{};
    std::vector<std::vector<size_t>> rows{}; ///< Indices into the other two.
};

LinedUp lineUpTables(const Runs& runs, const std::vector<Table>& tables, Key key)
{
    LinedUp lined;
    for (size_t run = 0; run < tables.size(); ++run) {
        for (const RowId row : tables[run].topRows()) {
            if (tables[run].samples(row, 0, tables[run].mainCost()) == 0)
                continue;
            lined.pieces.push_back({run, row, labelOf(tables[run], row)});
            lined.entries.push_back(entryOf(runs, runs.all[run], key, lined.pieces.back().label));
        }
    }
    for (size_t index = 0; const size_t row : lineUp(lined.entries)) {
        lined.rows.resize(std::max(lined.rows.size(), row + 1));
        lined.rows[row].push_back(index++);
    }
    return lined;
}

void nameRow(ComparedRow& row, const LinedUp& lined, const std::vector<size_t>& members, Key key)
{
    const RowLabel& first = lined.pieces[members.front()].label;
    row.name = first.name;
    row.module = key == Key::Module || first.module == unknownName ? "" : first.module;
    for (const size_t member : members) {
        const RowLabel& own = lined.pieces[member].label;
        std::optional<LabelTally>& tally = row.tallies[lined.entries[member].group];
        if (tally && own.name != first.name)
            tally->name = own.name;
        if (tally && key != Key::Module && own.module != first.module)
            tally->module = own.module;
    }
}

void compareTables(const Runs& runs, Comparison& comparison, Progress& progress)
{
    const ComparisonRequest& request = comparison.request;
    // A counter file has no code to divide its counts by.
    const bool onlyTotal = runs.all.front().profile().hasReadings() && !isContextKey(request.by);
    std::vector<Table> tables;
    for (const Run& run : runs.all) {
        tables.push_back(runQuery(run.dataset,
                                  {{run.metric},
                                   run.scope,
                                   onlyTotal ? std::vector<Key>() : std::vector{request.by},
                                   request.inclusive && !onlyTotal ? Shape::Inclusive : Shape::Self},
                                  progress));
        addCaveats(comparison.caveats, tables.back().diagnostics, runs.labels[run.label]);
    }
    std::vector<Observer> observers;
    observers.reserve(tables.size());
    for (size_t run = 0; run < tables.size(); ++run)
        observers.emplace_back(tables[run], runs.all[run].scale);
    const bool asCounts = std::ranges::all_of(observers, &Observer::counts);

    const LinedUp lined = lineUpTables(runs, tables, request.by);
    std::vector<Observations> rows(1);
    for (size_t run = 0; run < tables.size(); ++run)
        rows[0].push_back(observers[run](tables[run].sums(totalRow, 0, Cost::Self), asCounts));
    for (const std::vector<size_t>& members : lined.rows) {
        progress.throwIfCancelled();
        // Several rows of one run meet here if they are threads or processes with one name.
        std::vector<std::vector<Sums>> sums(tables.size());
        for (const size_t member : members) {
            const auto& [run, row, label] = lined.pieces[member];
            const std::span<const Sums> own = tables[run].sums(row, 0, tables[run].mainCost());
            sums[run].resize(own.size());
            addParts(sums[run], own);
        }
        Observations& row = rows.emplace_back();
        for (size_t run = 0; run < tables.size(); ++run)
            row.push_back(observers[run](sums[run], asCounts));
    }

    TestedRows tested = testRows(runs, rows, asCounts, progress);
    const Metric& metric = runs.all.front().metric;
    for (size_t index = 0; index < rows.size(); ++index) {
        ComparedRow& row = tested.candidates[index].row;
        row.name = onlyTotal ? metric.name : "[total]";
        row.unit = metric.fraction ? "%" : metric.unit;
        row.higherIsBetter = metric.higherIsBetter || isHigherBetter(metric.name, request);
        if (index > 0)
            nameRow(row, lined, lined.rows[index - 1], request.by);
    }
    comparison.noise = std::move(tested.noise);
    std::vector<ComparedRow> judged = judge(std::move(tested.candidates), request.threshold);
    if (!onlyTotal) {
        comparison.total = std::move(judged.front());
        judged.erase(judged.begin());
    }
    for (const size_t index : largestChanges(judged, judged.size()))
        comparison.rows.push_back(std::move(judged[index]));
}

} // namespace

bool ComparedRow::isFinding() const
{
    return beyondNoise && verdict != Verdict::Same && verdict != Verdict::Unsure;
}

bool Comparison::hasRegression() const
{
    return (total && total->verdict == Verdict::Slower) ||
           std::ranges::count(rows, Verdict::Slower, &ComparedRow::verdict) > 0;
}

bool Comparison::hasRepeats() const
{
    return std::ranges::any_of(sources, [](const std::vector<std::string>& files) { return files.size() > 1; });
}

std::vector<size_t> largestChanges(const std::vector<ComparedRow>& rows, size_t count)
{
    std::vector<size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t i) { return std::tuple(!rows[i].isFinding(), -rows[i].impact, i); });
    order.resize(std::min(count, order.size()));
    return order;
}

Comparison compareRuns(const std::vector<LabelledRun>& runs, const ComparisonRequest& request, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Comparing"));
    Runs ready = prepareRuns(runs, request);
    Comparison comparison{request, ready.kind, ready.byColumn ? "" : ready.all.front().metric.name, ready.labels};
    comparison.sources.resize(ready.labels.size());
    for (const Run& run : ready.all) {
        comparison.sources[run.label].push_back(run.profile().info.source);
        addCaveats(comparison.caveats, run.profile().diagnostics, ready.labels[run.label]);
        addCaveats(comparison.caveats, run.dataset.code->diagnostics, ready.labels[run.label]);
    }
    if (comparesCalls(ready, request, progress)) {
        for (const Run& run : ready.all)
            addCaveats(comparison.caveats, caveatsOf(run.dataset, {{run.metric}, run.scope}), ready.labels[run.label]);
        compareCalls(ready, comparison, progress);
    } else {
        if (ready.kind == RunKind::Timings)
            comparison.kind = RunKind::Exact;
        compareTables(ready, comparison, progress);
    }

    if (request.by == Key::Line)
        ready.diagnostics.add(linesMove);
    for (const std::string& name : request.higherIsBetter) {
        const auto isIt = [&](const ComparedRow& row) { return lowerCase(row.name) == lowerCase(name); };
        if (ready.byColumn ? std::ranges::none_of(comparison.rows, isIt)
                           : lowerCase(name) != lowerCase(comparison.metric))
            ready.diagnostics.add(unusedDirection, {name});
    }
    std::vector<Caveat> ofRuns = std::exchange(comparison.caveats, {});
    addCaveats(comparison.caveats, ready.diagnostics, "");
    std::ranges::move(ofRuns, std::back_inserter(comparison.caveats));
    stableSort(comparison.caveats, std::greater(), [](const Caveat& one) { return one.diagnostic.severity; });
    return comparison;
}

} // namespace pclens
