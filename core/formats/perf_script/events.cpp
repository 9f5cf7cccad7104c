#include "core/formats/perf_script/events.h"

#include "core/formats/perf/events.h"
#include "core/formats/perf_script/sample_line.h"
#include "core/formats/perf_script/words.h"
#include "core/formats/perf_stat/events.h"
#include "core/pmu/event_name.h"
#include "core/support/parsing.h"

#include <array>

namespace pclens::perf_script {
namespace {

constexpr size_t mostEventLines = 4096;

/// The number after ", KEY = " in an event's line, or 0, which perf leaves out.
uint64_t field(std::string_view line, std::string_view key)
{
    const std::string start = ", " + std::string(key) + " = ";
    const size_t at = line.find(start);
    if (at == npos)
        return 0;
    line.remove_prefix(at + start.size());
    line = line.substr(0, line.find_first_of(", "));
    return (line.starts_with("0x") ? numberIn<uint64_t>(line.substr(2), 16) : numberIn<uint64_t>(line)).value_or(0);
}

perf::Attr attrIn(std::string_view line)
{
    perf::Attr attr;
    attr.type = static_cast<uint32_t>(field(line, "type"));
    attr.config = field(line, "config");
    attr.config1 = field(line, "config1") | field(line, "{ bp_addr, config1 }");
    attr.config2 = field(line, "config2") | field(line, "{ bp_len, config2 }");
    attr.breakpointType = static_cast<uint32_t>(field(line, "bp_type"));
    attr.period = field(line, "{ sample_period, sample_freq }");
    attr.frequency = field(line, "freq") != 0;
    attr.backward = field(line, "write_backward") != 0;
    attr.precision = static_cast<unsigned>(field(line, "precise_ip") & 3U);
    attr.excludeUser = (field(line, "exclude_user") | field(line, "excl_usr")) != 0;
    attr.excludeKernel = (field(line, "exclude_kernel") | field(line, "excl_kern")) != 0;
    attr.excludeHypervisor = field(line, "exclude_hv") != 0;
    attr.excludeHost = (field(line, "exclude_host") | field(line, "excl_host")) != 0;
    attr.excludeGuest = (field(line, "exclude_guest") | field(line, "excl_guest")) != 0;
    return attr;
}

/// Whether the kernel itself counts it, at the very instruction.
bool isExact(const Event& event)
{
    constexpr std::array<std::string_view, 10> exact{
        "page-faults",      "minor-faults",     "major-faults",    "context-switches", "cpu-migrations",
        "alignment-faults", "emulation-faults", "cgroup-switches", "bpf-output",       "offcpu-time"};
    const auto isListed = [&](const std::string& each) { return std::ranges::count(exact, each) > 0; };
    return isTracepoint(event.name) || std::ranges::any_of(pmu::namesOf(event), isListed);
}

bool hasSkid(const Event& event)
{
    const std::string_view name = event.name;
    if (isTimer(event))
        return true;
    if (isExact(event) || name.starts_with("ibs_"))
        return false;
    // 'P' asks for as much precision as there is, which may be none.
    const size_t last = name.find_last_of(":/");
    const std::string_view modifiers = last == npos ? "" : name.substr(last + 1);
    return modifiers.find('p') == npos || modifiers.find_first_not_of("ukhIGHpPSDWebR") != npos;
}

} // namespace

bool isTimer(const Event& event)
{
    const std::string base = pmu::baseEventName(event.name);
    return base == "cpu-clock" || base == "task-clock";
}

void Header::add(std::string_view comment)
{
    constexpr std::array<std::pair<std::string_view, std::string RunInfo::*>, 7> keys{{
        {"hostname", &RunInfo::hostname},
        {"os release", &RunInfo::kernelRelease},
        {"perf version", &RunInfo::recorderVersion},
        {"arch", &RunInfo::architecture},
        {"cpudesc", &RunInfo::cpuDescription},
        {"cpuid", &RunInfo::cpuId},
        {"cmdline", &RunInfo::command},
    }};
    const size_t colon = comment.find(':');
    if (colon == npos)
        return;
    const std::string_view key = withoutBlanks(comment.substr(1, colon - 1));
    const std::string_view value = withoutBlanks(comment.substr(colon + 1));
    for (const auto& [word, member] : keys) {
        if (key == word)
            info_.*member = value;
    }
    // Texts of several runs may have been joined, and each has the header.
    if (key == "captured on")
        eventLines_.clear();
    constexpr std::string_view name = "name = ";
    if (key == "event" && value.starts_with(name) && eventLines_.size() < mostEventLines)
        eventLines_.emplace_back(value.substr(name.size()));
}

std::vector<Event> Header::events() const
{
    perf::AttrTable attrs;
    perf::Features features;
    for (const std::string& line : eventLines_) {
        const perf::Attr attr = attrIn(line);
        if (line.find(", size = ") == npos && line.find(", type = ") == npos)
            continue;
        if (!attr.isDummy() && attrs.add(attr, {}))
            features.descriptions.push_back({line.substr(0, line.find(", "))});
    }
    std::vector<Event> events = perf::describeEvents(attrs, features);
    for (Event& event : events)
        event.hasSkid = event.hasSkid && !event.name.starts_with("ibs_");
    return events;
}

Event eventNamed(const std::string& name, bool periodsAreOne)
{
    Event event = perf_stat::eventNamed(name, "");
    event.sampled = true;
    event.hasSkid = hasSkid(event);
    event.complete = (periodsAreOne && isExact(event)) || perf::isOffCpuTime(name);
    if (perf::isOffCpuTime(name))
        event.unit = "ns";
    return event;
}

} // namespace pclens::perf_script
