#include "core/pmu/event_list.h"

#include "core/pmu/event_description.h"
#include "core/pmu/libpfm.h"

#include <fmt/core.h>

#include <algorithm>

namespace pclens::pmu {
namespace {

constexpr DiagnosticKind noPmu{
    "no-pmu", Severity::Note, PCLENS_TEXT("This kernel offers no hardware counters."),
    PCLENS_TEXT("Turn on the virtual machine's PMU (QEMU: -cpu host,pmu=on), or use an instance type that has one.")};
constexpr DiagnosticKind forbidden{"forbidden-events", Severity::Note, PCLENS_TEXT("Events that you may not open: %1."),
                                   PCLENS_TEXT("Run: sudo sysctl kernel.perf_event_paranoid=0")};

std::string_view eventPart(std::string_view name)
{
    return name.substr(0, name.find('.'));
}

/// The tables correct libpfm4, and add what it lacks.
void mergeTable(std::vector<NativePmu>& pmus, const Cpu& cpu)
{
    if (!cpu.events.empty() && (pmus.empty() || !pmus.front().isCore))
        pmus.insert(pmus.begin(), {cpu.name, cpu.title, true});
    for (const OtherPmu& other : cpu.otherPmus)
        pmus.push_back({other.name, other.title});

    for (const TableEvent& event : cpu.events) {
        const std::string& pmu = event.encoding.pmu;
        auto& events = pmu.empty() ? pmus.front().events : std::ranges::find(pmus, pmu, &NativePmu::name)->events;
        auto place = std::ranges::find(events, event.name, &NativeEvent::name);
        if (place == events.end()) {
            place = std::ranges::find(events, eventPart(event.name), &NativeEvent::name);
            place = events.insert(place == events.end() ? place : place + 1, {event.name, event.description});
        }
        place->encoding = event.encoding;
    }
}

} // namespace

std::vector<ListedPmu> listEvents(const Cpu& cpu, bool tryOpening)
{
    const bool here = tryOpening && &cpu == &thisCpu();
    std::vector<ListedPmu> listed{{"hardware", {PCLENS_TEXT("Generic hardware events")}},
                                  {"software", {PCLENS_TEXT("Kernel software events")}}};
    for (const GenericEvent& event : genericEvents()) {
        const TableEvent* native = cpu.event(event.name);
        const std::string encoding =
            native != nullptr ? cpu.perfEvent(native->encoding)
                              : fmt::format("type={},config={:#x}", static_cast<int>(event.kind), event.config);
        listed[event.kind == GenericEvent::Kind::Software ? 1 : 0].events.push_back(
            {event.name, describe({event.name}), encoding, here ? tryToOpen(event) : Availability::Unchecked, false,
             true});
    }

    std::vector<NativePmu> pmus = libpfmPmus(cpu);
    mergeTable(pmus, cpu);
    for (const NativePmu& pmu : pmus) {
        listed.push_back({pmu.name, {"%t1", {pmu.title}}});
        std::string_view parent;
        for (const NativeEvent& event : pmu.events) {
            ListedEvent entry{event.name, {"%t1", {event.description}}, event.code};
            entry.isMask = eventPart(event.name) == parent;
            parent = entry.isMask ? parent : event.name;
            if (event.encoding) {
                entry.encoding = cpu.perfEvent(*event.encoding);
                entry.plannable = pmu.isCore || cpu.event(event.name) != nullptr;
            }
            if (here && !entry.encoding.empty())
                entry.availability = event.encoding ? tryToOpen(*event.encoding) : Availability::Unsupported;
            listed.back().events.push_back(std::move(entry));
        }
    }
    return listed;
}

Diagnostics whyEventsDoNotOpen(const std::vector<ListedPmu>& pmus)
{
    uint64_t unsupported = 0;
    uint64_t denied = 0;
    for (const ListedPmu& pmu : pmus) {
        unsupported += std::ranges::count(pmu.events, Availability::Unsupported, &ListedEvent::availability);
        denied += std::ranges::count(pmu.events, Availability::Forbidden, &ListedEvent::availability);
    }
    Diagnostics diagnostics;
    if (unsupported > 0 && tryToOpen(*genericEvent("cycles")) == Availability::Unsupported)
        diagnostics.add(noPmu);
    if (denied > 0)
        diagnostics.add(forbidden, {}, denied);
    return diagnostics;
}

} // namespace pclens::pmu
