#include "core/present/series/series_report.h"

#include "core/present/json_text.h"
#include "core/present/report.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens {
namespace {

using Number = std::optional<double>;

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

} // namespace

std::vector<SummaryField> fieldsOf(const SeriesSummary& summary)
{
    const Statistics s = summary.statistics.value_or(Statistics());
    const auto known = [&](double value) { return summary.statistics ? Number(value) : std::nullopt; };
    const auto count = [](size_t value) { return static_cast<double>(value); };
    std::vector<SummaryField> fields{{"", "count", count(s.count), true},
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

std::string jsonStats(std::span<const SeriesSummary> summaries, const Diagnostics& warnings)
{
    Json report{{"series", Json::array()}, {"warnings", Json::array()}};
    for (const SeriesSummary& summary : summaries) {
        Json entry{{"name", summary.name}, {"unit", unitOf(summary)}, {"metric", summary.metric}};
        if (!summary.subject.empty())
            entry["subject"] = summary.subject;
        for (const SummaryField& field : fieldsOf(summary))
            (field.group.empty() ? entry : entry[std::string(field.group)])[field.name] = jsonNumber(field.value);
        entry["histogram"]["counts"] = binCounts(summary);
        report["series"].push_back(std::move(entry));
    }
    for (const Diagnostic& warning : warnings.all())
        report["warnings"].push_back(warning.text());
    return jsonText(report);
}

std::string csvStats(std::span<const SeriesSummary> summaries, char separator)
{
    const std::string comma(1, separator);
    std::string text = "name" + comma + "unit";
    for (const SummaryField& field : fieldsOf({}))
        text += comma + field.flatName();
    text += comma + "counts\n";
    for (const SeriesSummary& summary : summaries) {
        text += csvField(summary.name) + comma + csvField(unitOf(summary));
        for (const SummaryField& field : fieldsOf(summary))
            text += comma + csvNumber(field.value);
        text += comma + binCountsText(summary) + "\n";
    }
    return text;
}

} // namespace pclens
