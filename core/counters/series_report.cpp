#include "core/counters/series_report.h"

#include "core/query/report.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace pclens {
namespace {

using Json = nlohmann::ordered_json;
using Number = std::optional<double>;

/// One figure of a summary. JSON nests it under `group`.
struct Field {
    std::string_view group;
    std::string name;
    Number value;
    bool isCount = false;

    [[nodiscard]] std::string flatName() const { return group == "percentiles" ? "p" + name : name; }
};

std::vector<Field> fieldsOf(const SeriesSummary& summary)
{
    const Statistics s = summary.statistics.value_or(Statistics());
    const auto known = [&](double value) { return summary.statistics ? Number(value) : std::nullopt; };
    const auto count = [](size_t value) { return static_cast<double>(value); };
    std::vector<Field> fields{{"", "count", count(s.count), true},
                              {"", "gaps", count(summary.gaps), true},
                              {"", "doubtful", count(summary.doubtful), true},
                              {"", "overall", summary.overall},
                              {"", "warning_level", summary.warningLevel},
                              {"", "min", known(s.min)},
                              {"", "max", known(s.max)},
                              {"", "range", known(s.max - s.min)},
                              {"", "mean", known(s.mean)},
                              {"", "median", known(s.median)},
                              {"", "std", known(s.deviation)},
                              {"", "geomean", s.geomean},
                              {"", "first", known(s.first)},
                              {"", "max_without_first", s.maxWithoutFirst}};
    for (size_t i = 0; i < percentileRanks.size(); ++i)
        fields.push_back({"percentiles", fmt::format("{:g}", percentileRanks[i]), known(s.percentiles[i])});
    fields.push_back({"histogram", "bins", count(s.histogram.counts.size()), true});
    fields.push_back({"histogram", "width", known(s.histogram.width)});
    fields.push_back({"histogram", "mode", known(s.mode)});
    fields.push_back({"histogram", "mode_count", count(s.modeCount), true});
    fields.push_back({"histogram", "expected_count", count(s.expectedCount), true});
    return fields;
}

Json jsonNumber(Number value)
{
    if (!value || !std::isfinite(*value))
        return nullptr;
    return *value == std::round(*value) && std::abs(*value) < 9e18 ? Json(static_cast<int64_t>(*value)) : Json(*value);
}

std::string csvNumber(Number value)
{
    const Json number = jsonNumber(value);
    return number.is_null() ? "" : number.dump();
}

const std::string& unitOf(const SeriesSummary& summary)
{
    return summary.ratioUnit.empty() ? summary.unit : summary.ratioUnit;
}

std::vector<size_t> binCounts(const SeriesSummary& summary)
{
    return summary.statistics ? summary.statistics->histogram.counts : std::vector<size_t>();
}

std::string binCountsText(const SeriesSummary& summary)
{
    std::vector<std::string> counts;
    for (const size_t count : binCounts(summary))
        counts.push_back(std::to_string(count));
    return join(counts, " ");
}

/// The figures of one series, in lines that fit a terminal.
std::string textBlock(const SeriesSummary& summary)
{
    if (!summary.statistics)
        return printable(summary.name) + ": no values\n";
    constexpr std::array lineStarts{"count", "overall", "min", "mean", "first", "p10", "bins"};
    std::string text = printable(summary.title());
    for (const Field& field : fieldsOf(summary)) {
        if (field.name == "warning_level" && !field.value)
            continue;
        std::string name = field.flatName();
        text += std::ranges::count(lineStarts, name) > 0 ? "\n  " : "   ";
        std::ranges::replace(name, '_', ' ');
        text += name + " " + (field.isCount ? csvNumber(field.value) : printable(summary.text(field.value)));
    }
    return text + "\n  counts " + binCountsText(summary) + "\n";
}

} // namespace

std::string SeriesSummary::text(std::optional<double> value) const
{
    return Figure{value, {}, {}, 0, fraction ? "%" : unit}.valueText();
}

std::vector<SeriesSummary> summariesOf(const SeriesSet& set, size_t bins)
{
    std::vector<SeriesSummary> summaries;
    for (const Series& series : set.series) {
        const Metric& metric = series.metric;
        SeriesSummary summary{metric.name, metric.unit, metric.fraction, {}, series.overall.value};
        std::vector<double> values;
        const auto take = [&](const Point& point) {
            if (point.value)
                values.push_back(*point.value);
            summary.gaps += point.isGap ? 1 : 0;
            summary.doubtful += point.value && point.doubtful ? 1 : 0;
        };
        // A socket's event over its CPUs' has a value only for all of them together.
        const bool apart = std::ranges::any_of(series.byPlace, [](const std::vector<Point>& points) {
            return std::ranges::any_of(points, [](const Point& point) { return point.value || point.isGap; });
        });
        for (size_t slice = 0; slice < set.grid.count; ++slice) {
            for (const std::vector<Point>& points : apart ? std::span(series.byPlace) : std::span(&series.combined, 1))
                take(points[slice]);
        }
        summary.warningLevel = series.builtin.warningLevel;
        summary.ratioUnit = metric.fraction ? "" : series.builtin.unit;
        summary.statistics = statisticsOf(std::move(values), bins);
        summaries.push_back(std::move(summary));
    }
    return summaries;
}

std::string textStats(std::span<const SeriesSummary> summaries)
{
    std::vector<std::string> blocks;
    for (const SeriesSummary& summary : summaries)
        blocks.push_back(textBlock(summary));
    return join(blocks, "\n");
}

std::string jsonStats(std::span<const SeriesSummary> summaries, const Diagnostics& warnings)
{
    Json report{{"series", Json::array()}, {"warnings", Json::array()}};
    for (const SeriesSummary& summary : summaries) {
        Json entry{{"name", summary.name}, {"unit", unitOf(summary)}};
        for (const Field& field : fieldsOf(summary))
            (field.group.empty() ? entry : entry[std::string(field.group)])[field.name] = jsonNumber(field.value);
        entry["histogram"]["counts"] = binCounts(summary);
        report["series"].push_back(std::move(entry));
    }
    for (const Diagnostic& warning : warnings.all())
        report["warnings"].push_back(warning.text());
    return report.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string csvStats(std::span<const SeriesSummary> summaries, char separator)
{
    const std::string comma(1, separator);
    std::string text = "name" + comma + "unit";
    for (const Field& field : fieldsOf({}))
        text += comma + field.flatName();
    text += comma + "counts\n";
    for (const SeriesSummary& summary : summaries) {
        text += csvField(summary.name) + comma + csvField(unitOf(summary));
        for (const Field& field : fieldsOf(summary))
            text += comma + csvNumber(field.value);
        text += comma + binCountsText(summary) + "\n";
    }
    return text;
}

} // namespace pclens
