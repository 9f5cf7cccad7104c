#include "core/record/listings.h"

#include "core/present/json_text.h"
#include "core/present/sheet_builder.h"
#include "core/present/sheet_writers.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

std::string jsonListing(Json data, const Diagnostics& diagnostics)
{
    data["warnings"] = jsonOf(diagnostics);
    return jsonText(data, 2);
}

/// The members of each of `owners` in turn, with their owner.
template <class Owner, class Member>
auto membersOf(const std::vector<Owner>& owners, std::vector<Member> Owner::* members)
{
    std::vector<std::pair<const Owner*, const Member*>> all;
    for (const Owner& owner : owners) {
        for (const Member& member : owner.*members)
            all.emplace_back(&owner, &member);
    }
    return all;
}

const char* statusOf(const pmu::ListedEvent& event)
{
    constexpr std::array words{"", "opens", "unsupported", "forbidden"};
    return words.at(static_cast<size_t>(event.availability));
}

SheetCell nullIfEmpty(const std::string& text)
{
    return text.empty() ? toCell(std::optional<double>()) : toCell(text);
}

std::string pmuText(const pmu::ListedPmu& pmu, size_t width)
{
    SheetBuilder sheet(pmu.events);
    sheet.add({.title = {"event"}},
              [](const pmu::ListedEvent& event) { return (event.isMask ? "  " : "") + event.name; });
    sheet.add({.title = {"encoding"}, .dispensable = 1}, &pmu::ListedEvent::encoding);
    if (std::ranges::any_of(pmu.events, [](const pmu::ListedEvent& event) { return *statusOf(event) != 0; }))
        sheet.add({.title = {"status"}}, statusOf);
    sheet.add({.underRow = true}, &pmu::ListedEvent::description);
    return wrapped(pmu.name + ": " + pmu.title.text(), width, 4) +
           textOf(sheet.finish(), {.width = width, .indent = 2});
}

std::string setText(const RatioSet& set, size_t width)
{
    SheetBuilder sheet(set.ratios);
    sheet.add({}, &Ratio::name);
    sheet.add({}, &Ratio::unit);
    sheet.add({.underRow = width > 0}, [](const Ratio& ratio) {
        const std::string meaning = ratio.meaning.empty() ? ratio.formula : ratio.meaning;
        return !ratio.warningLevel ? meaning
                                   : fmt::format("{}; warns {} {:g}", meaning, ratio.higherIsBetter ? "below" : "above",
                                                 *ratio.warningLevel * (ratio.unit == "%" ? 100 : 1));
    });
    return wrapped(set.name + ": " + set.title + (set.path.empty() ? "" : " (" + set.path + ")"), width, 4) +
           textOf(sheet.finish(), {.width = width, .indent = 2});
}

std::vector<std::string> namesIn(const PlannedGroup& group)
{
    std::vector<std::string> names;
    names.reserve(group.events.size());
    for (const PlannedEvent& event : group.events)
        names.push_back(event.name);
    return names;
}

std::string planText(const Plan& plan, size_t width)
{
    std::string text =
        wrapped(fmt::format("{} {}{}, {}.", plan.groups.size(), plan.groups.size() == 1 ? "group" : "groups",
                            plan.cpu == nullptr ? "" : " for " + plan.cpu->title,
                            plan.optimal ? "proven to be the fewest" : "perhaps not the fewest"),
                width);
    for (size_t number = 0; const PlannedGroup& group : plan.groups) {
        text +=
            fmt::format("\nGroup {} on {}, {:.0f}% of the time\n", ++number, printable(group.pmu), 100 * group.share);
        text += wrapped("  events: " + join(namesIn(group), ", "), width, 8);
        text += wrapped("  ratios: " + join(group.ratios, ", "), width, 8);
    }
    // Commands stay on one line, so that they can be copied.
    text += "\nTo count:\n  " + printable(commandFor(plan, RecordMode::Count)) + '\n';
    if (const std::string command = commandFor(plan, RecordMode::Sample); !command.empty())
        text += "To sample:\n  " + printable(command) + '\n';
    return text;
}

} // namespace

std::string eventListing(const pmu::Cpu& cpu, const std::vector<pmu::ListedPmu>& pmus, const Diagnostics& diagnostics,
                         std::string_view format, size_t width)
{
    if (format == "text") {
        std::string text = wrapped("Events of " + cpu.title, width);
        for (const pmu::ListedPmu& pmu : pmus)
            text += '\n' + pmuText(pmu, width);
        return text;
    }
    SheetBuilder sheet(membersOf(pmus, &pmu::ListedPmu::events));
    sheet.addField("pmu", [](auto row) { return row.first->name; });
    sheet.addField("name", [](auto row) { return row.second->name; });
    sheet.addField("encoding", [](auto row) { return nullIfEmpty(row.second->encoding); });
    sheet.addField("status", [](auto row) { return nullIfEmpty(statusOf(*row.second)); });
    sheet.addField("description", [](auto row) { return row.second->description; });
    return format == "csv" ? csvOf(sheet.finish())
                           : jsonListing({{"cpu", cpu.name}, {"events", jsonOf(sheet.finish())}}, diagnostics);
}

std::string ratioListing(const std::vector<RatioSet>& sets, const Diagnostics& diagnostics, std::string_view format,
                         size_t width)
{
    if (format == "text") {
        std::string text;
        for (const RatioSet& set : sets)
            text += (text.empty() ? "" : "\n") + setText(set, width);
        return text;
    }
    SheetBuilder sheet(membersOf(sets, &RatioSet::ratios));
    sheet.addField("set", [](auto row) { return row.first->name; });
    sheet.addField("name", [](auto row) { return row.second->name; });
    sheet.addField("formula", [](auto row) { return row.second->formula; });
    sheet.addField("unit", [](auto row) { return row.second->unit; });
    sheet.addField("better", [](auto row) { return row.second->higherIsBetter ? "higher" : "lower"; });
    sheet.addField("warning", [](auto row) { return row.second->warningLevel; });
    sheet.addField("meaning", [](auto row) { return row.second->meaning; });
    return format == "csv" ? csvOf(sheet.finish()) : jsonListing({{"ratios", jsonOf(sheet.finish())}}, diagnostics);
}

std::string planListing(const Plan& plan, std::string_view format, size_t width)
{
    if (format == "text")
        return planText(plan, width);
    if (format == "csv") {
        SheetBuilder sheet(membersOf(plan.groups, &PlannedGroup::events));
        sheet.addField("group", [&](auto row) { return row.first - plan.groups.data() + 1; });
        sheet.addField("pmu", [](auto row) { return row.first->pmu; });
        sheet.addField("share", [](auto row) { return row.first->share; });
        sheet.addField("event", [](auto row) { return row.second->name; });
        sheet.addField("perf_event", [](auto row) { return row.second->perfEvent; });
        sheet.addField("ratios", [](auto row) { return join(row.first->ratios, " "); });
        return csvOf(sheet.finish());
    }
    Json groups = Json::array();
    Json details = Json::array();
    for (const PlannedGroup& group : plan.groups) {
        groups.push_back(namesIn(group));
        details.push_back({{"pmu", group.pmu}, {"share", group.share}, {"ratios", group.ratios}});
    }
    return jsonListing({{"groups", groups},
                        {"optimal", plan.optimal},
                        {"command", commandFor(plan, RecordMode::Count)},
                        {"record_command", commandFor(plan, RecordMode::Sample)},
                        {"cpu", plan.cpu == nullptr ? Json() : Json(plan.cpu->name)},
                        {"details", details}},
                       plan.diagnostics);
}

std::string recordingListing(const Recording& recording, const std::string& path, std::string_view format)
{
    if (format == "json")
        return jsonListing({{"output", path}, {"command", recording.commandLine()}}, recording.diagnostics());
    if (format == "csv")
        return "output,command\n" + csvField(path) + ',' + csvField(recording.commandLine()) + '\n';
    return "Recorded " + printable(path) + '\n';
}

} // namespace pclens
