#include "core/analysis/compare/flame_difference.h"

#include "core/analysis/compare/call_paths.h"
#include "core/analysis/compare/run_rows.h"
#include "core/analysis/summary.h"
#include "core/query/row_label.h"

namespace pclens {
namespace {

constexpr double narrowest = 1.0 / 2000;
constexpr uint32_t deepest = 200;

/// Each path is as wide as the larger of its own costs, plus its callees.
std::vector<double> widthsOf(const CallPaths& paths)
{
    std::vector<size_t> order{0};
    for (size_t next = 0; next < order.size(); ++next) {
        for (const auto& [callee, child] : paths[order[next]].children)
            order.push_back(child);
    }
    std::vector<double> widths(paths.size());
    for (; !order.empty(); order.pop_back()) {
        const CallPath& path = paths[order.back()];
        double& width = widths[order.back()] = std::max({0.0, path.self[0], path.self[1]});
        for (const auto& [callee, child] : path.children)
            width += widths[child];
    }
    return widths;
}

/// Adds a box for each path that can be seen, and returns those paths.
std::vector<size_t> layOut(const CallPaths& paths, FlameDifference& flame)
{
    const std::vector<double> widths = widthsOf(paths);
    std::vector<size_t> shown{0};
    flame.boxes = {{}};
    for (size_t next = 0; next < shown.size() && widths[0] > 0; ++next) {
        std::vector<size_t> children;
        for (const auto& [callee, child] : paths[shown[next]].children)
            children.push_back(child);
        std::ranges::sort(children, {}, [&](size_t child) { return std::pair(-widths[child], child); });
        const uint32_t depth = flame.boxes[next].depth + 1;
        double left = flame.boxes[next].left;
        for (const size_t child : children) {
            const double width = widths[child] / widths[0];
            if (width < narrowest)
                break;
            shown.push_back(child);
            flame.boxes.push_back({{}, depth, left, width});
            left += width;
        }
    }
    flame.levelsLeftOut = std::max(flame.boxes.back().depth + 1, deepest) - deepest;
    std::erase_if(flame.boxes, [](const DifferenceBox& box) { return box.depth >= deepest; });
    shown.resize(flame.boxes.size());
    return shown;
}

/// The inclusive cost of each of `shown` in each run.
TestedRows testPaths(const Runs& runs, const std::vector<Table>& trees, const CallPaths& paths,
                     const std::vector<size_t>& shown, Progress& progress)
{
    std::vector<Observer> observers;
    observers.reserve(trees.size());
    for (size_t run = 0; run < trees.size(); ++run)
        observers.emplace_back(trees[run], runs.all[run].scale);
    const bool asCounts = std::ranges::all_of(observers, &Observer::counts);
    std::vector<Observations> rows;
    for (const size_t path : shown) {
        std::vector<std::vector<Sums>> sums(trees.size());
        for (const auto& [run, row] : paths[path].rows) {
            const std::span<const Sums> own = trees[run].sums(row, 0, Cost::Inclusive);
            sums[run].resize(own.size());
            addParts(sums[run], own);
        }
        Observations& row = rows.emplace_back();
        for (size_t run = 0; run < trees.size(); ++run)
            row.push_back(observers[run](sums[run], asCounts));
    }
    return testRows(runs, rows, asCounts, progress);
}

RowLabel labelOf(const CallPath& path, const std::vector<Table>& trees)
{
    const auto [run, row] = std::ranges::min(path.rows);
    return labelOf(trees[run], row);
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
    CallPaths paths = callPathsOf(ready, trees, progress);
    const Metric& metric = ready.all.front().metric;
    FlameDifference flame{metric.name};
    for (const size_t wrapper : spliceWrappers(paths, ready.kind == RunKind::Sampled, deepest, progress)) {
        if (std::string name = labelOf(paths[wrapper], trees).title(); std::ranges::count(flame.wrappers, name) == 0)
            flame.wrappers.push_back(std::move(name));
    }

    const std::vector<size_t> shown = layOut(paths, flame);
    std::vector<Candidate> candidates = testPaths(ready, trees, paths, shown, progress).candidates;
    for (size_t box = 0; box < shown.size(); ++box) {
        const RowLabel label = labelOf(paths[shown[box]], trees);
        ComparedRow& row = candidates[box].row;
        row.name = label.name;
        row.module = label.module;
        if (const auto [run, id] = std::ranges::min(paths[shown[box]].rows);
            box > 0 && trees[run].rows[id].kind == RowKind::Plain)
            ready.describe(ready.functionOf(run, trees[run], id), row);
        row.unit = metric.unit;
        row.higherIsBetter = metric.higherIsBetter || isHigherBetter(metric.name, request);
    }
    for (size_t box = 0; ComparedRow& row : judge(std::move(candidates), request.threshold))
        flame.boxes[box++].row = std::move(row);
    return flame;
}

} // namespace pclens
