#include "core/present/threads/wait_sheet.h"

#include "core/analysis/baseline.h"
#include "core/present/sheet_builder.h"
#include "core/present/threads/thread_plots.h"
#include "core/query/short_name.h"

#include <algorithm>

namespace pclens {
namespace {

void addBaseline(WaitTable& table, const std::vector<BaselineQuery>& runs, Progress& progress)
{
    const auto hasWakers = [](const Dataset& dataset) { return columnValues(*dataset.profile, Key::Waker).size() > 1; };
    const bool byWaker = hasWakers(table.dataset) && std::ranges::all_of(runs, hasWakers, &BaselineQuery::dataset);
    const auto namesOf = [byWaker](const Dataset& dataset, const WaitPair& pair) {
        return std::tuple(pair.pool, pair.site.frame ? KeyValue{dataset, 0, pair.site}.function().name : "", pair.kind,
                          byWaker ? pair.wakerPool : "", byWaker ? pair.waker : "");
    };
    // Where several rows have the same names, the longest gets all that the baseline has.
    std::map<decltype(namesOf(table.dataset, {})), size_t> rows;
    for (size_t row = 0; const WaitPair& pair : table.pairs) {
        const bool isFirst = rows.try_emplace(namesOf(table.dataset, pair), row++).second;
        table.before.push_back(isFirst ? std::optional(0.0) : std::nullopt);
    }
    for (const BaselineQuery& run : runs) {
        for (const WaitPair& pair : waitPairsOf(*threadStatesOf(run.dataset, progress), run.scope, progress)) {
            const auto [row, isNew] = rows.try_emplace(namesOf(run.dataset, pair), table.pairs.size());
            if (isNew) {
                table.pairs.push_back(
                    {.pool = pair.pool, .kind = pair.kind, .wakerPool = pair.wakerPool, .waker = pair.waker});
                table.places.push_back(siteText(run.dataset, pair.site));
                table.before.emplace_back();
            }
            std::optional<double>& before = table.before[row->second];
            before = before.value_or(0) + pair.time / static_cast<double>(runs.size());
        }
    }
}

} // namespace

WaitTable waitTableOf(const Dataset& dataset, const Scope& scope, const Baseline* baseline, Progress& progress,
                      ScanCache* cache)
{
    const std::shared_ptr<const ThreadStates> states = threadStatesOf(dataset, progress, cache);
    WaitTable table{dataset, waitPairsOf(*states, scope, progress)};
    for (const WaitPair& pair : table.pairs)
        table.places.push_back(siteText(dataset, pair.site));
    const auto hasWaits = [](const LabelledRun& run) { return static_cast<bool>(waitEventOf(*run.dataset.profile)); };
    if (baseline != nullptr && states->waits && std::ranges::all_of(runsOf(*baseline), hasWaits))
        addBaseline(table, queriesFor(*baseline, rawMetric(*dataset.profile, states->waits), scope), progress);
    return table;
}

Sheet sheetOf(const std::shared_ptr<const WaitTable>& table)
{
    using Type = SheetColumn::Type;
    const std::vector<WaitPair>& pairs = table->pairs;
    SheetBuilder<size_t> sheet(indicesBelow(pairs.size()));
    const auto add = [&](SheetColumn column, auto get) {
        sheet.add(std::move(column), [table, get](size_t row) { return get(table->pairs[row]); });
    };
    sheet.add({.type = Type::Name, .title = {PCLENS_TEXT("Waits in")}, .key = "place"},
              [table](size_t row) { return table->places[row].empty() ? "–" : table->places[row]; });
    add({.title = {PCLENS_TEXT("Thread")}, .key = "thread"}, [](const WaitPair& pair) {
        return pair.lives.size() > 1 ? pair.pool + " ×" + std::to_string(pair.lives.size()) : pair.pool;
    });
    add({.title = {PCLENS_TEXT("Wait")}, .key = "wait"},
        [](const WaitPair& pair) { return Message{stateName(stateOf(pair.kind))}; });
    add({.type = Type::Number,
         .title = {PCLENS_TEXT("Time")},
         .key = "time",
         .fullBar = pairs.empty() ? 0 : pairs.front().time},
        [](const WaitPair& pair) { return SheetNumber{pair.time, "ns"}; });
    if (!table->before.empty())
        sheet.add({.type = Type::Number, .title = {PCLENS_TEXT("Baseline")}, .key = "baseline"}, [table](size_t row) {
            return table->before[row] ? SheetNumber{*table->before[row], "ns"} : SheetCell();
        });
    add({.type = Type::Number, .title = {PCLENS_TEXT("Count")}, .key = "count", .dispensable = 1},
        [](const WaitPair& pair) { return pair.count; });
    if (std::ranges::all_of(pairs, [](const WaitPair& pair) { return pair.waker.empty(); }))
        return sheet.finish();
    add({.title = {PCLENS_TEXT("Waker")}, .key = "waker"},
        [](const WaitPair& pair) { return SheetName{pair.waker, shortName(Key::Function, pair.waker, 36)}; });
    add({.title = {PCLENS_TEXT("Waking thread")}, .key = "waking_thread", .dispensable = 2},
        [](const WaitPair& pair) { return pair.wakerPool; });
    return sheet.finish();
}

} // namespace pclens
