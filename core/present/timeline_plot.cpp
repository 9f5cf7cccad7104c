#include "core/present/timeline_plot.h"

#include "core/present/row_text.h"
#include "core/present/subtitles.h"
#include "core/query/row_label.h"
#include "core/support/wording.h"

#include <cmath>

namespace pclens {
namespace {

constexpr Ink lossInk{Ink::Kind::Series, 1};
constexpr Ink noteInk{Ink::Kind::Series, 2};

Interval timeOf(const Table& table, RowId slice)
{
    const uint32_t index = table.rows[slice].index;
    return {static_cast<double>(table.query.grid.startOf(index - 1)),
            static_cast<double>(table.query.grid.startOf(index))};
}

std::string trackName(const Table& table, RowId row)
{
    const RowLabel label = labelOf(table, row);
    const std::string name = (label.source.empty() ? "" : label.source + ": ") + label.name;
    return label.id.empty() ? name : name + " (" + label.id + ")";
}

void addLosses(Mark& mark, const std::vector<uint64_t>& times, double width, Interval y)
{
    for (const uint64_t time : times)
        mark.data.push_back(
            {.x = {static_cast<double>(time) - width / 2, static_cast<double>(time) + width / 2}, .y = y});
}

/// Tracks run downwards, so a bar rises towards lower y.
std::vector<Mark> marksIn(const Timeline& timeline, const std::vector<TimeNote>& notes, Interval y)
{
    const Table& table = timeline.table;
    Mark bars{.shape = Mark::Shape::Boxes};
    Mark floors{.shape = Mark::Shape::Rules, .ink = {.kind = Ink::Kind::Dim, .faint = true}};
    Mark losses{.shape = Mark::Shape::Boxes, .ink = lossInk};
    const double hair = static_cast<double>(table.query.grid.width) * table.query.grid.count / 400;
    const size_t end = std::min(timeline.tracks.size(), static_cast<size_t>(y.high + 1.5));
    for (auto index = static_cast<size_t>(std::max(0.0, y.low + 0.5)); index < end; ++index) {
        const Track& track = timeline.tracks[index];
        const double floor = static_cast<double>(index) + 0.5;
        floors.data.push_back({.x = unbounded, .y = {floor, floor}});
        addLosses(losses, track.losses, hair, {floor - 1, floor});
        for (const RowId slice : table.rows[track.row].children) {
            const double value = table.value(slice, 0).value_or(0);
            if (table.rows[slice].index > 0 && value > 0)
                bars.data.push_back({.x = timeOf(table, slice),
                                     .y = {floor - 0.88 * std::min(value / timeline.peak, 1.0), floor},
                                     .item = slice.index()});
        }
    }
    // What belongs to no track stays at the top while the tracks scroll.
    addLosses(losses, timeline.losses, hair, {y.low, y.low + 0.4});
    Mark noted{.shape = Mark::Shape::Boxes, .ink = noteInk};
    for (size_t item = table.rows.size(); const TimeNote& note : notes)
        noted.data.push_back({.x = note.time, .y = {y.low, y.low + 0.2}, .item = item++});
    return {floors, bars, losses, noted};
}

std::vector<Message> describe(const Table& table, RowId row)
{
    const RowId parent = table.rows[row].parent;
    std::vector<Message> lines = describeFigure(table.metrics()[0].name, figureOf(table, row, 0));
    if (parent == totalRow) {
        lines.insert(lines.begin(), {"%1", {trackName(table, row)}});
    } else {
        const Interval time = timeOf(table, row);
        const auto text = [&](double end) { return tickLabel(end, time.high - time.low, "ns"); };
        lines.insert(lines.begin(), {"%1, %L2 – %L3", {trackName(table, parent), text(time.low), text(time.high)}});
    }
    return lines;
}

} // namespace

Message fullHeightOf(const Timeline& timeline)
{
    return {PCLENS_TEXT("full height: %L1 per %L2"),
            {formatValue(timeline.peak, displayUnit(timeline.table.metrics()[0])),
             formatValue(static_cast<double>(timeline.table.query.grid.width), "ns")}};
}

Plot timelinePlot(const std::shared_ptr<const Timeline>& timeline, std::vector<TimeNote> notes)
{
    const Table& table = timeline->table;
    const TimeGrid& grid = table.query.grid;
    Panel panel{
        .x = {.unit = "ns",
              .range = Interval{static_cast<double>(grid.start), static_cast<double>(grid.startOf(grid.count))}},
        .y = {.kind = Scale::Kind::Categories, .reversed = true, .mostLines = 4, .leastLines = 0.9}};
    for (const Track& track : timeline->tracks) {
        panel.y.categories.push_back(trackName(table, track.row));
        panel.y.items.push_back(track.row.index());
    }
    if (!timeline->losses.empty())
        panel.marks.push_back({.shape = Mark::Shape::Boxes, .ink = lossInk, .name = {PCLENS_TEXT("lost samples")}});
    panel.rows = [timeline, notes](Interval, Interval y, int) { return marksIn(*timeline, notes, y); };

    Plot plot{.title = {PCLENS_TEXT("Timeline of %1"), {table.metrics()[0].name}},
              .subtitles = usualSubtitles(table.dataset, table.query.scope, table.diagnostics),
              .panels = {std::move(panel)},
              .leastLines = static_cast<int>(timeline->tracks.size())};
    plot.subtitles.push_back(fullHeightOf(*timeline));
    plot.describe = [timeline, notes = std::move(notes)](PlotItem item) {
        const size_t rows = timeline->table.rows.size();
        return item < rows ? describe(timeline->table, RowId(item)) : notes[item - rows].lines;
    };
    return plot;
}

} // namespace pclens
