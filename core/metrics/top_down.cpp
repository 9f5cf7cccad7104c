#include "core/metrics/top_down.h"

#include "core/metrics/lexer.h"
#include "core/metrics/overall.h"
#include "core/pmu/cpus.h"
#include "core/pmu/event_name.h"
#include "core/support/glob.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace pclens {
namespace {

constexpr DiagnosticKind unknownCpu{
    "unknown-cpu", Severity::Warning,
    PCLENS_TEXT("Top-down formulas for these events depend on the CPU, and the input does not name its CPU."),
    PCLENS_TEXT("Name it with --cpu. These fit: %2.")};
constexpr DiagnosticKind noEvents{"empty-set", Severity::Serious,
                                  PCLENS_TEXT("%2 has no value: the input lacks the events for it."),
                                  PCLENS_TEXT("Record the ratio set topdown.")};
constexpr const char* whyNotWhole =
    PCLENS_TEXT("The events may have been counted at different times, or be those of another CPU.");
constexpr DiagnosticKind firstLevelIsOff{"top-down-sum", Severity::Warning,
                                         PCLENS_TEXT("Level 1 of top-down does not add up: its parts come to %L2."),
                                         whyNotWhole};
constexpr DiagnosticKind secondLevelIsOff{
    "top-down-sum", Severity::Warning,
    PCLENS_TEXT("Level 2 of top-down does not add up: %2 is %L3, and its parts come to %L4."), whyNotWhole};

/// Of all slots.
constexpr double tolerance = 0.05;
constexpr std::array<std::string_view, 2> hybridKinds{"cpu_core", "cpu_atom"};

/// "_core" for "cpu_core".
std::string suffixOf(std::string_view kind)
{
    return std::string(kind.substr(std::min(kind.find('_'), kind.size())));
}

/// Finds the events of a model among those of one kind of core, or of all if `kind` is "".
class EventFinder {
public:
    /// Unless `isSure` of the CPU, it knows no codes.
    EventFinder(const Profile& profile, std::string_view kind, const pmu::Cpu& cpu, bool isSure)
        : profile_(profile), cpu_(cpu), isHybrid_(!kind.empty())
    {
        for (const EventId id : profile.events.ids()) {
            const Event& event = profile.events[id];
            if ((isHybrid_ && pmu::coreKindOf(event.name) != kind) || (!event.sampled && event.samples.size() == 0))
                continue;
            std::optional<pmu::Encoding> code;
            for (const std::string& name : {pmu::baseEventName(event.name), event.genericName}) {
                byName_.try_emplace(lowerCase(name), id);
                code = code ? code : codeOfName(name);
            }
            if (!code && isSure)
                code = isHybrid_ ? pmu::parseEncoding(pmu::baseEventName(event.name), false)
                                 : pmu::rawEncodingOf(event, cpu.arm);
            if (code && code->pmu.empty() && code->terms.empty())
                byCode_.try_emplace(code->config, id);
        }
    }

    /// See TopDownModel::Naming.
    [[nodiscard]] std::string operator()(const std::string& name) const
    {
        EventId id;
        if (const pmu::TableEvent* known = cpu_.event(name);
            known != nullptr && byCode_.contains(known->encoding.config))
            id = byCode_.at(known->encoding.config);
        else if (known == nullptr && byName_.contains(name))
            id = byName_.at(name);
        if (!id)
            return "";
        return isHybrid_ ? Glob::quoted(profile_.events[id].name) : referenceTo(profile_, id);
    }

private:
    /// Of "NAME" or "NAME,cmask=6".
    [[nodiscard]] std::optional<pmu::Encoding> codeOfName(const std::string& name) const
    {
        const size_t comma = name.find(',');
        const pmu::TableEvent* known = cpu_.event(name.substr(0, comma));
        if (known == nullptr || comma == std::string::npos)
            return known != nullptr ? std::optional(known->encoding) : std::nullopt;
        return pmu::parseEncoding(pmu::termsOf(known->encoding, cpu_.arm) + name.substr(comma), cpu_.arm);
    }

    const Profile& profile_;
    const pmu::Cpu& cpu_;
    bool isHybrid_;
    std::map<std::string, EventId> byName_;
    std::map<uint64_t, EventId> byCode_;
};

/// The slots of each part that the events allow, and all slots.
using Slots = std::map<std::string, Spelled>;

bool hasFirstLevel(const auto& parts)
{
    return std::ranges::all_of(topDownParts(), [&](const TopDownPart& part) {
        return !part.parent.empty() || part.optional || parts.contains(part.name);
    });
}

Slots slotsOf(const TopDownModel& model, const TopDownModel::Naming& naming)
{
    Slots slots;
    const std::optional<Spelled> all = model.spell(TopDownModel::allSlots, naming);
    for (const TopDownPart& part : all ? std::span(topDownParts()) : std::span<const TopDownPart>()) {
        if (std::optional<Spelled> own = model.spell(part.name, naming))
            slots.emplace(part.name, std::move(*own));
    }
    if (!slots.empty())
        slots.emplace(TopDownModel::allSlots, *all);
    return slots;
}

/// By the model of `cpu` that gives the most parts.
Slots slotsOf(const Profile& profile, std::string_view kind, const pmu::Cpu& cpu, bool isSure)
{
    const std::vector<const TopDownModel*> models = topDownModels(cpu.family);
    if (models.empty())
        return {};
    const EventFinder finder(profile, kind, cpu, isSure);
    Slots best;
    for (const TopDownModel* model : models) {
        if (Slots slots = model->onlyCounted && !profile.hasReadings() ? Slots() : slotsOf(*model, std::cref(finder));
            slots.size() > best.size())
            best = std::move(slots);
    }
    return best;
}

/// Those that have events; or "" alone.
std::vector<std::string_view> kindsIn(const Profile& profile)
{
    std::vector<std::string_view> kinds;
    std::ranges::copy_if(hybridKinds, std::back_inserter(kinds), [&](std::string_view kind) {
        return std::ranges::any_of(profile.events, [&](const Event& event) {
            return event.samples.size() > 0 && pmu::coreKindOf(event.name) == kind;
        });
    });
    return kinds.empty() ? std::vector<std::string_view>{""} : kinds;
}

/// The CPU whose formulas hold for such cores of `cpu`, which may be null.
const pmu::Cpu& coresOf(const pmu::Cpu* cpu, std::string_view kind)
{
    const pmu::Cpu* cores = cpu != nullptr && !cpu->kinds.empty() ? cpu->kind(kind) : cpu;
    return cores != nullptr ? *cores : pmu::knownCpus().front();
}

/// "" unless every kind of core has the part.
std::string shareOf(std::span<const Slots> kinds, const std::string& part)
{
    if (!std::ranges::all_of(kinds, [&](const Slots& slots) { return slots.contains(part); }))
        return "";
    const auto sumOf = [&](const std::string& term) {
        Spelled sum = kinds.front().at(term);
        for (const Slots& slots : kinds.subspan(1))
            sum = {Operator::Add, applied(Operator::Add, {sum, slots.at(term)})};
        return sum;
    };
    return applied(Operator::Divide, {sumOf(part), sumOf(TopDownModel::allSlots)});
}

Builtin builtinOf(const TopDownPart& part, const std::string& suffix, const std::string& formula)
{
    return {.name = part.name + suffix,
            .group = topDownTitle,
            .description = part.meaning,
            .expression = formula.empty() ? "\"\"" : formula,
            .available = !formula.empty(),
            .fraction = true,
            .higherIsBetter = part.higherIsBetter,
            .unit = "%"};
}

void addRatios(std::vector<Ratio>& ratios, const pmu::Cpu& cpu, std::string_view kind)
{
    const pmu::Cpu& cores = coresOf(&cpu, kind);
    const std::vector<const TopDownModel*> models = topDownModels(cores.family);
    if (models.empty() || &cores == &pmu::knownCpus().front())
        return;
    // The fractions of slots cannot be sampled. Read with another event's samples, they would blur short functions.
    const auto slotsFor = [&](bool sampling) {
        return slotsOf(*models.front(), [&](const std::string& name) -> std::string {
            const pmu::TableEvent* event = cores.event(name);
            if (event == nullptr || (sampling && pmu::isSlotFraction(event->encoding)))
                return "";
            return kind.empty() ? name : Glob::quoted(fmt::format("{}/{}/", kind, name));
        });
    };
    const std::array counted{slotsFor(false)};
    const std::array sampled{slotsFor(true)};
    for (const TopDownPart& part : topDownParts()) {
        if (const std::string formula = shareOf(counted, part.name); !formula.empty())
            ratios.push_back({.name = part.name + suffixOf(kind),
                              .formula = formula,
                              .unit = "%",
                              .meaning = part.meaning,
                              .higherIsBetter = part.higherIsBetter,
                              .cpus = {cpu.family},
                              .sampledFormula = counted == sampled ? "" : shareOf(sampled, part.name),
                              .divisible = true});
    }
}

std::string percent(double share)
{
    return fmt::format("{:.0f}%", 100 * share);
}

} // namespace

std::vector<Builtin> fitTopDown(const Profile& profile)
{
    const pmu::Cpu* cpu = pmu::cpuWithId(profile.info.cpuId);
    const std::vector<std::string_view> kinds = kindsIn(profile);
    std::vector<Slots> slots(kinds.size());
    for (size_t kind = 0; kind < kinds.size() && profile.events.size() > 1; ++kind)
        slots[kind] = slotsOf(profile, kinds[kind], coresOf(cpu, kinds[kind]), cpu != nullptr);

    std::vector<Builtin> builtins;
    for (const TopDownPart& part : topDownParts())
        builtins.push_back(builtinOf(part, "", shareOf(slots, part.name)));
    for (size_t kind = 0; kind < kinds.size() && kinds.size() > 1; ++kind) {
        for (const TopDownPart& part : topDownParts()) {
            if (const std::string formula = shareOf(std::span(slots).subspan(kind, 1), part.name); !formula.empty())
                builtins.push_back(builtinOf(part, suffixOf(kinds[kind]), formula));
        }
    }
    return builtins;
}

std::vector<Ratio> topDownRatios(const pmu::Cpu& cpu)
{
    std::vector<Ratio> ratios;
    if (cpu.kinds.empty())
        addRatios(ratios, cpu, "");
    for (const std::string_view kind : hybridKinds) {
        if (cpu.kind(kind) != nullptr)
            addRatios(ratios, cpu, kind);
    }
    return ratios;
}

std::vector<Metric> topDownMetrics(const Catalog& catalog)
{
    std::vector<Metric> metrics;
    std::set<std::string> names;
    for (const TopDownPart& part : topDownParts()) {
        const auto builtin = std::ranges::find(catalog.builtins(), part.name, &Builtin::name);
        if (!builtin->available && std::ranges::count(catalog.definitions(), part.name, &MetricDefinition::name) == 0)
            continue;
        try {
            if (Metric metric = catalog.metric(*catalog.find(part.name)); metric.hasValue() && !metric.additive) {
                metric.fraction = true;
                metrics.push_back(std::move(metric));
                names.insert(part.name);
            }
        } catch (const SyntaxError&) {
            continue; // the list of metrics shows the mistake
        }
    }
    return hasFirstLevel(names) ? metrics : std::vector<Metric>();
}

std::optional<Diagnostic> askForCpu(const Profile& profile)
{
    constexpr size_t fewestEvents = 4;
    if (profile.events.size() < fewestEvents || pmu::cpuWithId(profile.info.cpuId) != nullptr)
        return std::nullopt;
    std::set<std::string> fitting;
    bool isServed = true;
    for (const std::string_view kind : kindsIn(profile)) {
        const Slots anyway = slotsOf(profile, kind, pmu::knownCpus().front(), false);
        isServed = isServed && hasFirstLevel(anyway);
        for (const pmu::Cpu& cpu : pmu::knownCpus()) {
            if (cpu.name != cpu.family || cpu.kinds.empty() != kind.empty())
                continue;
            const Slots slots = slotsOf(profile, kind, coresOf(&cpu, kind), false);
            // Only Ice Lake corrects the back end's share.
            if (hasFirstLevel(slots) &&
                (slots.size() > anyway.size() || slots.at("backend_bound") != anyway.at("backend_bound")))
                fitting.insert(cpu.name);
        }
    }
    if (fitting.empty())
        return std::nullopt;
    return Diagnostic{unknownCpu.id,     isServed ? Severity::Note : unknownCpu.severity, unknownCpu.text,
                      unknownCpu.remedy, {join({fitting.begin(), fitting.end()}, ", ")},  1};
}

Diagnostic whyNoTopDown(const Profile& profile, const std::string& what)
{
    Diagnostic cause = askForCpu(profile).value_or(
        Diagnostic{noEvents.id, noEvents.severity, noEvents.text, noEvents.remedy, {what}, 1});
    cause.id = noEvents.id;
    cause.severity = noEvents.severity;
    return cause;
}

Diagnostics checkLevels(const std::map<std::string, double>& values)
{
    Diagnostics diagnostics;
    const auto check = [&](const std::string& parent, double whole) {
        double sum = 0;
        bool isWhole = true;
        for (const TopDownPart& part : topDownParts()) {
            const auto value = values.find(part.name);
            if (part.parent != parent)
                continue;
            isWhole = isWhole && (value != values.end() || part.optional);
            sum += value != values.end() ? std::max(value->second, 0.0) : 0;
        }
        if (sum <= whole + tolerance && (!isWhole || sum >= whole - tolerance))
            return;
        if (parent.empty())
            diagnostics.add(firstLevelIsOff, {percent(sum)});
        else
            diagnostics.add(secondLevelIsOff, {parent, percent(whole), percent(sum)});
    };
    check("", 1);
    for (const TopDownPart& part : topDownParts()) {
        if (part.parent.empty() && !part.optional && values.contains(part.name))
            check(part.name, std::max(values.at(part.name), 0.0));
    }
    return diagnostics;
}

Diagnostics topDownCaveats(const Profile& profile)
{
    OverallValues overall(profile);
    std::map<std::string, double> values;
    for (const Builtin& builtin : fitTopDown(profile)) {
        if (!builtin.available)
            continue;
        if (const double value = overall.of(pclens::bind(profile, builtin.name, parseExpression(builtin.expression)));
            !std::isnan(value))
            values[builtin.name] = value;
    }
    Diagnostics caveats = checkLevels(values);
    if (std::optional<Diagnostic> question = askForCpu(profile))
        caveats.add(std::move(*question));
    return caveats;
}

} // namespace pclens
