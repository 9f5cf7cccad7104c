#include "core/present/run_summary.h"

#include "core/analysis/baseline.h"
#include "core/analysis/chart.h"
#include "core/model/capabilities.h"
#include "core/model/function_roles.h"
#include "core/model/own_code.h"
#include "core/present/comparison/columns.h"
#include "core/present/subtitles.h"
#include "core/present/table_sheet.h"
#include "core/support/wording.h"

namespace pclens {
namespace {

/// The first event in nanoseconds that has samples and one of these names.
EventId clockCalled(const Profile& profile, std::initializer_list<std::string_view> names)
{
    for (const EventId id : profile.events.ids()) {
        const Event& event = profile.events[id];
        const std::string name = event.name.substr(0, event.name.find_first_of(":/"));
        if (event.unit == "ns" && event.samples.size() > 0 &&
            std::ranges::count(names, event.genericName) + std::ranges::count(names, name) > 0)
            return id;
    }
    return {};
}

const char* cpuTimeText(const std::string& modes)
{
    const bool user = modes.find('u') != std::string::npos;
    if (user == (modes.find('k') != std::string::npos))
        return PCLENS_TEXT("CPU time %L1");
    return user ? PCLENS_TEXT("CPU time in user code %L1") : PCLENS_TEXT("CPU time in the kernel %L1");
}

/// For each stack, whether a runtime is collecting garbage or compiling there. The innermost such frame decides.
IdVector<StackId, Role> runtimeWorkOf(const Dataset& dataset)
{
    const CodeMap& code = *dataset.code;
    IdVector<FunctionId, Role> roles(code.functions.size());
    for (const FunctionId function : code.functions.ids()) {
        for (const Role role : {Role::Compiling, Role::GarbageCollection})
            roles[function] = hasRole(code.functions[function].name, role) ? role : roles[function];
    }
    if (std::ranges::all_of(roles, [](Role role) { return role == Role::None; }))
        return {};
    const OwnCode own(dataset);
    IdVector<FrameId, Role> ofFrames;
    for (const FrameId id : code.frames.ids()) {
        const Frame& frame = code.frames[id];
        const Role outer = frame.inlinedInto ? ofFrames[frame.inlinedInto] : Role::None;
        ofFrames.add(roles[frame.function] != Role::None && !own.has(id) ? roles[frame.function] : outer);
    }
    IdVector<StackId, Role> ofStacks;
    for (const Stack& stack : dataset.profile->stacks) {
        const Role role = ofFrames[code.locations[locationOf(stack.pc)].frame];
        ofStacks.add(role == Role::None && stack.parent ? ofStacks[stack.parent] : role);
    }
    return ofStacks;
}

/// Adds the shares of `event` that go to a runtime's own work.
void addRuntimeWork(const Dataset& dataset, const Event& event, std::vector<Message>& parts)
{
    const IdVector<StackId, Role> roles = runtimeWorkOf(dataset);
    double total = 0;
    double collecting = 0;
    double compiling = 0;
    for (size_t index = 0; !roles.empty() && index < event.samples.size(); ++index) {
        const double weight = std::abs(event.samples.weight[index]);
        const Role role = roles[event.samples.stack[index]];
        total += weight;
        collecting += role == Role::GarbageCollection ? weight : 0;
        compiling += role == Role::Compiling ? weight : 0;
    }
    if (collecting > minorShare * total)
        parts.push_back(
            {PCLENS_TEXT("Garbage collection %L1 of %2"), {formatShare(collecting / total, 2), event.name}});
    if (compiling > minorShare * total)
        parts.push_back({PCLENS_TEXT("Compiler %L1 of %2"), {formatShare(compiling / total, 2), event.name}});
}

Message workedOutTimesOf(const Dataset& dataset, Progress& progress, ScanCache* cache)
{
    const Profile& profile = *dataset.profile;
    // A counter file's clock also runs on idle CPUs, and nothing tells when it did.
    if (capabilitiesOf(profile).fixedIntervals)
        return {};
    std::vector<Message> parts;
    if (profile.hasTime())
        parts.push_back({PCLENS_TEXT("Wall time %L1"), {formatValue(profile.seconds() * 1e9, "ns")}});
    const auto add = [&](const char* text, EventId event) {
        const Query query{.metrics = {rawMetric(profile, event)},
                          .scope = {.where = parsePcFilter("not process=swapper")}}; // the idle task
        parts.push_back({text, {figureOf(runQuery(dataset, query, progress, cache), totalRow, 0).valueText()}});
    };
    const EventId cpu = clockCalled(profile, {"cpu-clock", "task-clock", "cpu"});
    if (cpu)
        add(cpuTimeText(profile.events[cpu].modes), cpu);
    if (const EventId waiting = clockCalled(profile, {"off-cpu", "offcpu-time"}))
        add(PCLENS_TEXT("Waiting time %L1"), waiting);
    if (const EventId main = profile.defaultEvent ? profile.defaultEvent : EventId(0); profile.events.contains(main))
        addRuntimeWork(dataset, profile.events[cpu ? cpu : main], parts);
    return dotted(std::move(parts));
}

} // namespace

Message timesOf(const Dataset& dataset, Progress& progress, ScanCache* cache)
{
    const auto times = [&] { return workedOutTimesOf(dataset, progress, cache); };
    return cache != nullptr ? *cache->kept(SameObject{dataset.code}, 1, times) : times();
}

Message totalsOf(const Table& table)
{
    std::vector<Message> parts;
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        if (const Figure total = figureOf(table, totalRow, metric); total.value)
            parts.push_back({"%1 %L2", {table.metrics()[metric].name, total.valueText()}});
    }
    return dotted(std::move(parts));
}

Message changeText(const Change& change, const std::string& baseline)
{
    return {PCLENS_TEXT("%L1 against %2: %t3"),
            {change.change ? formatChange(*change.change, change.unit) : Figure().valueText(), baseline,
             nested(verdictText(change))}};
}

Message totalChangeOf(const Table& table)
{
    const std::optional<Change> change = changeOf(table, totalRow);
    if (!change)
        return {};
    const auto text = [&](std::optional<double> value) {
        return value ? formatValue(*value, change->unit) : Figure().valueText();
    };
    return {"%1: %L2 → %L3 · %t4",
            {table.metrics()[table.changes->metric].name, text(change->before), text(change->after),
             nested(changeText(*change, table.changes->baseline))}};
}

Plot plotOfTopRows(const Table& table, size_t metric, size_t count)
{
    const Metric& shown = table.metrics()[metric];
    Panel panel{.x = {.title = {"%1", {shown.name}}, .unit = displayUnit(shown)},
                .y = {.kind = Scale::Kind::Categories, .reversed = true, .mostLines = 3},
                .marks = {{.shape = Mark::Shape::Boxes}}};
    std::vector<RowId> rows = rowsOf(table, metric);
    rows.resize(std::min(rows.size(), count));
    for (const RowId row : rows) {
        const Figure figure = figureOf(table, row, metric);
        const auto place = static_cast<double>(panel.y.categories.size());
        const std::optional<Change> change = changeOf(table, row);
        panel.y.categories.push_back(shortLabelOf(table, row));
        panel.y.remarks.push_back(dotted({{"%L1", {figure.valueText()}},
                                          figure.share ? Message{"%L1", {figure.shareText()}} : Message(),
                                          change ? verdictText(*change) : Message()}));
        const double value = figure.value.value_or(0);
        panel.marks.front().data.push_back({.x = {std::min(0.0, value), std::max(0.0, value)},
                                            .y = {place - 0.35, place + 0.35},
                                            .error = figure.interval,
                                            .ink = Ink{.faint = figure.isThin()}});
    }
    return {.subtitles = usualSubtitles(table.dataset, table.query.scope, table.diagnostics),
            .panels = {std::move(panel)}};
}

} // namespace pclens
