#include "core/record/listings.h"

#include "core/present/json_text.h"
#include "core/present/report.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Words = std::vector<std::string>;

std::string jsonListing(Json data, const Diagnostics& diagnostics)
{
    Json& warnings = data["warnings"] = Json::array();
    for (const Diagnostic& diagnostic : diagnostics.all())
        warnings.push_back(diagnostic.text());
    return jsonText(data, 2);
}

std::string csvLine(Words fields)
{
    for (std::string& field : fields)
        field = csvField(field);
    return join(fields, ",") + '\n';
}

std::string wordFor(pmu::Availability availability)
{
    constexpr std::array words{"", "opens", "unsupported", "forbidden"};
    return words[static_cast<size_t>(availability)];
}

std::string eventText(const pmu::ListedEvent& event)
{
    const std::string indent(event.isMask ? 4 : 2, ' ');
    const std::string line =
        fmt::format("{:<52} {:<36} {}", indent + event.name, event.encoding, wordFor(event.availability));
    const std::string description = event.description.text();
    return line.substr(0, line.find_last_not_of(' ') + 1) + '\n' +
           (description.empty() ? "" : indent + "    " + printable(description) + '\n');
}

std::string setText(const RatioSet& set)
{
    std::string text = printable(set.name + ": " + set.title + (set.path.empty() ? "" : " (" + set.path + ")")) + '\n';
    for (const Ratio& ratio : set.ratios) {
        text += fmt::format("  {:<26} {:<6} {}", printable(ratio.name), printable(ratio.unit),
                            printable(ratio.meaning.empty() ? ratio.formula : ratio.meaning));
        if (const bool percent = ratio.unit == "%"; ratio.warningLevel)
            text += fmt::format("; warns {} {:g}", ratio.higherIsBetter ? "below" : "above",
                                *ratio.warningLevel * (percent ? 100 : 1));
        text += '\n';
    }
    return text;
}

Words namesIn(const PlannedGroup& group)
{
    Words names;
    for (const PlannedEvent& event : group.events)
        names.push_back(event.name);
    return names;
}

std::string planText(const Plan& plan)
{
    std::string text = fmt::format("{} {}{}, {}.\n", plan.groups.size(), plan.groups.size() == 1 ? "group" : "groups",
                                   plan.cpu == nullptr ? "" : " for " + plan.cpu->title,
                                   plan.optimal ? "proven to be the fewest" : "perhaps not the fewest");
    for (size_t number = 0; const PlannedGroup& group : plan.groups) {
        text += fmt::format("\nGroup {} on {}, {:.0f}% of the time\n  events: {}\n  ratios: {}\n", ++number,
                            printable(group.pmu), 100 * group.share, printable(join(namesIn(group), ", ")),
                            printable(join(group.ratios, ", ")));
    }
    text += "\nTo count:\n  " + printable(commandFor(plan, RecordMode::Count)) + '\n';
    if (const std::string command = commandFor(plan, RecordMode::Sample); !command.empty())
        text += "To sample:\n  " + printable(command) + '\n';
    return text;
}

} // namespace

std::string eventListing(const pmu::Cpu& cpu, const std::vector<pmu::ListedPmu>& pmus, const Diagnostics& diagnostics,
                         std::string_view format)
{
    Json rows = Json::array();
    std::string text = format == "csv" ? "pmu,name,encoding,status,description\n" : "Events of " + cpu.title + '\n';
    for (const pmu::ListedPmu& pmu : pmus) {
        if (format == "text")
            text += fmt::format("\n{}: {}\n", pmu.name, pmu.title.text());
        for (const pmu::ListedEvent& event : pmu.events) {
            const std::string status = wordFor(event.availability);
            if (format == "text")
                text += eventText(event);
            else if (format == "csv")
                text += csvLine({pmu.name, event.name, event.encoding, status, event.description.text()});
            else
                rows.push_back({{"pmu", pmu.name},
                                {"name", event.name},
                                {"encoding", event.encoding.empty() ? Json() : Json(event.encoding)},
                                {"status", status.empty() ? Json() : Json(status)},
                                {"description", event.description.text()}});
        }
    }
    return format == "json" ? jsonListing({{"cpu", cpu.name}, {"events", rows}}, diagnostics) : text;
}

std::string ratioListing(const std::vector<RatioSet>& sets, const Diagnostics& diagnostics, std::string_view format)
{
    if (format == "text") {
        Words paragraphs(sets.size());
        std::ranges::transform(sets, paragraphs.begin(), setText);
        return join(paragraphs, "\n");
    }
    Json rows = Json::array();
    std::string csv = "set,name,formula,unit,better,warning,meaning\n";
    for (const RatioSet& set : sets) {
        for (const Ratio& ratio : set.ratios) {
            const std::string better = ratio.higherIsBetter ? "higher" : "lower";
            const Json level = ratio.warningLevel ? Json(*ratio.warningLevel) : Json();
            csv += csvLine({set.name, ratio.name, ratio.formula, ratio.unit, better,
                            level.is_null() ? "" : level.dump(), ratio.meaning});
            rows.push_back({{"set", set.name},
                            {"name", ratio.name},
                            {"formula", ratio.formula},
                            {"unit", ratio.unit},
                            {"better", better},
                            {"warning", level},
                            {"meaning", ratio.meaning}});
        }
    }
    return format == "json" ? jsonListing({{"ratios", rows}}, diagnostics) : csv;
}

std::string planListing(const Plan& plan, std::string_view format)
{
    if (format == "text")
        return planText(plan);
    Json groups = Json::array();
    Json details = Json::array();
    std::string csv = "group,pmu,share,event,perf_event,ratios\n";
    for (const PlannedGroup& group : plan.groups) {
        groups.push_back(namesIn(group));
        details.push_back({{"pmu", group.pmu}, {"share", group.share}, {"ratios", group.ratios}});
        for (const PlannedEvent& event : group.events)
            csv += csvLine({std::to_string(groups.size()), group.pmu, fmt::format("{}", group.share), event.name,
                            event.perfEvent, join(group.ratios, " ")});
    }
    if (format == "csv")
        return csv;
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
        return "output,command\n" + csvLine({path, recording.commandLine()});
    return "Recorded " + printable(path) + '\n';
}

} // namespace pclens
