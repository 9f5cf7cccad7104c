#include "core/pmu/crowding.h"

#include "core/pmu/cpus.h"
#include "core/pmu/event_name.h"

#include <algorithm>
#include <map>
#include <set>

namespace pclens::pmu {
namespace {

constexpr DiagnosticKind crowded{
    "unscaled-multiplexing", Severity::Warning,
    PCLENS_TEXT("The events need %2 general counters, and a core of this kind usually has %3, so they took turns. The "
                "recording does not say for how long, so their totals are too low. Shares and ratios within a group "
                "hold."),
    PCLENS_TEXT("Record fewer events at a time, or as groups with their times: perf record --running-time -e "
                "'{A,B}:S'.")};

/// Of a CPU that is not in the tables.
constexpr unsigned usualCounters = 6;

struct Demand {
    unsigned general = 0;
    std::set<std::string> fixed{};
    std::set<int64_t> groups{};
};

/// "cpu" or the kind of core that counts the event; "" if it needs no counter of a core's.
std::string coreOf(const Event& event)
{
    if (event.name.find("topdown") != std::string::npos || baseEventName(event.name) == "slots")
        return "";
    if (const std::string_view kind = coreKindOf(event.name); !kind.empty())
        return std::string(kind);
    const std::string type = event.encoding.substr(0, event.encoding.find(':'));
    return type == "0" || type == "3" || type == "4" ? "cpu" : "";
}

/// The name of the fixed counter that can count the event, or "".
std::string fixedCounterOf(const Event& event, const Cpu* cpu)
{
    if (cpu == nullptr) {
        const std::string& name = event.genericName;
        return name == "cycles" || name == "instructions" || name == "ref-cycles" ? name : "";
    }
    const std::optional<Encoding> code = rawEncodingOf(event, cpu->arm);
    const TableEvent* known = code ? cpu->event(*code) : cpu->event(event.genericName);
    return known != nullptr && std::ranges::count(cpu->fixed, known->encoding) > 0 ? known->name : "";
}

} // namespace

void warnOfCrowding(Profile& profile)
{
    const Cpu* cpu = cpuWithId(profile.info.cpuId);
    std::map<std::string, Demand> demands;
    for (const EventId id : profile.events.ids()) {
        const Event& event = profile.events[id];
        const std::string core = coreOf(event);
        if (core.empty())
            continue;
        Demand& demand = demands[core];
        const std::string fixed = fixedCounterOf(event, cpu);
        demand.general += fixed.empty() || !demand.fixed.insert(fixed).second ? 1 : 0;
        demand.groups.insert(event.group >= 0 ? event.group : -1 - int64_t{id.index()});
    }
    const unsigned counters = cpu != nullptr ? cpu->counters : usualCounters;
    unsigned most = 0;
    for (const auto& [core, demand] : demands)
        most = std::max(most, demand.groups.size() > 1 ? demand.general : 0);
    if (most > counters)
        profile.diagnostics.add(crowded, {std::to_string(most), std::to_string(counters)});
}

} // namespace pclens::pmu
