#include "core/present/threads/flame_chart.h"

#include "core/model/own_code.h"
#include "core/present/flame.h"
#include "core/query/figure.h"
#include "core/query/short_name.h"
#include "core/query/stack_view.h"

#include <algorithm>

namespace pclens {
namespace {

constexpr double levelLines = 1.1;
/// Narrower boxes are drawn as one.
constexpr double leastPixels = 2;
/// A deeper stack is cut, or a runaway recursion would take memory for each of its frames in each sample.
constexpr size_t mostLevels = 512;

/// The frames that a chart shows of each stack, from the outermost own one inwards.
class Paths {
public:
    Paths(const Dataset& dataset, const Scope& scope) : view_(dataset, scope, false), own_(dataset) {}

    /// It holds until the next call.
    [[nodiscard]] const std::vector<Site>& of(StackId stack, bool isWait)
    {
        const auto [entry, isNew] = known_.try_emplace({stack, isWait});
        std::vector<Site>& sites = entry.value();
        if (!isNew || !stack || view_.leavesOut(stack))
            return sites;
        view_.sites(stack, sites);
        std::ranges::reverse(sites);
        const auto isOwn = [&](Site site) { return own_.has(site.frame); };
        if (const auto first = std::ranges::find_if(sites, isOwn); first != sites.end())
            sites.erase(sites.begin(), first);
        std::erase_if(sites, [&](Site site) {
            const Pc& pc = view_.profile().pcs[view_.code().locations[site.location].pc];
            const bool isInlined = static_cast<bool>(view_.code().frames[site.frame].inlinedInto);
            return isWait && (pc.kernel || (isInlined && !own_.has(pc.module)));
        });
        sites.resize(std::min(sites.size(), mostLevels));
        return sites;
    }

    [[nodiscard]] FunctionId functionOf(Site site) const { return view_.functionOf(site); }

private:
    StackView view_;
    OwnCode own_;
    FlatMap<std::tuple<StackId, bool>, std::vector<Site>> known_;
};

} // namespace

FlameChart::FlameChart(SharedTracks tracks, uint32_t life, Progress& progress, const FlameChart* earlier)
    : tracks_(std::move(tracks)), life_(life)
{
    const auto inputOf = [](const FlameChart& chart) {
        Scope scope = chart.tracks_->scope;
        scope.where = {};
        return std::tuple(chart.tracks_->kept, chart.life_, std::move(scope));
    };
    if (earlier != nullptr && inputOf(*earlier) == inputOf(*this)) {
        layout_ = earlier->layout_;
    } else {
        layout_ = std::make_shared<Layout>(Layout{sampledStretches(tracks_->states, life)});
        addBoxes(progress);
    }
}

void FlameChart::addBoxes(Progress& progress)
{
    const ThreadStates& states = tracks_->states;
    Paths paths(states.dataset, tracks_->scope);
    std::vector<Box> open;
    // Stretches without a stack come after this one. They keep the frames that the stacks before and after them share.
    uint32_t settled = 0;
    for (uint32_t index = 0; index < layout_->stretches.size(); ++index) {
        progress.throwIfCancelled();
        const Stretch& stretch = layout_->stretches[index];
        const std::vector<Site>& path = paths.of(states.stackOf(stretch), isOffCpu(stretch.state));
        // Without switches, all time between samples is unknown.
        const bool endsAll =
            stretch.state == ThreadState::Unknown && (states.hasSwitches() || index + 1 == layout_->stretches.size());
        if (path.empty() && !endsAll)
            continue;
        size_t shared = 0;
        while (shared < std::min(open.size(), path.size()) &&
               paths.functionOf(open[shared].site) == paths.functionOf(path[shared]))
            ++shared;
        for (; open.size() > shared; open.pop_back())
            addBox(open.size() - 1, {open.back().first, settled, open.back().site});
        for (; settled < index; ++settled) {
            if (isOffCpu(layout_->stretches[settled].state))
                addBox(shared, {settled, settled + 1});
        }
        for (const Site site : std::span(path).subspan(shared))
            open.push_back({index, index, site});
        if (isOffCpu(stretch.state))
            addBox(open.size(), {index, index + 1});
        settled = index + 1;
    }
}

void FlameChart::addBox(size_t depth, Box box)
{
    layout_->levels.resize(std::max(layout_->levels.size(), depth + 1));
    layout_->levels[depth].push_back(box);
}

Interval FlameChart::timeOf(PlotItem item) const
{
    const Box& box = boxOf(item);
    return {static_cast<double>(layout_->stretches[box.first].start),
            static_cast<double>(layout_->stretches[box.end].start)};
}

void FlameChart::addMarks(size_t depth, Interval x, double pixel, Mark& boxes) const
{
    const std::vector<Box>& level = layout_->levels[depth];
    const auto startOf = [&](const Box& box) { return static_cast<double>(layout_->stretches[box.first].start); };
    const auto endOf = [&](const Box& box) { return static_cast<double>(layout_->stretches[box.end].start); };
    auto box = std::ranges::upper_bound(level, x.low, {}, endOf);
    while (box != level.end() && startOf(*box) < x.high) {
        const auto next =
            std::ranges::upper_bound(box + 1, level.end(), startOf(*box) + leastPixels * pixel, {}, endOf);
        boxes.data.push_back({.x = {startOf(*box), endOf(*std::prev(next))},
                              .y = {static_cast<double>(depth), static_cast<double>(depth + 1)},
                              .item = PlotItem{depth} << 32U | static_cast<size_t>(box - level.begin()),
                              .ink = box->site.frame ? moduleInk(tracks_->states.dataset, box->site)
                                                     : stateInk(layout_->stretches[box->first].state)});
        box = next;
    }
}

Message FlameChart::nameOf(PlotItem item, size_t letters) const
{
    const Box& box = boxOf(item);
    if (!box.site.frame)
        return {stateName(layout_->stretches[box.first].state)};
    const KeyValue value{tracks_->states.dataset, 0, box.site};
    if (value.function().name == unknownName)
        return {PCLENS_TEXT("%1 in %2"), {value.function().name, value.module()}};
    return {"%1", {shortName(Key::Function, value.function().name, letters)}};
}

std::vector<Message> FlameChart::describe(PlotItem item) const
{
    const Box& box = boxOf(item);
    if (!box.site.frame)
        return describeStretch(tracks_->states, life_, layout_->stretches[box.first],
                               layout_->stretches[box.end].start);
    const Interval time = timeOf(item);
    const double length = time.high - time.low;
    return {nameOf(item, 200),
            {"%1", {KeyValue{tracks_->states.dataset, 0, box.site}.module()}},
            {PCLENS_TEXT("About %L1, from %L2"), {formatValue(length, "ns"), tickLabel(time.low, length, "ns")}}};
}

Plot flameChartPlot(const std::shared_ptr<const FlameChart>& chart)
{
    const Message title{PCLENS_TEXT("Flame chart of %1"), {nameOfLife(chart->tracks_->states, chart->life_)}};
    Plot plot = plotAlong(*chart->tracks_, title);
    const auto levels = static_cast<double>(std::max<size_t>(chart->layout_->levels.size(), 1));
    Panel& panel = plot.panels.front();
    panel.title = title;
    panel.y = {.kind = Scale::Kind::Hidden,
               .range = Interval{0, levels},
               .reversed = true,
               .mostLines = 1.5,
               .leastLines = levelLines};
    panel.weight = plot.leastLines = 2 + static_cast<int>(levelLines * levels);
    panel.rows = [chart](Interval x, Interval y, int pixels) {
        std::vector<Mark> marks(1, {.shape = Mark::Shape::Boxes});
        const size_t end = std::min(chart->layout_->levels.size(), static_cast<size_t>(y.high + 1));
        for (auto depth = static_cast<size_t>(std::max(0.0, y.low)); depth < end; ++depth)
            chart->addMarks(depth, x, (x.high - x.low) / pixels, marks.front());
        marks.front().label = [chart](const Datum& datum, size_t letters) {
            return std::vector{chart->nameOf(datum.item, letters),
                               {"%L1", {formatValue(datum.x.high - datum.x.low, "ns")}}};
        };
        return marks;
    };
    plot.describe = [chart](PlotItem item) { return chart->describe(item); };
    return plot;
}

} // namespace pclens
