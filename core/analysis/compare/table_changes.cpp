#include "core/analysis/compare/table_changes.h"

#include "core/analysis/compare/call_rows.h"
#include "core/analysis/compare/moved_cost.h"
#include "core/analysis/compare/operations.h"
#include "core/query/row_label.h"
#include "core/support/hash.h"

namespace pclens {
namespace {

/// A tree has far more rows than anyone looks at, and each test lowers the power of all the others. Its lightest rows
/// get a change but no evidence.
constexpr size_t mostTestedInTree = 20'000;
constexpr double leastShareInTree = 1.0 / 2000;
constexpr uint64_t fewestSamplesInTree = 10;

/// The total comes first.
std::vector<RowId> rowsToTest(const JoinedTable& joined)
{
    const Table& table = joined.table;
    const bool isTree = table.query.shape == Shape::TopDown || table.query.shape == Shape::BottomUp;
    std::vector<std::pair<double, RowId>> ranked;
    for (const RowId row : table.rows.ids() | std::views::drop(1)) {
        double share = 0;
        uint64_t samples = 0;
        for (const Table& run : table.runs) {
            const double whole = run.weight(totalRow, 0);
            share = std::max(share, whole != 0 ? std::abs(run.weight(row, 0, run.mainCost()) / whole) : 0);
            samples += run.samples(row, 0, run.mainCost());
        }
        if (joined.matched[row] && samples > 0 &&
            (!isTree || share >= leastShareInTree || samples >= fewestSamplesInTree))
            ranked.emplace_back(-share, row);
    }
    if (isTree && ranked.size() > mostTestedInTree) {
        std::ranges::nth_element(ranked, ranked.begin() + mostTestedInTree);
        ranked.resize(mostTestedInTree);
    }
    std::vector<RowId> rows{totalRow};
    std::ranges::transform(ranked, std::back_inserter(rows), &std::pair<double, RowId>::second);
    return rows;
}

/// The changes of one table.
struct Verdicts {
    FlatMap<RowId, Change> tested{};
    IdVector<RowId, bool> matched{};
    std::vector<std::pair<size_t, double>> runs{}; ///< The label and the scale of each.
    Candidate blank{};

    std::optional<Change> operator()(const Table& table, RowId row) const
    {
        if (const auto found = tested.find(row); found != tested.end())
            return found->second;
        if (!matched[row])
            return std::nullopt;
        Candidate candidate = blank;
        for (const size_t label : {size_t{0}, runs.back().first}) {
            std::vector<double> values;
            uint64_t samples = 0;
            for (size_t run = 0; run < runs.size(); ++run) {
                const Table& cells = table.runs[run];
                if (const auto value =
                        runs[run].first == label ? cells.value(row, 0, cells.mainCost()) : std::nullopt) {
                    values.push_back(*value * runs[run].second);
                    samples += cells.samples(row, 0, cells.mainCost());
                }
            }
            candidate.row.tallies.push_back(samples > 0 ? std::optional(tallyOf(std::move(values))) : std::nullopt);
        }
        if (!candidate.row.tallies.front() && !candidate.row.tallies.back())
            return std::nullopt;
        return judge({std::move(candidate)}, blank.row.threshold).front();
    }
};

/// Single measurements show their own noise, which their sums in a table do not.
void judgeByCalls(Verdicts& verdicts, Changes& changes, const Table& table, const ComparedRuns& runs,
                  const ComparisonRequest& request, Progress& progress)
{
    TestedRows tested = testSumsOfCalls(runs, request, progress);
    changes.noise = std::move(tested.noise);
    std::map<std::pair<std::string, std::string>, Change> byName;
    for (const ComparedRow& row : judge(std::move(tested.candidates), request.threshold))
        byName[{row.name, row.module}] = static_cast<const Change&>(row);
    for (const RowId row : table.rows.ids()) {
        const RowLabel label = labelOf(table, row);
        const std::string& name = label.name == onlySubject ? runs.all.back().metric.name : label.name;
        const auto found = byName.find({name, label.module == unknownName ? "" : label.module});
        // The calls are in the baseline's unit.
        if (found != byName.end() && found->second.unit == runs.common.unit)
            verdicts.tested[row] = found->second;
    }
}

} // namespace

Table judged(JoinedTable joined, size_t metric, const ComparedRuns& runs, const ComparisonRequest& request,
             Progress& progress)
{
    const std::vector<RowId> rows = rowsToTest(joined);
    Table& table = joined.table;
    const Observer observer(runs, table);
    std::vector<Observations> observed(rows.size());
    std::ranges::transform(rows, observed.begin(), std::cref(observer));
    TestedRows tested = testRows(runs, observed, observer.counts(), progress);

    Verdicts verdicts{.matched = std::move(joined.matched), .blank = {{runs.common}}};
    verdicts.blank.absentIsZero = tested.candidates.front().absentIsZero;
    for (const ComparedRun& run : runs.all)
        verdicts.runs.emplace_back(run.label, run.scale);
    verdicts.blank.ofOtherWork = runs.isOfOtherWork(false);
    std::vector<ComparedRow> changed = judge(std::move(tested.candidates), request.threshold);
    markMovedCost(changed, rows, table, runs);
    for (size_t index = 0; const Change& row : changed)
        verdicts.tested[rows[index++]] = row;

    Changes changes{.metric = metric,
                    .baseline = runs.labels.front(),
                    .noise = std::move(tested.noise),
                    .ids = std::move(joined.ids)};
    if (runs.isPerUnit() && runs.all.front().metric.additive)
        changes.noise.push_back({PCLENS_TEXT("Costs are for equal amounts of work.")});
    const bool byName = table.query.keys.empty() || table.query.keys == std::vector{Key::Function};
    if (byName && runs.all.front().metric.additive && comparesCalls(runs, request, progress))
        judgeByCalls(verdicts, changes, table, runs, request, progress);
    changes.ofRow = std::move(verdicts);
    table.changes = std::make_shared<const Changes>(std::move(changes));
    table.orderRows();
    return std::move(table);
}

} // namespace pclens
