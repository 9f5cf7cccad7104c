#include "core/analysis/compare/table_rows.h"

#include "core/analysis/compare/caveats.h"
#include "core/analysis/compare/inlining.h"
#include "core/analysis/compare/moved_cost.h"
#include "core/analysis/compare/run_rows.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"

#include <set>

namespace pclens {
namespace {

/// The tables of all runs, and the one that they make together.
struct Tables {
    Tables(const ComparedRuns& runs, std::vector<RunTable> each, const LineMatcher& lines, Progress& progress)
        : ofRuns(std::move(each)),
          joined(joinTables(*runs.lined, {ofRuns.front().run, ofRuns.front().table.withoutRows()}, ofRuns, lines,
                            progress))
    {
    }

    /// The function's number in Runs::functions.
    [[nodiscard]] size_t functionOf(const ComparedRuns& runs, size_t run, RowId row) const
    {
        const Table& table = ofRuns[run].table;
        const Frame& frame = table.dataset.code->frames[table.rows[joined.origins[run][row]].site.frame];
        return runs.lined->functions.numberOf(ofRuns[run].run, frame.function);
    }

    /// The first run that has the row.
    [[nodiscard]] size_t firstWith(RowId row) const { return joined.table.rows[row].run - 1; }

    std::vector<RunTable> ofRuns;
    JoinedTable joined;
};

std::string shownModule(const RowLabel& label, Key key)
{
    return key == Key::Module || label.module == unknownName ? "" : label.module;
}

/// The function is found as a comparison by function finds it, whatever each run calls it.
RowId findFunction(const ComparedRuns& runs, const Tables& tables, const ComparedFunction& function)
{
    const auto isIt = [&](size_t run, RowId row) {
        if (!tables.joined.origins[run][row])
            return false;
        const RowLabel label = labelOf(tables.ofRuns[run].table, tables.joined.origins[run][row]);
        return label.name == function.name && shownModule(label, Key::Function) == function.module &&
               runs.lined->functions.placeOf(tables.functionOf(runs, run, row)) == function.place;
    };
    // A lambda may have moved to the line, and so the name, that another's row goes by.
    for (const bool anyRun : {false, true}) {
        for (const RowId row : tables.joined.table.topRows()) {
            const size_t first = tables.firstWith(row);
            if (std::ranges::any_of(std::views::iota(first, anyRun ? runs.all.size() : first + 1),
                                    [&](size_t run) { return isIt(run, row); }))
                return row;
        }
    }
    return {};
}

/// The inclusive cost of the lines of the function in `row`, which may be none.
std::vector<RunTable> linesOf(const Tables& functions, RowId row, Progress& progress)
{
    std::vector<RunTable> tables;
    for (size_t run = 0; const auto& [input, table] : functions.ofRuns) {
        Table lines = table.withoutRows();
        lines.query.keys = {Key::Line};
        lines.query.shape = Shape::Within;
        if (const RowId own = row ? functions.joined.origins[run++][row] : RowId()) {
            lines.query.pivot = functionFilterOf(table, own);
            lines = runQuery(table.dataset, lines.query, progress);
        }
        tables.push_back({input, std::move(lines)});
    }
    return tables;
}

void nameRow(ComparedRow& row, const ComparedRuns& runs, const Tables& tables, RowId id)
{
    const Key key = tables.joined.table.rows[id].key;
    const RowLabel first = labelOf(tables.joined.table, id);
    row.name = first.name;
    row.module = shownModule(first, key);
    for (size_t run = tables.firstWith(id) + 1; run < runs.all.size(); ++run) {
        const RowId origin = tables.joined.origins[run][id];
        std::optional<LabelTally>& tally = row.tallies[runs.all[run].label];
        const RowLabel own = origin && tally ? labelOf(tables.ofRuns[run].table, origin) : first;
        if (own.name != first.name)
            tally->name = own.name;
        if (key != Key::Module && own.module != first.module)
            tally->module = own.module;
    }
}

void describeFunction(ComparedRow& row, const CommonFunctions& functions, size_t number)
{
    row.place = functions.placeOf(number);
    row.definitions = functions.definitionsOf(number);
    for (const auto& [profile, definition] : row.definitions)
        row.file = row.file.empty() ? definition.file : row.file;
}

/// So that a rename is stated once, rather than on each of the module's rows.
void gatherRenames(const ComparedRuns& runs, Comparison& comparison)
{
    std::set<std::pair<std::string, std::string>> known;
    for (const ComparedRun& run : runs.all) {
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

/// The total, and then the rows that `request` asks for. For a function's lines the total is the function's row.
std::vector<ComparedRow> judgeTables(const ComparedRuns& runs, const ComparisonRequest& request, Tables tables,
                                     const LineMatcher& lines, Comparison& comparison, Progress& progress)
{
    RowId parent = request.within ? findFunction(runs, tables, *request.within) : totalRow;
    std::vector<Observations> observed{Observer(runs, tables.joined.table)(parent)};
    if (request.within && request.inclusive) {
        tables = Tables(runs, linesOf(tables, parent, progress), lines, progress);
        parent = totalRow;
    }
    const Table& table = tables.joined.table;
    addCaveats(comparison.caveats, table.diagnostics, "");
    for (size_t run = 0; run < runs.all.size(); ++run)
        addCaveats(comparison.caveats, table.runs[run].diagnostics, runs.labels[runs.all[run].label]);

    std::vector<RowId> rows;
    if (parent)
        rows.assign(table.rows[parent].children.begin(), table.rows[parent].children.end());
    const Observer observer(runs, table);
    std::ranges::transform(rows, std::back_inserter(observed), std::cref(observer));
    TestedRows tested = testRows(runs, observed, observer.counts(), progress);

    const Inlining inlining = request.by == Key::Function && request.scope.inlines ? Inlining(runs) : Inlining();
    for (size_t index = 0; const RowId id : rows) {
        ComparedRow& row = tested.candidates[++index].row;
        nameRow(row, runs, tables, id);
        if (request.by == Key::Function) {
            const size_t function = tables.functionOf(runs, tables.firstWith(id), id);
            describeFunction(row, runs.lined->functions, function);
            row.remark = inlining.remarkOn(function);
        }
    }
    comparison.noise = std::move(tested.noise);
    if (request.within)
        tested.candidates.front().ofOtherWork = runs.isOfOtherWork(false);
    std::vector<ComparedRow> judged = judge(std::move(tested.candidates), request.threshold);
    markMovedCost(std::span(judged).subspan(1), rows, table, runs);
    return judged;
}

} // namespace

void compareTables(const ComparedRuns& runs, Comparison& comparison, Progress& progress)
{
    const Capabilities& can = capabilitiesOf(runs.all.front().profile());
    ComparisonRequest request = comparison.request;
    const bool onlyTotal = !can.names && !isContextKey(request.by);
    comparison.ofCode = can.code && isSiteKey(request.by);

    Query query{.metrics = {}, .keys = {request.within ? Key::Function : request.by}};
    query.shape = request.inclusive && !onlyTotal ? Shape::Inclusive : Shape::Self;
    if (onlyTotal) {
        query.keys.clear();
        request.within.reset();
    } else if (request.within && !request.inclusive) {
        query.keys.push_back(Key::Line);
    }
    const LineMatcher lines(*runs.lined, runs.all.back().input, request.sources);
    std::vector<ComparedRow> judged = judgeTables(
        runs, request, Tables(runs, runs.tablesOf(query, progress), lines, progress), lines, comparison, progress);
    judged.front().name = onlyTotal ? runs.all.front().metric.name : "[total]";
    if (!onlyTotal) {
        comparison.total = std::move(judged.front());
        judged.erase(judged.begin());
    }
    for (const size_t index : largestChanges(judged, judged.size()))
        comparison.rows.push_back(std::move(judged[index]));
    gatherRenames(runs, comparison);
}

} // namespace pclens
