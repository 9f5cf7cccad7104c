#include "core/pmu/native_names.h"

#include "core/pmu/event_name.h"
#include "core/pmu/libpfm.h"
#include "core/support/text.h"

#include <algorithm>
#include <map>

namespace pclens::pmu {
namespace {

constexpr DiagnosticKind namedCode{"native-name", Severity::Note, PCLENS_TEXT("On %2, the event %3 is %4."),
                                   PCLENS_TEXT("Formulas can use either name.")};

/// A name that another event has would add the two up.
bool isFree(const Profile& profile, const Event& event, const std::string& name)
{
    return std::ranges::none_of(profile.events, [&](const Event& other) {
        const bool same = baseEventName(other.name) == baseEventName(event.name) ||
                          (!event.encoding.empty() && other.encoding == event.encoding);
        return !same && std::ranges::any_of(namesOf(other), [&](const auto& each) { return lowerCase(each) == name; });
    });
}

void nameCodes(Profile& profile, const Cpu& cpu)
{
    std::map<std::string, std::string> names;
    for (Event& event : profile.events) {
        // An event that the user named keeps that name alone.
        const std::string base = baseEventName(event.name);
        const std::optional<Encoding> code =
            parseEncoding(base, cpu.arm) ? rawEncodingOf(event, cpu.arm) : std::nullopt;
        if (!code || !event.genericName.empty())
            continue;
        const auto [entry, isNew] = names.try_emplace(cpu.perfEvent(*code));
        if (const TableEvent* known = cpu.event(*code))
            entry->second = known->name;
        else if (isNew && code->pmu.empty())
            entry->second = libpfmName(cpu, *code);
        if (entry->second.empty() || !isFree(profile, event, entry->second))
            continue;
        event.genericName = entry->second;
        profile.diagnostics.add(namedCode, {cpu.title, event.name, entry->second});
    }
}

} // namespace

void addNativeNames(Profile& profile)
{
    if (const Cpu* cpu = cpuWithId(profile.info.cpuId))
        nameCodes(profile, *cpu);
}

} // namespace pclens::pmu
