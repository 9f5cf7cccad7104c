#include "core/present/threads/thread_plots.h"

#include "core/model/own_code.h"
#include "core/present/function_boxes.h"
#include "core/present/subtitles.h"
#include "core/query/figure.h"
#include "core/query/short_name.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <algorithm>
#include <cmath>

namespace pclens {
namespace {

using enum ThreadState;

/// From the bottom of a stack of bars upwards.
constexpr std::array stackingOrder{Running, Spinning, Preempted, Lock, Io, Sleep, Join, Other, Unknown};
/// What is narrower is drawn together with its neighbours, by the share of each state.
constexpr int columnPixels = 3;
constexpr int labelPixels = 90;
/// The part of its row that a track fills.
constexpr double trackHeight = 0.86;
constexpr double trackLines = 1.25;
constexpr size_t mostFramesInTip = 8;

std::string timeText(double nanoseconds)
{
    return formatValue(nanoseconds, "ns");
}

Interval partOf(Interval span, size_t part, size_t count)
{
    const auto at = [&](size_t edge) {
        return std::lerp(span.low, span.high, static_cast<double>(edge) / static_cast<double>(count));
    };
    return {at(part), at(part + 1)};
}

size_t columnsIn(int pixels)
{
    return static_cast<size_t>(std::max(1, pixels / columnPixels));
}

bool isDrawn(const ThreadStates& states, ThreadState state)
{
    return state != Unknown || states.hasSwitches();
}

/// Draws the tracks that are in sight.
class TrackMarks {
public:
    TrackMarks(const ThreadTracks& tracks, Interval x, int pixels)
        : tracks_(tracks), x_(x), columns_(columnsIn(pixels)),
          narrowest_((x.high - x.low) / static_cast<double>(columns_))
    {
    }

    void add(uint32_t track)
    {
        const std::vector<uint32_t>& lives = tracks_.tracks[track].lives;
        if (lives.size() == 1) {
            addThread(track, tracks_.states.lives[lives.front()]);
            return;
        }
        const std::vector<StateTimes> parts = timesAcross(tracks_.states, lives, x_, columns_);
        // Threads may come and go, so the height is that of the most that live at once.
        const double whole = std::ranges::max(parts, {}, &StateTimes::sum).sum();
        for (size_t part = 0; part < parts.size(); ++part)
            addShares({track, TrackItem::pool}, partOf(x_, part, parts.size()), parts[part], whole);
    }

    Mark boxes{.shape = Mark::Shape::Boxes};
    Mark wide{.shape = Mark::Shape::Boxes}; ///< Single stretches with room for a label.

private:
    void addShares(TrackItem item, Interval x, const StateTimes& times, double whole)
    {
        const bool isWide =
            (std::min(x.high, x_.high) - std::max(x.low, x_.low)) * columnPixels > labelPixels * narrowest_;
        // Tracks run downwards.
        double floor = item.track + trackHeight / 2;
        for (const ThreadState state : stackingOrder) {
            if (times[state] <= 0.02 * whole || !isDrawn(tracks_.states, state))
                continue;
            const double top = floor - trackHeight * times[state] / whole;
            (isWide ? wide : boxes)
                .data.push_back(
                    {.x = x, .y = {top, std::exchange(floor, top)}, .item = item.item(), .ink = stateInk(state)});
        }
    }

    void addThread(uint32_t track, const ThreadLife& life)
    {
        const auto startOf = [&](size_t stretch) { return static_cast<double>(life.stretches[stretch].start); };
        const auto lengthOf = [&](size_t stretch) { return static_cast<double>(life.lengthOf(stretch)); };
        const size_t end = life.stretchAt(x_.high) + 1;
        for (size_t next = life.stretchAt(x_.low); next < end;) {
            const double start = startOf(next);
            StateTimes times{};
            size_t longest = next;
            do {
                times[life.stretches[next].state] += lengthOf(next);
                longest = lengthOf(next) > lengthOf(longest) ? next : longest;
                ++next;
            } while (next < end && startOf(next) - start < narrowest_ && lengthOf(next) < narrowest_);
            addShares({track, static_cast<uint32_t>(longest)}, {start, startOf(next)}, times, startOf(next) - start);
        }
    }

    const ThreadTracks& tracks_;
    Interval x_;
    size_t columns_;
    double narrowest_;
};

Mark arrowsOf(const ThreadTracks& tracks, const std::vector<StretchRef>& chain)
{
    const ThreadStates& states = tracks.states;
    Mark arrows{.shape = Mark::Shape::Arrows, .ink = {Ink::Kind::Text}};
    for (const StretchRef wait : chain) {
        const std::optional<StretchRef> waker = states.wakeUpOf(wait);
        if (!waker || tracks.trackOf[waker->life] == Stretch::none || tracks.trackOf[wait.life] == Stretch::none)
            continue;
        const auto time = static_cast<double>(states[{wait.life, wait.stretch + 1}].start);
        Interval y{static_cast<double>(tracks.trackOf[waker->life]), static_cast<double>(tracks.trackOf[wait.life])};
        if (y.low == y.high)
            y = {y.low - trackHeight / 2, y.high + trackHeight / 2};
        const double from = std::min(time, static_cast<double>(states.lives[waker->life].end()));
        arrows.data.push_back({.x = {from, time}, .y = y, .weight = 2});
    }
    return arrows;
}

std::vector<Message> describeTrack(const ThreadTracks& tracks, const ThreadTrack& track)
{
    const StateTimes times = timesAcross(tracks.states, track.lives, tracks.span, 1).front();
    std::vector<Message> lines{{"%1", {track.name}}};
    for (const ThreadState state : stackingOrder) {
        if (times[state] > 0)
            lines.push_back({"%t1: %L2 · %L3",
                             {stateName(state), timeText(times[state]), formatShare(times[state] / times.sum())}});
    }
    return lines;
}

/// What a wide box says: where its thread waits.
std::vector<Message> labelOf(const ThreadTracks& tracks, TrackItem item, size_t letters)
{
    const ThreadStates& states = tracks.states;
    const Stretch& stretch = states[{tracks.tracks[item.track].lives.front(), item.stretch}];
    if (stretch.state == Running)
        return {};
    const Site waker = states.wakerSites[states.wakerOf(stretch)];
    const CodeMap& code = *states.dataset.code;
    if (!waker.frame || letters < 30 || code.functions[code.frames[waker.frame].function].name == unknownName)
        return {{stateName(stretch.state)}};
    return {{PCLENS_TEXT("%t1, ended by %2"),
             {stateName(stretch.state),
              shortName(Key::Function, code.functions[code.frames[waker.frame].function].name, letters - 20)}}};
}

void addLegend(const ThreadTracks& tracks, std::span<const ThreadState> states, Panel& panel)
{
    for (const ThreadState state : states) {
        const auto occurs = [&](uint32_t life) { return tracks.states.lives[life].times[state] > 0; };
        if (isDrawn(tracks.states, state) && std::ranges::any_of(tracks.lives, occurs))
            panel.marks.push_back(swatch(stateInk(state), {stateName(state)}));
    }
}

} // namespace

const char* stateName(ThreadState state)
{
    constexpr std::array<const char*, threadStateCount> names{
        PCLENS_TEXT("running"),   PCLENS_TEXT("spinning"),   PCLENS_TEXT("lock"),
        PCLENS_TEXT("I/O"),       PCLENS_TEXT("sleep"),      PCLENS_TEXT("join or barrier"),
        PCLENS_TEXT("preempted"), PCLENS_TEXT("other wait"), PCLENS_TEXT("unknown state")};
    return names[static_cast<size_t>(state)];
}

Ink stateInk(ThreadState state)
{
    using Kind = Ink::Kind;
    constexpr std::array<Ink, threadStateCount> inks{{{Kind::Mix, 4},
                                                      {Kind::Mix, 9},
                                                      {Kind::Mix, 3},
                                                      {Kind::Mix, 0},
                                                      {Kind::Mix, 2},
                                                      {Kind::Mix, 1},
                                                      {Kind::Mix, 6},
                                                      {Kind::Dim, 0, true},
                                                      {Kind::Cool, 1, true}}};
    return inks[static_cast<size_t>(state)];
}

std::string siteText(const Dataset& dataset, Site site)
{
    if (!site.frame)
        return "";
    const CodeMap& code = *dataset.code;
    const Frame& frame = code.frames[site.frame];
    const Function& function = code.functions[frame.function];
    const std::string name = shortName(Key::Function, function.name);
    if (frame.file && frame.line > 0)
        return name + " (" + std::string(baseName(code.files[frame.file])) + ':' + std::to_string(frame.line) + ')';
    return function.name == unknownName ? name + " (" + dataset.profile->modules[function.module].name + ')' : name;
}

std::vector<Message> describeStretch(const ThreadStates& states, uint32_t life, const Stretch& stretch, uint64_t end)
{
    const Profile& profile = states.profile();
    const auto length = static_cast<double>(end - stretch.start);
    std::vector<Message> lines{
        {"%t1 · %L2", {stateName(stretch.state), timeText(length)}},
        {PCLENS_TEXT("%1, from %L2"),
         {nameOfLife(states, life), tickLabel(static_cast<double>(stretch.start), std::max(length, 1.0), "ns")}}};

    const uint32_t waker = states.wakerOf(stretch);
    if (const ThreadId thread = columnValues(profile, Key::Waker)[waker].thread) {
        const uint32_t other = states.lifeOf[thread];
        lines.push_back(
            dotted({{PCLENS_TEXT("Woken by %1"),
                     {other == Stretch::none ? profile.threads[thread].name : nameOfLife(states, other)}},
                    states.wakerSites[waker].frame ? Message{"%1", {siteText(states.dataset, states.wakerSites[waker])}}
                                                   : Message()}));
    } else if (waker != 0) {
        lines.push_back({PCLENS_TEXT("Woken by a timer or a device")});
    } else if (stretch.state == Join) {
        const size_t place = states.lives[life].stretchAt(static_cast<double>(stretch.start));
        if (const std::optional<StretchRef> ended = states.wakeUpOf({life, static_cast<uint32_t>(place)}))
            lines.push_back({PCLENS_TEXT("Probably woken by the end of %1"), {nameOfLife(states, ended->life)}});
    }

    const CodeMap& code = *states.dataset.code;
    const size_t most = lines.size() + mostFramesInTip;
    for (StackId stack = states.stackOf(stretch); stack && lines.size() < most; stack = profile.stacks[stack].parent) {
        const LocationId location = locationOf(profile.stacks[stack].pc);
        if (profile.pcs[profile.stacks[stack].pc].kernel)
            continue;
        // A library's inlined helpers would crowd out the callers.
        const FrameId innermost = code.locations[location].frame;
        const bool isSystem = isSystemModule(profile.modules[profile.pcs[profile.stacks[stack].pc].module]);
        for (FrameId frame = isSystem ? code.outermost(innermost) : innermost; frame;
             frame = code.frames[frame].inlinedInto)
            lines.push_back({"    %1", {siteText(states.dataset, {location, frame})}});
    }
    return lines;
}

Plot plotAlong(const ThreadTracks& tracks, Message title)
{
    Plot plot{.title = std::move(title),
              .subtitles = usualSubtitles(tracks.states.dataset, tracks.scope, {}),
              .panels = {{.x = {.unit = "ns", .range = tracks.span}}}};
    if (!tracks.states.hasSwitches())
        plot.subtitles.push_back(
            {PCLENS_TEXT("No switches were recorded, so a thread shows only around its samples.")});
    return plot;
}

Plot runningPlot(const SharedTracks& tracks, const SharedTracks& baseline)
{
    static constexpr std::array counted{Running, Spinning, Preempted};
    Plot plot = plotAlong(*tracks, {PCLENS_TEXT("Threads over time")});
    Panel& panel = plot.panels.front();
    panel.y = {.title = {PCLENS_TEXT("threads")}, .whole = true};
    panel.weight = plot.leastLines = 6;
    if (baseline)
        panel.marks.push_back(
            {.shape = Mark::Shape::Steps, .ink = {Ink::Kind::Text}, .name = {PCLENS_TEXT("running in the baseline")}});
    panel.detail = [tracks, baseline](Interval x, int pixels) {
        const size_t count = columnsIn(pixels);
        const double width = (x.high - x.low) / static_cast<double>(count);
        Mark bars{.shape = Mark::Shape::Boxes, .data = {{.x = {x.low, x.low}, .y = {0, 1}}}};
        for (size_t part = 0; const StateTimes& times : timesAcross(tracks->states, tracks->lives, x, count)) {
            for (double floor = 0; const ThreadState state : counted) {
                const double top = floor + times[state] / width;
                if (top > floor + 0.01)
                    bars.data.push_back(
                        {.x = partOf(x, part, count), .y = {std::exchange(floor, top), top}, .ink = stateInk(state)});
            }
            ++part;
        }
        Mark before{.shape = Mark::Shape::Steps, .ink = {Ink::Kind::Text}};
        for (const StateTimes& times :
             baseline ? timesAcross(baseline->states, baseline->lives, x, count) : std::vector<StateTimes>())
            before.data.push_back(
                {.x = partOf(x, before.data.size(), count), .y = {times[Running] / width, times[Running] / width}});
        return std::vector{std::move(bars), std::move(before)};
    };
    return plot;
}

Plot tracksPlot(const SharedTracks& tracks, std::vector<StretchRef> chain)
{
    Plot plot = plotAlong(*tracks, {PCLENS_TEXT("Threads over time")});
    Panel& panel = plot.panels.front();
    panel.y = {.kind = Scale::Kind::Categories, .reversed = true, .mostLines = 3, .leastLines = trackLines};
    for (uint32_t track = 0; track < tracks->tracks.size(); ++track) {
        panel.y.categories.push_back(tracks->tracks[track].name);
        panel.y.items.push_back(TrackItem{track}.item());
    }
    panel.weight = plot.leastLines = 2 + static_cast<int>(trackLines * static_cast<double>(tracks->tracks.size() + 2));
    addLegend(*tracks, stackingOrder, panel);
    panel.rows = [tracks, chain = std::move(chain)](Interval x, Interval y, int pixels) {
        TrackMarks marks(*tracks, x, pixels);
        const size_t end = std::min(tracks->tracks.size(), static_cast<size_t>(y.high + 1.5));
        for (auto track = static_cast<uint32_t>(std::max(0.0, y.low + 0.5)); track < end; ++track)
            marks.add(track);
        marks.wide.label = [tracks](const Datum& datum, size_t letters) {
            return labelOf(*tracks, TrackItem::of(datum.item), letters);
        };
        std::vector<Mark> all;
        all.push_back(std::move(marks.boxes));
        all.push_back(std::move(marks.wide));
        all.push_back(arrowsOf(*tracks, chain));
        return all;
    };
    plot.describe = [tracks](PlotItem picked) {
        const TrackItem item = TrackItem::of(picked);
        const ThreadTrack& track = tracks->tracks[item.track];
        if (item.stretch >= TrackItem::pool)
            return describeTrack(*tracks, track);
        const std::vector<Stretch>& stretches = tracks->states.lives[track.lives.front()].stretches;
        return describeStretch(tracks->states, track.lives.front(), stretches[item.stretch],
                               stretches[item.stretch + 1].start);
    };
    return plot;
}

Plot stacked(std::vector<Plot> plots)
{
    Plot all = std::move(plots.front());
    all.describe = {};
    for (Plot& plot : std::span(plots).subspan(1)) {
        all.leastLines += plot.leastLines + 2;
        all.panels.push_back(std::move(plot.panels.front()));
    }
    return all;
}

} // namespace pclens
