#include "core/model/hardware.h"

#include "core/model/namesakes.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pclens {
namespace {

const ColumnValue& valueOf(const KeyValue& value, Key key)
{
    return columnValues(value.profile(), key)[value.index];
}

/// Like "main+0x1c", which stays the same when other functions change; or else like "a.out+0x11cc".
std::string nameOfEnd(const Dataset& dataset, LocationId id)
{
    const CodeMap& code = *dataset.code;
    const Location& location = code.locations[id];
    const ModuleId module = dataset.profile->pcs[location.pc].module;
    const FunctionId function = code.frames[code.outermost(location.frame)].function;
    const std::string& name = code.functions[function].name;
    const Routine* routine = code.routineAt(module, location.address);
    if (name == unknownName)
        return fmt::format("{}+{:#x}", dataset.profile->modules[module].name, location.address);
    const std::string whole = withPlace(name, placeOf(dataset, function));
    if (routine == nullptr || !routine->whole)
        return fmt::format("{}@{:#x}", whole, location.address);
    return fmt::format("{}+{:#x}", whole, location.address - routine->address);
}

/// Like "0x11cc main.c:12".
std::string placeOfEnd(const CodeMap& code, LocationId id)
{
    const Frame& frame = code.frames[code.locations[id].frame];
    return fmt::format("{:#x}", code.locations[id].address) +
           (frame.file ? fmt::format(" {}:{}", baseName(code.files[frame.file]), frame.line) : "");
}

std::string nameOfCacheLine(const KeyValue& value)
{
    const ColumnValue& own = valueOf(value, Key::CacheLine);
    if (value.index == 0)
        return own.name;
    std::string name = fmt::format("{:#x}", own.number - own.number % cacheLineSize);
    if (!own.thread)
        return name;
    // An address means something else in each process.
    const Profile& profile = value.profile();
    const Process& owner = profile.processes[profile.threads[own.thread].process];
    if (std::ranges::any_of(profile.processes, [&](const Process& other) { return other.pid != owner.pid; }))
        name += fmt::format(" in {}", owner.pid);
    return owner.origin ? name + " of " + profile.origins[owner.origin] : name;
}

} // namespace

TakenBranch takenBranch(const Profile& profile, const ColumnValue& value)
{
    if (!value.stack || !profile.stacks[value.stack].parent)
        return {};
    const auto [parent, target] = profile.stacks[value.stack];
    return {locationOf(profile.stacks[parent].pc), locationOf(target),
            value.number > 0 ? std::optional(value.number - 1) : std::nullopt};
}

EventId computedEvent(const Profile& profile, std::string_view name)
{
    for (const EventId id : profile.events.ids()) {
        if (profile.events[id].computed && profile.events[id].name == name)
            return id;
    }
    return {};
}

Dimension ofBranches(Dimension column)
{
    column.name = [](const KeyValue& value) {
        const TakenBranch branch = takenBranch(value.profile(), valueOf(value, Key::Branch));
        return branch.from ? nameOfEnd(value.dataset, branch.from) + " → " + nameOfEnd(value.dataset, branch.to)
                           : std::string(unknownName);
    };
    column.describe = [](const KeyValue& value, KeyLabel& label) {
        if (const TakenBranch branch = takenBranch(value.profile(), valueOf(value, Key::Branch)); branch.from)
            label.others = {{"from", placeOfEnd(value.code(), branch.from)},
                            {"to", placeOfEnd(value.code(), branch.to)}};
    };
    column.fields = {{"from", PCLENS_TEXT("From")}, {"to", PCLENS_TEXT("To")}};
    column.completions = [](const Profile&, const CodeMap&) { return std::vector<std::string>(); };
    column.needs = {.functions = true, .instructions = true};
    column.labelNeeds = {.lines = true};
    return column;
}

Dimension ofLevels(Dimension column)
{
    column.name = [](const KeyValue& value) {
        return value.index == 0 ? std::string("unknown") : valueOf(value, Key::Level).name;
    };
    return column;
}

Dimension ofCacheLines(Dimension column)
{
    column.name = nameOfCacheLine;
    column.describe = [](const KeyValue& value, KeyLabel& label) {
        label.others = {{"data", valueOf(value, Key::CacheLine).name}};
    };
    column.fields = {{"data", PCLENS_TEXT("Data")}};
    column.completions = [](const Profile&, const CodeMap&) { return std::vector<std::string>(); };
    return column;
}

} // namespace pclens
