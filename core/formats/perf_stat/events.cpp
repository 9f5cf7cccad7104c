#include "core/formats/perf_stat/events.h"

#include "core/pmu/event_name.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <utility>

namespace pclens::perf_stat {
namespace {

/// The "group0-" of "group0-cycles", which is how scripts keep the copies of an event apart; or "".
std::string_view groupPrefix(std::string_view name)
{
    const size_t end = name.starts_with("group") ? name.find_first_not_of("0123456789", 5) : npos;
    return end > 5 && end < name.size() - 1 && name[end] == '-' ? name.substr(0, end + 1) : "";
}

std::string modesIn(std::string_view modifiers)
{
    std::string modes;
    for (const std::string_view levels : {"ukh", "GH"}) {
        std::string named;
        std::ranges::copy_if(levels, std::back_inserter(named),
                             [&](char level) { return modifiers.find(level) != npos; });
        modes += named.empty() ? levels : named;
    }
    return modes;
}

/// The same for each name of one event on one PMU.
std::string usualName(const std::string& name)
{
    return lowerCase(std::ranges::min(pmu::namesOf({pmu::baseEventName(name)})));
}

/// For each event on perf's command line, the number of the braces around each mention of it, or "" outside any.
std::map<std::string, std::deque<std::string>> mentionsOn(std::string_view commandLine)
{
    std::map<std::string, std::deque<std::string>> mentions;
    size_t braces = 0;
    bool isList = false;
    for (std::string_view word : split(commandLine.substr(0, commandLine.find(" -- ")), ' ')) {
        if (word.starts_with("--event=") || (word.starts_with("-e") && word.size() > 2))
            word.remove_prefix(word[1] == 'e' ? 2 : 8);
        else if (!std::exchange(isList, word == "-e" || word == "--event"))
            continue;
        std::string name;
        bool inBraces = false;
        bool inSlashes = false;
        for (const char letter : std::string(word) + ",") {
            if (letter == '{') {
                ++braces;
                inBraces = true;
            } else if (letter == '}' || (letter == ',' && !inSlashes)) {
                mentions[usualName(std::exchange(name, ""))].push_back(inBraces ? std::to_string(braces) : "");
                inBraces = inBraces && letter != '}';
                inSlashes = false;
            } else if (letter != '\'' && letter != '"') {
                name += letter;
                inSlashes = inSlashes != (letter == '/');
            }
        }
    }
    return mentions;
}

} // namespace

Event eventNamed(const std::string& name, const std::string& unit)
{
    Event event{name, unit == "msec" ? "ms" : unit};
    event.sampled = false;
    const std::string base = pmu::baseEventName(name);
    if (unit.empty() && (base == "cpu-clock" || base == "task-clock"))
        event.unit = "ns";
    if (const std::string_view prefix = groupPrefix(base); !prefix.empty()) {
        event.genericName = base.substr(prefix.size());
    } else if (const size_t bracket = name.find(" ["); bracket != npos) {
        event.genericName = pmu::baseEventName(name.substr(0, bracket));
        return event;
    }
    // With terms, only the whole name can tell what is counted.
    const size_t at = name.rfind(base);
    if (name.find_first_of("=,") != npos || at == npos)
        return event;
    const std::string pmu = name.substr(0, at);
    event.encoding = (pmu == "cpu/" ? "" : pmu) + usualName(event.genericName.empty() ? base : event.genericName);
    event.modes = modesIn(name.substr(at + base.size()));
    return event;
}

void assignGroups(IdVector<EventId, Event>& events, const IdVector<EventId, double>& runTimes,
                  std::string_view commandLine)
{
    const auto mentions = mentionsOn(commandLine);
    std::map<std::string, size_t> seen;
    std::map<std::string, int32_t> named;
    std::map<double, std::pair<int32_t, std::set<std::string>>> latestByRunTime;
    int32_t count = 0;
    for (const EventId id : events.ids()) {
        Event& event = events[id];
        std::string label(groupPrefix(event.name));
        if (const auto found = mentions.find(usualName(event.name)); label.empty() && found != mentions.end()) {
            if (const size_t index = seen[event.name]++; index < found->second.size())
                label = found->second[index];
        }
        if (!label.empty()) {
            const auto [entry, isNew] = named.try_emplace(label, count);
            count += isNew ? 1 : 0;
            event.group = entry->second;
            continue;
        }
        // No group holds an event twice, so a second mention starts the next one.
        auto& [group, members] = latestByRunTime[runTimes[id]];
        if (members.empty() || members.contains(event.name)) {
            group = count++;
            members.clear();
        }
        members.insert(event.name);
        event.group = group;
    }
}

} // namespace pclens::perf_stat
