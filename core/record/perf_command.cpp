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

/// The event with a rate of its own, under the name that it had.
std::string withFrequency(const PlannedEvent& event, unsigned frequency)
{
    const std::string& text = event.perfEvent;
    const std::string term = "freq=" + std::to_string(frequency);
    if (const size_t close = text.rfind('/'); close != std::string::npos) {
        const bool hasRate = text.find("period=") != std::string::npos || text.find("freq=") != std::string::npos;
        return hasRate ? text : text.substr(0, close) + (text[close - 1] == '/' ? "" : ",") + term + text.substr(close);
    }
    if (event.generic == nullptr && !event.encoding)
        return text; // a tracepoint
    const size_t colon = std::min(text.find(':'), text.size());
    return text.substr(0, colon) + '/' + term + ",name='" + text + "'/" + text.substr(std::min(colon + 1, text.size()));
}

std::string groupText(const PlannedGroup& group, const RecordRequest& request)
{
    Words events;
    for (const PlannedEvent& event : group.events)
        events.push_back(request.wakeUps ? withFrequency(event, request.frequency) : event.perfEvent);
    // Where slots leads, perf samples the second event and reads the others with it.
    if (request.mode == RecordMode::Sample && events.size() > 1 && group.events[1].isSlotFraction()) {
        events.insert(events.begin() + 1, group.pmu == corePmu ? "cycles" : group.pmu + "/cycles/");
        events.erase(std::remove(events.begin() + 2, events.end(), events[1]), events.end());
        return "{" + join(events, ",") + "}:S";
    }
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
    Words words = counting ? Words{"stat", "-I", std::to_string(request.interval), "-x", ";"} : Words{"record"};
    // It would thin out the tracepoints too, and older versions of perf let them have no period of their own.
    if (!counting && !request.wakeUps)
        append(words, {"-F", std::to_string(request.frequency)});
    append(words, {"-o", request.output.empty() ? defaultOutput(request.mode) : request.output});
    for (const PlannedGroup& group : request.plan.groupsFor(!counting)) {
        if (counting || !isUncore(group))
            append(words, {"-e", groupText(group, request)});
    }
    if (request.wakeUps)
        append(words, {"-e", "sched:sched_switch,sched:sched_waking"});
    if (request.largeBuffers)
        append(words, {"-m", "16M"});

    constexpr std::array methods{"", "fp", "dwarf", "lbr"};
    if (!counting && request.stacks != Stacks::None)
        append(words, {"--call-graph", methods[static_cast<size_t>(request.stacks)]});
    if (!counting && request.stacks != Stacks::None && request.userStacksOnly)
        words.emplace_back("--user-callchains");
    // Otherwise perf lists no build id for a binary that is only a caller.
    if (!counting && request.stacks != Stacks::None)
        words.emplace_back("--buildid-all");
    // Without the CPUs, one lost record would leave all waits before it in doubt.
    if (!counting && (request.offCpu || request.forFindings))
        append(words, {"--switch-events", "--sample-cpu"});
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
