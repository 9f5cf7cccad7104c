// The reports that programs read.

#include "core/present/comparison/columns.h"
#include "core/present/comparison/report.h"
#include "core/present/json_text.h"
#include "core/present/sheet_builder.h"
#include "core/present/sheet_writers.h"
#include "core/support/text.h"

#include <cmath>

namespace pclens {
namespace {

using Rows = std::vector<const ComparedRow*>;
using Builder = SheetBuilder<const ComparedRow*>;

void addTallies(Builder& sheet, const std::string& label, size_t index)
{
    const auto add = [&](const std::string& name, bool inCsv, auto get) {
        sheet.add({.key = inCsv ? label + " " + name : "", .field = {"stats", label, name}},
                  [index, get](const ComparedRow* row) {
                      return row->tallies[index] ? toCell(std::invoke(get, *row->tallies[index])) : SheetCell();
                  });
    };
    add("count", true, [](const LabelTally& tally) { return tally.values.size(); });
    add("total", true, &LabelTally::total);
    add("mean", true, &LabelTally::mean);
    add("min", true, &LabelTally::min);
    add("max", true, &LabelTally::max);
    add("cv", true, &LabelTally::cv);
    add("name", false, [](const LabelTally& tally) { return unlessEmpty(tally.name); });
    add("module", false, [](const LabelTally& tally) { return unlessEmpty(tally.module); });
}

/// Of a value that there is not, there is no interval either.
void addEstimate(Builder& sheet, const std::string& name, std::optional<double> Change::* value,
                 Interval Evidence::* interval)
{
    sheet.addField(name, value);
    for (const size_t end : {0U, 1U}) {
        sheet.add({.key = name + (end == 0 ? " low" : " high"), .field = {name + "_interval", end}},
                  [=](const ComparedRow* row) {
                      const auto [low, high] = row->*value && row->evidence ? *row->evidence.*interval : unbounded;
                      const SheetNumber number{end == 0 ? low : high};
                      return std::isinf(low) && std::isinf(high) ? SheetCell() : number;
                  });
    }
}

/// The `top` rows, then the roll-up, the usage and the total.
Sheet recordsOf(const Comparison& comparison, size_t top)
{
    Rows rows;
    for (const size_t index : rowsThatMatter(comparison.rows, top > 0 ? top : comparison.rows.size()))
        rows.push_back(&comparison.rows[index]);
    for (const std::vector<ComparedRow>* list : {&comparison.rollUp, &comparison.usage}) {
        for (const ComparedRow& row : *list)
            rows.push_back(&row);
    }
    const ComparedRow* total = comparison.total ? &*comparison.total : nullptr;
    if (total != nullptr)
        rows.push_back(total);

    Builder sheet(std::move(rows));
    sheet.add({.key = "kind"}, [&comparison, total](const ComparedRow* row) {
        const auto isIt = [&](const ComparedRow& other) { return &other == row; };
        if (std::ranges::any_of(comparison.rollUp, isIt))
            return "roll-up";
        if (std::ranges::any_of(comparison.usage, isIt))
            return "usage";
        return row == total ? "total" : "row";
    });
    sheet.addField("name", &ComparedRow::name);
    sheet.addField("module", &ComparedRow::module);
    // A fraction is only shown as a percentage.
    sheet.addField("unit", [](const ComparedRow* row) { return row->unit == "%" ? "" : row->unit; });
    for (size_t label = 0; label < comparison.labels.size(); ++label)
        addTallies(sheet, comparison.labels[label], label);
    addEstimate(sheet, "change", &Change::change, &Evidence::change);
    addEstimate(sheet, "ratio", &Change::ratio, &Evidence::ratio);
    sheet.addField("p", [](const ComparedRow* row) { return row->evidence ? row->evidence->p : NAN; });
    sheet.addField("q", &Change::q);
    sheet.addField("highlight", &ComparedRow::highlight);
    sheet.add({.key = "beyond noise", .field = {"beyond_noise"}}, &Change::beyondNoise);
    sheet.addField("verdict", [](const ComparedRow* row) { return wordOf(row->verdict); });
    sheet.addField("changed", &ComparedRow::changed);
    sheet.add({.field = {"file"}}, [](const ComparedRow* row) { return unlessEmpty(row->file); });
    const bool places = !std::ranges::all_of(comparison.rows, &std::string::empty, &ComparedRow::place);
    sheet.add({.key = places ? "place" : "", .field = {"place"}},
              [](const ComparedRow* row) { return unlessEmpty(row->place); });
    return sheet.finish();
}

Sheet recordsOf(const std::vector<FindingChange>& findings)
{
    SheetBuilder sheet(findings);
    sheet.addField("status", [](const FindingChange& finding) {
        return std::array{"went", "came", "stayed"}.at(static_cast<size_t>(finding.kind));
    });
    sheet.addField("kind", &FindingChange::finding);
    sheet.addField("function", [](const FindingChange& finding) { return unlessEmpty(finding.function); });
    sheet.addField("file", [](const FindingChange& finding) { return unlessEmpty(finding.file); });
    sheet.addField("line",
                   [](const FindingChange& finding) { return finding.line > 0 ? toCell(finding.line) : SheetCell(); });
    return sheet.finish();
}

} // namespace

std::string jsonReport(const Comparison& comparison, size_t top)
{
    Json rows = jsonOf(recordsOf(comparison, top));
    const auto takeLast = [&](size_t count) {
        const auto first = rows.end() - static_cast<ptrdiff_t>(count);
        Json::array_t last(first, rows.end());
        rows.erase(first, rows.end());
        return last;
    };
    const Json total = comparison.total ? takeLast(1).front() : Json();
    const Json usage = takeLast(comparison.usage.size());
    const Json rollUp = takeLast(comparison.rollUp.size());
    std::vector<std::string> noise;
    noise.reserve(comparison.noise.size());
    for (const Message& sentence : comparison.noise)
        noise.push_back(sentence.text());
    Json report{{"labels", comparison.labels},
                {"metric", comparison.metric},
                {"threshold", comparison.request.threshold},
                {"regression", comparison.hasRegression()},
                {"noise", join(noise, " ")},
                {"total", total},
                {"rows", std::move(rows)},
                {"roll_up", rollUp},
                {"usage", usage},
                {"per_unit_of_work", comparison.isPerUnit()},
                {"findings", jsonOf(recordsOf(comparison.findings))},
                {"warnings", Json::array()}};
    for (const Caveat& caveat : comparison.caveats)
        report["warnings"].push_back(textOf(caveat));
    return jsonText(report);
}

std::string csvReport(const Comparison& comparison, size_t top)
{
    return csvOf(recordsOf(comparison, top));
}

} // namespace pclens
