#include "core/record/perf_command.h"

#include "core/support/shell.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace pclens {
namespace {

using Words = std::vector<std::string>;

void append(Words& words, const Words& more)
{
    words.insert(words.end(), more.begin(), more.end());
}

std::string groupText(const PlannedGroup& group)
{
    Words events;
    for (const PlannedEvent& event : group.events)
        events.push_back(event.perfEvent);
    return events.size() == 1 ? events.front() : "{" + join(events, ",") + "}";
}

} // namespace

std::string defaultOutput(RecordMode mode)
{
    return mode == RecordMode::Count ? "perf-stat.csv" : "perf.data";
}

bool isUncore(const PlannedGroup& group)
{
    return group.pmu != softwarePmu && !pmu::isCorePmu(group.pmu) && !group.pmu.starts_with("cpu_") &&
           !group.pmu.starts_with("ibs_") && group.pmu != "msr";
}

Words perfArguments(const RecordRequest& request)
{
    const bool counting = request.mode == RecordMode::Count;
    // A semicolon, because a comma is part of some events' names and of some locales' numbers.
    Words words = counting ? Words{"stat", "-I", std::to_string(request.interval), "-x", ";"}
                           : Words{"record", "-F", std::to_string(request.frequency)};
    append(words, {"-o", request.output.empty() ? defaultOutput(request.mode) : request.output});
    for (const PlannedGroup& group : request.plan.groups) {
        if (counting || !isUncore(group))
            append(words, {"-e", groupText(group)});
    }

    constexpr std::array methods{"", "fp", "dwarf", "lbr"};
    if (!counting && request.stacks != Stacks::None)
        append(words, {"--call-graph", methods[static_cast<size_t>(request.stacks)]});
    if (!counting && request.stacks != Stacks::None && request.userStacksOnly)
        words.emplace_back("--user-callchains");
    // Otherwise perf lists no build id for a binary that is only a caller.
    if (!counting && request.stacks != Stacks::None)
        words.emplace_back("--buildid-all");
    if (!counting && (request.offCpu || request.forFindings))
        words.emplace_back("--switch-events");
    if (counting && request.perCpu)
        words.emplace_back("-A");

    Words pids;
    for (const int pid : request.pids)
        pids.push_back(std::to_string(pid));
    if (!pids.empty())
        append(words, {"-p", join(pids, ",")});
    else if (request.wholeSystem || (counting && std::ranges::any_of(request.plan.groups, isUncore)))
        words.emplace_back("-a");

    if (!request.command.empty()) {
        words.emplace_back("--");
        append(words, request.command);
    } else if (request.seconds > 0) {
        append(words, {"--", "sleep", std::to_string(request.seconds)});
    }
    return words;
}

std::string shellLine(const Words& words)
{
    Words quoted(words.size());
    std::ranges::transform(words, quoted.begin(), shellWord);
    return join(quoted, " ");
}

std::string commandFor(const Plan& plan, RecordMode mode)
{
    if (plan.groups.empty() || (mode == RecordMode::Sample && std::ranges::all_of(plan.groups, isUncore)))
        return "";
    RecordRequest request{mode, plan, {"COMMAND"}};
    request.stacks = Stacks::None;
    request.forFindings = false;
    return "perf " + shellLine(perfArguments(request));
}

} // namespace pclens
