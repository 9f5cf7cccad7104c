#include "core/analysis/compare/single_runs.h"

#include "core/align/join.h"
#include "core/query/run_query.h"
#include "core/support/hash.h"

#include <cmath>

namespace pclens {
namespace {

constexpr uint64_t fewestInRun = 5;

/// A function's self cost in one run.
struct Level {
    double value = 0;
    uint64_t samples = 0;
    double variance = 1; ///< Of its logarithm.
};

using Levels = std::array<Level, 2>;

Level levelOf(const Table& table, RowId row, double scale)
{
    Level level{scale * table.value(row, 0).value_or(0), table.samples(row, 0)};
    level.variance = 1 / std::max(1.0, static_cast<double>(level.samples));
    if (level.samples >= fewestInRun && level.value > 0) {
        const Interval interval = table.interval(row, 0).value_or(Interval());
        level.variance =
            std::max(level.variance, std::pow(scale * (interval.high - interval.low) / (2 * 1.96) / level.value, 2));
    }
    return level;
}

bool isMeasured(const Levels& levels)
{
    return std::ranges::all_of(levels, [](const Level& level) {
        return level.samples >= fewestInRun && level.value > 0 && std::isfinite(level.value + level.variance);
    });
}

LogChange changeOf(const Levels& levels)
{
    return {std::log(levels[1].value / levels[0].value), levels[0].variance + levels[1].variance};
}

} // namespace

std::optional<SingleRuns> singleRunsOf(const ComparedRuns& runs, Progress& progress)
{
    if (!runs.sampled || runs.countOf(0) + runs.countOf(runs.labels.size() - 1) > 2)
        return std::nullopt;
    std::vector<RunTable> tables;
    for (const ComparedRun* run : {&runs.all.front(), &runs.all.back()}) {
        tables.push_back({run->input, runQuery(run->dataset, {{run->metric}, run->scope.unfiltered(), {Key::Function}},
                                               progress, run->cache.get())});
    }
    const JoinedTable joined = joinTables(*runs.lined, {tables.front().run, tables.front().table.withoutRows()}, tables,
                                          {*runs.lined, tables.front().run, {}}, progress);
    const auto levelsOf = [&](RowId row) {
        return Levels{levelOf(joined.table.runs[0], row, runs.all.front().scale),
                      levelOf(joined.table.runs[1], row, runs.all.back().scale)};
    };
    const Levels total = levelsOf(totalRow);
    std::vector<Levels> functions;
    std::ranges::transform(joined.table.topRows(), std::back_inserter(functions), levelsOf);
    std::vector<LogChange> parts;
    for (const Levels& levels : functions) {
        if (isMeasured(levels))
            parts.push_back(changeOf(levels));
    }
    SingleRuns single{{std::move(parts), isMeasured(total) ? changeOf(total) : LogChange{0, 1}},
                      {total[0].samples, total[1].samples}};
    if (!isMeasured(total) || !runs.all.front().metric.additive)
        return single;

    double explained = 0;
    for (Levels levels : functions) {
        const double change = levels[1].value - levels[0].value;
        // What a run lacks may have had a sample.
        for (const size_t side : {0U, 1U})
            levels[side].value = levels[side].samples > 0
                                     ? levels[side].value
                                     : total[side].value / static_cast<double>(total[side].samples);
        explained += single.shared.standsOut(changeOf(levels), functions.size()) ? change : 0;
    }
    const double change = total[1].value - total[0].value;
    single.explainsTotal = explained * change > change * change / 2;
    return single;
}

} // namespace pclens
