// An event is exact if it is a software event other than a timer, a tracepoint or a probe, has a period of 1, and lost
// no samples. Timers and hardware events without :p have skid, and events that a leader reads have the leader's.

#include "core/formats/perf/events.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace pclens::perf {
namespace {

constexpr std::array hardwareNames{
    "cycles",        "instructions", "cache-references",        "cache-misses",           "branches",
    "branch-misses", "bus-cycles",   "stalled-cycles-frontend", "stalled-cycles-backend", "ref-cycles"};
constexpr std::array softwareNames{"cpu-clock",        "task-clock",   "page-faults",  "context-switches",
                                   "cpu-migrations",   "minor-faults", "major-faults", "alignment-faults",
                                   "emulation-faults", "dummy",        "bpf-output",   "cgroup-switches"};
constexpr std::array cacheNames{"L1-dcache", "L1-icache", "LLC", "dTLB", "iTLB", "branch", "node"};
constexpr std::array cacheAccessNames{"loads", "stores", "prefetches"};
constexpr std::array cacheMissNames{"load-misses", "store-misses", "prefetch-misses"};

template <size_t Size>
std::string nameAt(const std::array<const char*, Size>& names, uint64_t index)
{
    return index < Size ? names[index] : "";
}

template <class Key>
std::string nameOf(const std::map<Key, std::string>& names, Key key)
{
    const auto found = names.find(key);
    return found == names.end() ? "" : found->second;
}

std::string genericName(const Attr& attr)
{
    // On hybrid CPUs the top half of a hardware or cache config is the PMU.
    const auto config = static_cast<uint32_t>(attr.config);
    if (attr.type == pmu::hardware)
        return nameAt(hardwareNames, config);
    if (attr.type == pmu::software)
        return nameAt(softwareNames, attr.config);
    const uint32_t result = config >> 16U;
    if (attr.type != pmu::cache || result > 1)
        return "";
    const std::string cache = nameAt(cacheNames, config & 0xFFU);
    const std::string access = nameAt(result == 0 ? cacheAccessNames : cacheMissNames, (config >> 8U) & 0xFFU);
    return cache.empty() || access.empty() ? "" : cache + "-" + access;
}

std::string unless(bool excluded, const char* letter)
{
    return excluded ? "" : letter;
}

/// The letters that perf puts after a name: only those that differ from its defaults.
std::string modifiers(const Attr& attr)
{
    std::string letters;
    if (attr.excludeKernel || attr.excludeUser || attr.excludeHypervisor)
        letters = unless(attr.excludeKernel, "k") + unless(attr.excludeUser, "u") + unless(attr.excludeHypervisor, "h");
    letters.append(attr.precision, 'p');
    if (attr.excludeHost || attr.excludeGuest == !letters.empty())
        letters += unless(attr.excludeHost, "H") + unless(attr.excludeGuest, "G");
    return letters;
}

std::string nameFromAttr(const Attr& attr, const Features& features)
{
    std::string name = genericName(attr);
    std::string pmuName;
    if (!name.empty()) {
        if (const auto hybrid = static_cast<uint32_t>(attr.config >> 32U); hybrid != 0)
            pmuName = features.pmus.contains(hybrid) ? features.pmus.at(hybrid) : fmt::format("pmu{}", hybrid);
    } else if (attr.type == pmu::raw) {
        name = fmt::format("r{:x}", attr.config);
    } else if (attr.type == pmu::breakpoint) {
        name = fmt::format("mem:{:#x}", attr.config1);
    } else {
        name = fmt::format("config={:#x}", attr.config);
        pmuName = attr.type == pmu::tracepoint ? "tracepoint" : nameOf(features.pmus, attr.type);
        if (pmuName.empty())
            pmuName = fmt::format("pmu{}", attr.type);
    }
    const std::string letters = modifiers(attr);
    if (!pmuName.empty())
        return fmt::format("{}/{}/{}", pmuName, name, letters);
    return letters.empty() ? name : name + ":" + letters;
}

/// The name that the recording gives each attr, or "".
std::vector<std::string> recordedNames(const AttrTable& attrs, const Features& features)
{
    std::map<uint64_t, size_t> usesOfConfig;
    for (const Attr& attr : attrs.all())
        ++usesOfConfig[attr.config];

    // From the least reliable source to the most.
    std::vector<std::string> names(attrs.size());
    const auto offer = [&](AttrId attr, const std::string& name) {
        if (attr && !name.empty())
            names[attr.index()] = name;
    };
    for (size_t index = 0; index < attrs.size(); ++index) {
        const Attr& attr = attrs[index];
        if (usesOfConfig[attr.config] == 1)
            offer(AttrId(index), nameOf(features.namesByConfig, attr.config));
        if (attr.type == pmu::tracepoint)
            offer(AttrId(index), nameOf(features.tracepoints, attr.config));
        if (features.descriptions.size() == attrs.size())
            offer(AttrId(index), features.descriptions[index].name);
    }
    for (const EventName& description : features.descriptions) {
        if (description.id)
            offer(attrs.withId(*description.id), description.name);
    }
    for (const auto& [id, name] : features.namesById)
        offer(attrs.withId(id), name);
    return names;
}

bool hasSkid(const Attr& attr, const Features& features)
{
    if (isCountedByKernel(attr, features))
        return attr.isTimer();
    // AMD's IBS is precise without being asked.
    return attr.precision == 0 && !nameOf(features.pmus, attr.type).starts_with("ibs_");
}

Event describe(const Attr& attr, const std::string& recordedName, const Features& features)
{
    Event event{recordedName.empty() ? nameFromAttr(attr, features) : recordedName};
    event.unit = attr.isTimer() || isOffCpuTime(event.name) ? "ns" : "";
    event.genericName = genericName(attr);
    event.encoding = fmt::format("{}:{:x}:{:x}:{:x}", attr.type, attr.config, attr.config1, attr.config2);
    if (attr.type == pmu::breakpoint)
        event.encoding += fmt::format(":{}", attr.breakpointType);
    event.modes = unless(attr.excludeUser, "u") + unless(attr.excludeKernel, "k") +
                  unless(attr.excludeHypervisor, "h") + unless(attr.excludeGuest, "G") + unless(attr.excludeHost, "H");
    event.hasSkid = hasSkid(attr, features);
    event.minPeriod = event.maxPeriod = attr.frequency ? 0 : static_cast<double>(attr.period);
    if (attr.outrunsTimer())
        event.minPeriod = event.maxPeriod = shortestTimerPeriod;
    // A counter of the processor's goes on while its interrupt is on the way, and so skips occurrences.
    const bool takesAll = isCountedByKernel(attr, features) && !attr.isTimer() && !attr.frequency && attr.period == 1;
    event.complete = (takesAll || isOffCpuTime(event.name)) && !attr.backward;
    return event;
}

} // namespace

bool isCountedByKernel(const Attr& attr, const Features& features)
{
    const std::string pmuName = nameOf(features.pmus, attr.type);
    return attr.type == pmu::software || attr.type == pmu::tracepoint || attr.type == pmu::breakpoint ||
           pmuName == "kprobe" || pmuName == "uprobe";
}

bool isOffCpuTime(std::string_view name)
{
    return name.substr(0, name.find_first_of(":/")) == "offcpu-time";
}

std::vector<Event> describeEvents(const AttrTable& attrs, const Features& features)
{
    const std::vector<std::string> names = recordedNames(attrs, features);
    std::vector<Event> events;
    events.reserve(attrs.size());
    for (size_t index = 0; index < attrs.size(); ++index)
        events.push_back(describe(attrs[index], names[index], features));

    int32_t number = 0;
    size_t next = 0;
    for (const Group& group : features.groups) {
        const uint64_t end = uint64_t{group.leader} + group.size;
        if (group.size == 0 || group.leader < next || end > events.size())
            continue;
        for (next = group.leader; next < end; ++next) {
            events[next].group = number;
            if (attrs[group.leader].has(field::read) && attrs[next].period == 0)
                events[next].hasSkid = events[group.leader].hasSkid;
        }
        ++number;
    }
    return events;
}

} // namespace pclens::perf
