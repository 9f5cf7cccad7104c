#include "core/compare/flame_difference.h"

#include "core/compare/run_rows.h"
#include "core/query/row_label.h"
#include "core/query/summary.h"

namespace pclens {
namespace {

constexpr double narrowest = 1.0 / 2000;
constexpr uint32_t deepest = 200;

/// A call path in any of the runs.
struct Path {
    size_t parent = 0;
    uint32_t depth = 0;
    std::vector<RowId> rows{}; ///< In each run's tree; none where it lacks the path.
    std::vector<size_t> children{};
    double width = 0;
};

RowLabel labelOf(const Path& path, const std::vector<Table>& trees)
{
    const auto run =
        static_cast<size_t>(std::ranges::find_if(path.rows, [](RowId row) { return !!row; }) - path.rows.begin());
    return labelOf(trees[run], path.rows[run]);
}

std::vector<Path> pathsOf(const Runs& runs, const std::vector<Table>& trees, Progress& progress)
{
    std::vector<Path> paths{{0, 0, std::vector(trees.size(), totalRow)}};
    std::map<std::tuple<size_t, std::string, std::string>, size_t> known;
    for (size_t run = 0; run < trees.size(); ++run) {
        IdVector<RowId, size_t> pathOf(trees[run].rows.size());
        for (const RowId row : trees[run].rows.ids() | std::views::drop(1)) {
            progress.throwIfCancelled();
            const size_t parent = pathOf[trees[run].rows[row].parent];
            const RowLabel label = labelOf(trees[run], row);
            const auto [found, isNew] = known.try_emplace(
                {parent, label.name, label.module.empty() ? "" : runs.all[run].modules.at(label.module)}, paths.size());
            if (isNew) {
                paths[parent].children.push_back(paths.size());
                paths.push_back({parent, paths[parent].depth + 1, std::vector<RowId>(trees.size())});
            }
            pathOf[row] = found->second;
            paths[found->second].rows[run] = row;
        }
    }
    return paths;
}

void measureWidths(std::vector<Path>& paths, const Runs& runs, const std::vector<Table>& trees)
{
    for (size_t index = paths.size(); index-- > 1;) {
        Path& path = paths[index];
        std::vector<double> means(runs.labels.size());
        for (size_t run = 0; run < trees.size(); ++run) {
            const size_t label = runs.all[run].label;
            if (path.rows[run])
                means[label] += trees[run].value(path.rows[run], 0, Cost::Self).value_or(0) * runs.all[run].scale /
                                static_cast<double>(runs.countOf(label));
        }
        path.width += std::max({0.0, means.front(), means.back()});
        paths[path.parent].width += path.width;
    }
}

} // namespace

FlameDifference flameDifferenceOf(const std::vector<LabelledRun>& runs, const ComparisonRequest& request,
                                  Progress& progress)
{
    Runs ready = prepareRuns(runs, request);
    if (const Run& baseline = ready.all.front(); !baseline.metric.additive)
        ready = prepareRuns(runs, {additiveFor(baseline.profile(), baseline.metric).name, {}, request.scope});
    std::vector<Table> trees;
    for (const Run& run : ready.all) {
        if (!run.profile().hasCallers())
            throw Error(PCLENS_TEXT("%1 has no call stacks, which a flame graph needs. Record with perf record -g or "
                                    "--call-graph dwarf."),
                        {run.profile().info.source});
        trees.push_back(runQuery(run.dataset, {{run.metric}, run.scope, {Key::Function}, Shape::TopDown}, progress));
    }
    std::vector<Path> paths = pathsOf(ready, trees, progress);
    measureWidths(paths, ready, trees);

    const Metric& metric = ready.all.front().metric;
    FlameDifference flame{metric.name, {{}}};
    std::vector<size_t> shown{0};
    for (size_t next = 0; next < shown.size() && paths[0].width > 0; ++next) {
        std::vector<size_t>& children = paths[shown[next]].children;
        std::ranges::sort(children, {}, [&](size_t child) { return std::pair(-paths[child].width, child); });
        double left = flame.boxes[next].left;
        for (const size_t child : children) {
            const double width = paths[child].width / paths[0].width;
            if (width >= narrowest && paths[child].depth < deepest) {
                shown.push_back(child);
                flame.boxes.push_back({{}, paths[child].depth, left, width});
            }
            left += width;
        }
    }
    for (const Path& path : paths) {
        if (path.depth >= deepest && path.width >= narrowest * paths[0].width)
            flame.levelsLeftOut = std::max(flame.levelsLeftOut, path.depth + 1 - deepest);
    }

    std::vector<Observer> observers;
    observers.reserve(trees.size());
    for (size_t run = 0; run < trees.size(); ++run)
        observers.emplace_back(trees[run], ready.all[run].scale);
    const bool asCounts = std::ranges::all_of(observers, &Observer::counts);
    std::vector<Observations> rows(shown.size());
    for (size_t box = 0; box < shown.size(); ++box) {
        for (size_t run = 0; const RowId row : paths[shown[box]].rows) {
            rows[box].push_back(
                observers[run](row ? trees[run].sums(row, 0, Cost::Inclusive) : std::span<const Sums>(), asCounts));
            ++run;
        }
    }
    std::vector<Candidate> candidates = testRows(ready, rows, asCounts, progress).candidates;
    for (size_t box = 0; box < shown.size(); ++box) {
        const RowLabel label = labelOf(paths[shown[box]], trees);
        ComparedRow& row = candidates[box].row;
        row.name = label.name;
        row.module = label.module;
        row.unit = metric.unit;
        row.higherIsBetter = metric.higherIsBetter || isHigherBetter(metric.name, request);
    }
    for (size_t box = 0; ComparedRow& row : judge(std::move(candidates), request.threshold))
        flame.boxes[box++].row = std::move(row);
    return flame;
}

} // namespace pclens
