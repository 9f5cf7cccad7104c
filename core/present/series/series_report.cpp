#include "core/present/series/series_report.h"

#include "core/model/capabilities.h"
#include "core/present/json_text.h"
#include "core/present/sheet_builder.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace pclens {
namespace {

using Type = SheetColumn::Type;
using Number = std::optional<double>;
using Summary = SeriesSummary;

/// A figure of a series' statistics, if it has any.
template <class Get>
auto statistic(Get get)
{
    return [get](const Summary& one) { return one.statistics ? Number(std::invoke(get, *one.statistics)) : Number(); };
}

/// The same for a count, which is then 0.
template <class Get>
auto tally(Get get)
{
    return [get](const Summary& one) -> size_t { return one.statistics ? std::invoke(get, *one.statistics) : 0; };
}

void addFigures(SheetBuilder<Summary>& sheet)
{
    const auto addAt = [&](const JsonPath& field, const std::string& key, const Message& title,
                           const Message& explanation, auto get) {
        sheet.add({.type = Type::Number, .title = title, .explanation = explanation, .key = key, .field = field},
                  [get](const Summary& summary) {
                      const auto value = std::invoke(get, summary);
                      if constexpr (std::is_integral_v<decltype(value)>)
                          return SheetNumber{.value = static_cast<double>(value), .text = std::to_string(value)};
                      else
                          return SheetNumber{.value = value.value_or(NAN), .text = summary.text(value)};
                  });
    };
    JsonPath group;
    const auto add = [&](const char* key, const char* title, const char* explanation, auto get) {
        JsonPath field = group;
        field.emplace_back(key);
        addAt(std::move(field), key, {title}, {explanation}, get);
    };
    add("count", PCLENS_TEXT("Count"), PCLENS_TEXT("How many values there are"), tally(&Statistics::count));
    add("gaps", PCLENS_TEXT("Gaps"), PCLENS_TEXT("Places that should have a value, and have none"), &Summary::gaps);
    add("doubtful", PCLENS_TEXT("Doubtful"), PCLENS_TEXT("Values that are thinly sampled or badly multiplexed"),
        &Summary::doubtful);
    add("overall", PCLENS_TEXT("Overall"), PCLENS_TEXT("The metric on the sums: a total, or a ratio of totals"),
        &Summary::overall);
    add("warning_level", PCLENS_TEXT("Warning level"), PCLENS_TEXT("Values past this one are worth a look"),
        &Summary::warningLevel);
    add("min", PCLENS_TEXT("Min"), PCLENS_TEXT("The least value"), statistic(&Statistics::min));
    add("max", PCLENS_TEXT("Max"), PCLENS_TEXT("The greatest value"), statistic(&Statistics::max));
    add("range", PCLENS_TEXT("Range"), PCLENS_TEXT("The greatest value less the least"),
        statistic([](const Statistics& s) { return s.max - s.min; }));
    add("mean", PCLENS_TEXT("Mean"), PCLENS_TEXT("The sum of the values over their number"),
        statistic(&Statistics::mean));
    add("median", PCLENS_TEXT("Median"), PCLENS_TEXT("The middle value"), statistic(&Statistics::median));
    add("std", PCLENS_TEXT("Std"), PCLENS_TEXT("The population's standard deviation"),
        statistic(&Statistics::deviation));
    add("geomean", PCLENS_TEXT("Geomean"), PCLENS_TEXT("The geometric mean of the positive values"),
        statistic(&Statistics::geomean));
    add("first", PCLENS_TEXT("First"), PCLENS_TEXT("The first value of the run"), statistic(&Statistics::first));
    add("max_without_first", PCLENS_TEXT("Max of the rest"), PCLENS_TEXT("The greatest value without the first"),
        statistic(&Statistics::maxWithoutFirst));
    for (size_t i = 0; i < percentileRanks.size(); ++i) {
        const std::string rank = fmt::format("{:g}", percentileRanks.at(i));
        addAt({"percentiles", rank}, "p" + rank, {PCLENS_TEXT("p%L1"), {rank}}, {PCLENS_TEXT("Percentile %L1"), {rank}},
              statistic([i](const Statistics& s) { return s.percentiles.at(i); }));
    }
    group = {"histogram"};
    add("bins", PCLENS_TEXT("Bins"), PCLENS_TEXT("How many bins the histogram has"),
        tally([](const Statistics& s) { return s.histogram.counts.size(); }));
    add("width", PCLENS_TEXT("Bin width"), PCLENS_TEXT("How far each bin reaches"),
        statistic([](const Statistics& s) { return s.histogram.width; }));
    add("mode", PCLENS_TEXT("Mode"), PCLENS_TEXT("The centre of the first fullest bin"), statistic(&Statistics::mode));
    add("mode_count", PCLENS_TEXT("Mode count"), PCLENS_TEXT("The values in that bin"), tally(&Statistics::modeCount));
    add("expected_count", PCLENS_TEXT("Expected count"), PCLENS_TEXT("What each bin would hold if all held the same"),
        tally(&Statistics::expectedCount));
}

std::vector<size_t> binCounts(const Summary& summary)
{
    return summary.statistics ? summary.statistics->histogram.counts : std::vector<size_t>();
}

Sheet recordsOf(std::span<const Summary> summaries)
{
    SheetBuilder<Summary> sheet({summaries.begin(), summaries.end()});
    sheet.addField("name", &Summary::name);
    sheet.addField("unit", [](const Summary& one) { return one.ratioUnit.empty() ? one.unit : one.ratioUnit; });
    sheet.add({.field = {"metric"}}, &Summary::metric);
    sheet.add({.field = {"subject"}}, [](const Summary& one) { return unlessEmpty(one.subject); });
    addFigures(sheet);
    sheet.add({.key = "counts"}, [](const Summary& one) {
        std::vector<std::string> counts;
        for (const size_t count : binCounts(one))
            counts.push_back(std::to_string(count));
        return join(counts, " ");
    });
    return sheet.finish();
}

/// Among many places, as when threads come and go, nearly all lines might be empty. Those are then left out.
std::vector<size_t> placesToList(const SeriesSet& set, size_t slice)
{
    constexpr size_t mostListedInFull = 1024;
    if (set.places.size() <= mostListedInFull)
        return indicesBelow(set.places.size());
    std::set<size_t> places;
    for (const Series& series : set.series) {
        for (const PointGrid::Cell& cell : series.rows.cellsIn(slice, slice + 1)) {
            if (cell.point.value && !series.isCombined)
                places.insert(cell.row);
        }
    }
    return {places.begin(), places.end()};
}

} // namespace

Sheet sheetOf(std::vector<SeriesSummary> summaries)
{
    SheetBuilder sheet(std::move(summaries));
    sheet.add({.type = Type::Name, .title = {PCLENS_TEXT("Series")}, .key = "name"}, &Summary::title);
    addFigures(sheet);
    return sheet.finish();
}

std::string jsonStats(std::span<const SeriesSummary> summaries, const Diagnostics& warnings)
{
    Json series = jsonOf(recordsOf(summaries));
    for (size_t i = 0; i < summaries.size(); ++i)
        series[i]["histogram"]["counts"] = binCounts(summaries[i]);
    return jsonText({{"series", std::move(series)}, {"warnings", jsonOf(warnings)}});
}

std::string csvStats(std::span<const SeriesSummary> summaries, char separator)
{
    return csvOf(recordsOf(summaries), separator);
}

std::string csvSeries(const SeriesSet& set)
{
    struct Line {
        size_t slice;
        size_t place; ///< 0 is all places together.
    };
    std::vector<Line> lines;
    for (size_t slice = 0; slice < set.grid.count; ++slice) {
        lines.push_back({slice, 0});
        for (const size_t place : placesToList(set, slice))
            lines.push_back({slice, place + 1});
    }
    SheetBuilder sheet(std::move(lines));
    const Profile& profile = *set.dataset.profile;
    if (set.ofRuns()) {
        sheet.addField("run", [&](Line line) { return set.intervalOf(line.slice) + 1; });
        sheet.addField("command", [&](Line line) { return profile.intervals[set.intervalOf(line.slice)].command; });
    } else {
        sheet.addField("start", [&](Line line) { return static_cast<double>(set.grid.startOf(line.slice)) / 1e9; });
        sheet.addField("end", [&](Line line) { return static_cast<double>(set.grid.startOf(line.slice + 1)) / 1e9; });
    }
    sheet.addField("place", [&](Line line) { return line.place == 0 ? "all" : set.places[line.place - 1]; });
    for (const Series& series : set.series) {
        const auto add = [&](const char* suffix, Number (*get)(const Point&)) {
            sheet.addField(series.metric.name + suffix, [&series, get](Line line) {
                const Point point =
                    line.place == 0 ? series.combined[line.slice] : series.at(line.place - 1, line.slice);
                return point.value ? get(point) : Number();
            });
        };
        add("", [](const Point& point) { return point.value; });
        if (capabilitiesOf(profile).fixedIntervals) {
            add(" running", [](const Point& point) { return Number(std::round(point.running * 1e4) / 1e4); });
        } else {
            add(" low",
                [](const Point& p) { return p.interval && p.interval->isBounded() ? p.interval->low : Number(); });
            add(" high",
                [](const Point& p) { return p.interval && p.interval->isBounded() ? p.interval->high : Number(); });
        }
    }
    return csvOf(sheet.finish());
}

std::string csvScatters(std::span<const Scatter> scatters)
{
    using Line = std::pair<const Scatter*, const Scatter::Dot*>;
    std::vector<Line> lines;
    for (const Scatter& scatter : scatters) {
        for (const Scatter::Dot& dot : scatter.dots)
            lines.emplace_back(&scatter, &dot);
    }
    SheetBuilder sheet(std::move(lines));
    sheet.addField("metric", [](Line line) { return line.first->ratio.metric.name; });
    sheet.addField("name", [](Line line) { return line.second->name; });
    sheet.addField("numerator", [](Line line) { return line.second->numerator; });
    sheet.addField("denominator", [](Line line) { return line.second->denominator; });
    sheet.addField("value", [](Line line) { return line.second->ratio.value; });
    return csvOf(sheet.finish());
}

} // namespace pclens
