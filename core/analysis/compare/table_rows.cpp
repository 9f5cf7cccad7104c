#include "core/analysis/compare/table_rows.h"

#include "core/align/line_up.h"
#include "core/analysis/compare/caveats.h"
#include "core/analysis/compare/inlining.h"
#include "core/analysis/compare/run_rows.h"
#include "core/query/namesakes.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/support/text.h"

#include <set>

namespace pclens {
namespace {

/// What one run is compared by: the children of a row, and the row that stands for them all. Either row is none if the
/// run lacks it.
struct RunTable {
    std::shared_ptr<const Table> parts;
    RowId parent = totalRow;
    std::shared_ptr<const Table> whole = parts;
    RowId total = totalRow;

    [[nodiscard]] std::span<const Sums> totalSums() const
    {
        return total ? whole->sums(total, 0, total == totalRow ? Cost::Self : whole->mainCost())
                     : std::span<const Sums>();
    }
};

struct Piece {
    size_t run;
    RowId row;
    RowLabel label;
    size_t function = 0; ///< For a row by function, its number in Runs::functions.
};

/// What a row is lined up by. Ids and addresses mean nothing in another run.
Entry entryOf(const Runs& runs, const Piece& piece, Key key)
{
    const Run& run = runs.all[piece.run];
    const RowLabel& label = piece.label;
    Entry entry{run.label, label.name, label.module.empty() ? "" : run.modules.at(label.module)};
    if (key == Key::Module)
        return {run.label, entry.module};
    if (entry.name == unknownName)
        return entry;
    if (key == Key::Function) {
        entry.name = std::to_string(piece.function);
        entry.identity = withPlace(label.name, label.place);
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

/// The rows of the tables of all runs, lined up.
struct LinedUp {
    std::vector<Entry> entries{};
    std::vector<Piece> pieces{};
    std::vector<std::vector<size_t>> rows{}; ///< Indices into the other two.
};

LinedUp lineUpTables(const Runs& runs, const std::vector<RunTable>& tables, Key key)
{
    LinedUp lined;
    for (size_t run = 0; run < tables.size(); ++run) {
        if (!tables[run].parent)
            continue;
        const Table& table = *tables[run].parts;
        for (const RowId row : table.rows[tables[run].parent].children) {
            if (table.samples(row, 0, table.mainCost()) == 0)
                continue;
            lined.pieces.push_back(
                {run, row, labelOf(table, row), key == Key::Function ? runs.functionOf(run, table, row) : 0});
            lined.entries.push_back(entryOf(runs, lined.pieces.back(), key));
        }
    }
    for (size_t index = 0; const size_t row : lineUp(lined.entries)) {
        lined.rows.resize(std::max(lined.rows.size(), row + 1));
        lined.rows[row].push_back(index++);
    }
    return lined;
}

std::string shownModule(const RowLabel& label, Key key)
{
    return key == Key::Module || label.module == unknownName ? "" : label.module;
}

/// Turns tables by function into tables of one function's lines. The function is found as a comparison by function
/// finds it, whatever each run calls it, so the lines have that row's total.
void narrowToLines(const Runs& runs, const ComparedFunction& function, std::vector<RunTable>& tables,
                   Progress& progress)
{
    const LinedUp lined = lineUpTables(runs, tables, Key::Function);
    for (RunTable& table : tables)
        table.parent = table.total = {};
    const auto isIt = [&](size_t member) {
        const Piece& own = lined.pieces[member];
        return own.label.name == function.name && shownModule(own.label, Key::Function) == function.module &&
               runs.functions.placeOf(own.function) == function.place;
    };
    // A lambda may have moved to the line, and so the name, that another's row goes by.
    auto found = std::ranges::find_if(lined.rows, isIt, [](const auto& members) { return members.front(); });
    if (found == lined.rows.end())
        found =
            std::ranges::find_if(lined.rows, [&](const auto& members) { return std::ranges::any_of(members, isIt); });
    if (found == lined.rows.end())
        return;
    for (const size_t member : *found) {
        RunTable& table = tables[lined.pieces[member].run];
        table.parent = table.total = lined.pieces[member].row;
        if (table.whole->query.shape == Shape::Self)
            continue;
        Query query = table.whole->query;
        query.keys = {Key::Line};
        query.shape = Shape::Within;
        query.pivot = functionFilterOf(*table.whole, table.total);
        table.parts = std::make_shared<const Table>(runQuery(table.whole->dataset, std::move(query), progress));
        table.parent = totalRow;
    }
}

std::vector<RunTable> tablesOf(const Runs& runs, const ComparisonRequest& request, bool onlyTotal, Progress& progress)
{
    std::vector<Key> keys{request.within ? Key::Function : request.by};
    if (onlyTotal)
        keys.clear();
    else if (request.within && !request.inclusive)
        keys.push_back(Key::Line);
    const Shape shape = request.inclusive && !onlyTotal ? Shape::Inclusive : Shape::Self;
    std::vector<RunTable> tables;
    tables.reserve(runs.all.size());
    for (const Run& run : runs.all)
        tables.push_back(
            {std::make_shared<const Table>(runQuery(run.dataset, {{run.metric}, run.scope, keys, shape}, progress))});
    if (request.within && !onlyTotal)
        narrowToLines(runs, *request.within, tables, progress);
    return tables;
}

/// The total, and then each of the rows.
TestedRows testTables(const Runs& runs, const std::vector<RunTable>& tables, const LinedUp& lined, Progress& progress)
{
    std::vector<Observer> observers;
    observers.reserve(tables.size());
    for (size_t run = 0; run < tables.size(); ++run)
        observers.emplace_back(*tables[run].parts, runs.all[run].scale);
    const bool asCounts = std::ranges::all_of(observers, &Observer::counts);

    std::vector<Observations> rows(1);
    for (size_t run = 0; run < tables.size(); ++run)
        rows[0].push_back(Observer(*tables[run].whole, runs.all[run].scale)(tables[run].totalSums(), asCounts));
    for (const std::vector<size_t>& members : lined.rows) {
        progress.throwIfCancelled();
        // Several rows of one run meet here if they are threads or processes with one name.
        std::vector<std::vector<Sums>> sums(tables.size());
        for (const size_t member : members) {
            const auto& [run, row, label, function] = lined.pieces[member];
            const std::span<const Sums> own = tables[run].parts->sums(row, 0, tables[run].parts->mainCost());
            sums[run].resize(own.size());
            addParts(sums[run], own);
        }
        Observations& row = rows.emplace_back();
        for (size_t run = 0; run < tables.size(); ++run)
            row.push_back(observers[run](sums[run], asCounts));
    }
    return testRows(runs, rows, asCounts, progress);
}

void nameRow(ComparedRow& row, const LinedUp& lined, const std::vector<size_t>& members, Key key)
{
    const RowLabel& first = lined.pieces[members.front()].label;
    row.name = first.name;
    row.module = shownModule(first, key);
    for (const size_t member : members) {
        const RowLabel& own = lined.pieces[member].label;
        std::optional<LabelTally>& tally = row.tallies[lined.entries[member].group];
        if (tally && own.name != first.name)
            tally->name = own.name;
        if (tally && key != Key::Module && own.module != first.module)
            tally->module = own.module;
    }
}

/// So that a rename is stated once, rather than on each of the module's rows.
void gatherRenames(const Runs& runs, Comparison& comparison)
{
    std::set<std::pair<std::string, std::string>> known;
    for (const Run& run : runs.all) {
        for (const auto& [own, common] : run.modules)
            known.emplace(common, own);
    }
    std::set<std::pair<std::string, std::string>> met;
    for (ComparedRow& row : comparison.rows) {
        const std::optional<LabelTally>& after = row.tallies.back();
        row.followsRename = !row.changed.empty() && after->name.empty() && known.contains({row.module, after->module});
        if (row.followsRename)
            met.emplace(row.module, after->module);
    }
    comparison.renamedModules.assign(met.begin(), met.end());
}

} // namespace

void compareTables(const Runs& runs, Comparison& comparison, Progress& progress)
{
    const ComparisonRequest& request = comparison.request;
    const Profile& baseline = runs.all.front().profile();
    // A counter file has no code to divide its counts by.
    const bool onlyTotal = baseline.hasReadings() && !isContextKey(request.by);
    comparison.ofCode = !baseline.hasReadings() && !baseline.holdsTimings && request.by < Key::Class;
    const std::vector<RunTable> tables = tablesOf(runs, request, onlyTotal, progress);
    for (size_t run = 0; run < tables.size(); ++run)
        addCaveats(comparison.caveats, tables[run].parts->diagnostics, runs.labels[runs.all[run].label]);

    const LinedUp lined = lineUpTables(runs, tables, request.by);
    TestedRows tested = testTables(runs, tables, lined, progress);
    const Metric& metric = runs.all.front().metric;
    const Inlining inlining = request.by == Key::Function && request.scope.inlines ? Inlining(runs) : Inlining();
    for (size_t index = 0; index < tested.candidates.size(); ++index) {
        ComparedRow& row = tested.candidates[index].row;
        row.name = onlyTotal ? metric.name : "[total]";
        row.unit = metric.fraction ? "%" : metric.unit;
        row.higherIsBetter = metric.higherIsBetter || isHigherBetter(metric.name, request);
        if (index == 0)
            continue;
        const std::vector<size_t>& members = lined.rows[index - 1];
        nameRow(row, lined, members, request.by);
        if (request.by == Key::Function) {
            runs.describe(lined.pieces[members.front()].function, row);
            row.remark = inlining.remarkOn(lined.pieces[members.front()].function);
        }
    }
    comparison.noise = std::move(tested.noise);
    std::vector<ComparedRow> judged = judge(std::move(tested.candidates), request.threshold);
    if (!onlyTotal) {
        comparison.total = std::move(judged.front());
        judged.erase(judged.begin());
    }
    for (const size_t index : largestChanges(judged, judged.size()))
        comparison.rows.push_back(std::move(judged[index]));
    gatherRenames(runs, comparison);
}

} // namespace pclens
