// The reports that programs read.

#include "core/present/comparison/columns.h"
#include "core/present/comparison/report.h"
#include "core/present/json_text.h"
#include "core/present/report.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens {
namespace {

Json jsonInterval(Interval interval)
{
    if (std::isinf(interval.low) && std::isinf(interval.high))
        return nullptr;
    return Json::array({jsonNumber(interval.low), jsonNumber(interval.high)});
}

/// Of a value that there is not, there is no interval either.
Evidence shownEvidence(const ComparedRow& row)
{
    const Evidence evidence = row.evidence.value_or(Evidence{});
    return {evidence.p, row.change ? evidence.change : unbounded, row.ratio ? evidence.ratio : unbounded};
}

std::string_view unitOf(const ComparedRow& row)
{
    // A fraction is only shown as a percentage.
    return row.unit == "%" ? std::string_view() : row.unit;
}

Json jsonOf(const Comparison& comparison, const ComparedRow& row)
{
    Json stats = Json::object();
    for (size_t label = 0; label < row.tallies.size(); ++label) {
        Json& entry = stats[comparison.labels[label]];
        if (const std::optional<LabelTally>& tally = row.tallies[label]) {
            entry = {{"count", tally->values.size()},   {"total", jsonNumber(tally->total)},
                     {"mean", jsonNumber(tally->mean)}, {"min", jsonNumber(tally->min)},
                     {"max", jsonNumber(tally->max)},   {"cv", jsonNumber(tally->cv)}};
            if (!tally->name.empty())
                entry["name"] = tally->name;
            if (!tally->module.empty())
                entry["module"] = tally->module;
        }
    }
    const Evidence evidence = shownEvidence(row);
    Json entry{{"name", row.name},
               {"module", row.module},
               {"unit", unitOf(row)},
               {"highlight", row.highlight},
               {"verdict", wordOf(row.verdict)},
               {"beyond_noise", row.beyondNoise},
               {"change", jsonNumber(row.change)},
               {"change_interval", jsonInterval(evidence.change)},
               {"ratio", jsonNumber(row.ratio)},
               {"ratio_interval", jsonInterval(evidence.ratio)},
               {"p", row.evidence ? Json(evidence.p) : Json()},
               {"q", row.q ? Json(*row.q) : Json()},
               {"changed", row.changed},
               {"stats", std::move(stats)}};
    if (!row.file.empty())
        entry["file"] = row.file;
    if (!row.place.empty())
        entry["place"] = row.place;
    return entry;
}

std::string csvLine(std::string_view kind, const ComparedRow& row, bool withPlace)
{
    std::string text =
        fmt::format("{},{},{},{}", kind, csvField(row.name), csvField(row.module), csvField(unitOf(row)));
    const auto add = [&](std::initializer_list<std::optional<double>> values) {
        for (const std::optional<double> value : values)
            text += value && std::isfinite(*value) ? fmt::format(",{}", *value) : ",";
    };
    for (const std::optional<LabelTally>& tally : row.tallies) {
        if (tally)
            add({static_cast<double>(tally->values.size()), tally->total, tally->mean, tally->min, tally->max,
                 tally->cv});
        else
            text += ",,,,,,";
    }
    const Evidence evidence = shownEvidence(row);
    add({row.change, evidence.change.low, evidence.change.high, row.ratio, evidence.ratio.low, evidence.ratio.high,
         row.evidence ? std::optional(evidence.p) : std::nullopt, row.q});
    return text + fmt::format(",{},{},{},{}{}\n", row.highlight, row.beyondNoise, wordOf(row.verdict),
                              csvField(row.changed), withPlace ? "," + csvField(row.place) : "");
}

std::vector<const ComparedRow*> topRows(const Comparison& comparison, size_t top)
{
    std::vector<const ComparedRow*> rows = sectionsOf(comparison, top).front().rows;
    if (comparison.total)
        std::erase(rows, &*comparison.total);
    return rows;
}

} // namespace

std::string jsonReport(const Comparison& comparison, size_t top)
{
    Json report{{"labels", comparison.labels},
                {"metric", comparison.metric},
                {"threshold", comparison.request.threshold},
                {"regression", comparison.hasRegression()},
                {"noise", ""},
                {"total", comparison.total ? jsonOf(comparison, *comparison.total) : Json()},
                {"rows", Json::array()},
                {"roll_up", Json::array()},
                {"warnings", Json::array()}};
    std::string noise;
    for (const Message& sentence : comparison.noise)
        noise += (noise.empty() ? "" : " ") + sentence.text();
    report["noise"] = noise;
    for (const ComparedRow* row : topRows(comparison, top))
        report["rows"].push_back(jsonOf(comparison, *row));
    for (const ComparedRow& row : comparison.rollUp)
        report["roll_up"].push_back(jsonOf(comparison, row));
    for (const Caveat& caveat : comparison.caveats)
        report["warnings"].push_back(textOf(caveat));
    return jsonText(report);
}

std::string csvReport(const Comparison& comparison, size_t top)
{
    std::string text = "kind,name,module,unit";
    for (const std::string& label : comparison.labels) {
        for (const char* figure : {" count", " total", " mean", " min", " max", " cv"})
            text += "," + csvField(label + figure);
    }
    text += ",change,change low,change high,ratio,ratio low,ratio high,p,q,highlight,beyond noise,verdict,changed";
    const bool places = !std::ranges::all_of(comparison.rows, &std::string::empty, &ComparedRow::place);
    text += places ? ",place\n" : "\n";
    for (const ComparedRow* row : topRows(comparison, top))
        text += csvLine("row", *row, places);
    for (const ComparedRow& row : comparison.rollUp)
        text += csvLine("roll-up", row, places);
    return comparison.total ? text + csvLine("total", *comparison.total, places) : text;
}

} // namespace pclens
