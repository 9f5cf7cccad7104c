#include "core/metrics/builtins.h"

#include "core/metrics/metric.h"
#include "core/metrics/top_down.h"
#include "core/metrics/usual_event.h"
#include "core/model/capabilities.h"
#include "core/model/hardware.h"
#include "core/support/glob.h"

#include <nlohmann/json.hpp>

namespace pclens {

extern const char* const builtinMetricsJson;

namespace {

bool anySamples(const Profile& profile, const MetricSet& set)
{
    return std::ranges::any_of(set, [&](EventId id) { return profile.events[id].samples.size() > 0; });
}

/// What "$cost" stands for: the first of `preferred` that was sampled, or else the usual event.
std::string costEvent(const Profile& profile, const std::vector<std::string>& preferred)
{
    for (const std::string& name : preferred) {
        if (anySamples(profile, select(profile, name)))
            return name;
    }
    const EventId usual = usualEvent(profile);
    return usual ? referenceTo(profile, usual) : preferred.front();
}

/// A formula that scales a time is only right for one unit, and perf stat counts its clocks in another than perf
/// record.
bool unitsFit(const Profile& profile, const Metric& metric, const std::string& assumed)
{
    return assumed.empty() || std::ranges::all_of(metric.events(), [&](EventId id) {
               return profile.events[id].unit.empty() || profile.events[id].unit == assumed;
           });
}

/// Whether it asks for instruction classes that the input cannot have, whichever binaries are found.
bool lacksInstructions(const Profile& profile, const Metric& metric)
{
    std::vector<Term> terms;
    metric.collectTerms(terms);
    return std::ranges::count(terms, Key::Class, &Term::kind) > 0 &&
           (!capabilitiesOf(profile).code ||
            std::ranges::all_of(profile.pcs, [](const Pc& pc) { return pc.address == noAddress; }));
}

std::string withCost(std::string formula, const std::string& cost)
{
    constexpr std::string_view mark = "$cost";
    for (size_t at = formula.find(mark); at != std::string::npos; at = formula.find(mark, at + cost.size()))
        formula.replace(at, mark.size(), cost);
    return formula;
}

/// A ratio of a name that is taken steps in where the other has no value, or if it `prevails`.
void merge(std::vector<Builtin>& builtins, std::vector<Builtin> ratios, bool prevails)
{
    for (Builtin& ratio : ratios) {
        const auto other = std::ranges::find(builtins, ratio.name, &Builtin::name);
        if (other == builtins.end()) {
            builtins.push_back(std::move(ratio));
        } else if (prevails || !other->available) {
            ratio.group = other->group;
            *other = std::move(ratio);
        }
    }
}

} // namespace

std::vector<Builtin> builtinsFor(const Profile& profile)
{
    static const nlohmann::json data = nlohmann::json::parse(builtinMetricsJson);
    const std::string cost = costEvent(profile, data.at("cost").get<std::vector<std::string>>());

    std::vector<Builtin> builtins;
    for (const nlohmann::json& group : data.at("groups")) {
        for (const nlohmann::json& entry : group.at("metrics")) {
            const auto formulas = entry.at("formulas").get<std::vector<std::string>>();
            const auto fits = std::ranges::find_if(formulas, [&](const std::string& formula) {
                const Metric metric = bind(profile, "", parseExpression(withCost(formula, cost)));
                return metric.hasValue() && !lacksInstructions(profile, metric) &&
                       unitsFit(profile, metric, entry.value("assumes_unit", ""));
            });
            const bool available = fits != formulas.end();
            builtins.push_back({entry.at("name"), group.at("title"), entry.at("description"),
                                withCost(available ? *fits : formulas.front(), cost), available,
                                entry.value("percent", false), entry.value("better", "lower") == "higher"});
            builtins.back().unit = entry.value("unit", builtins.back().fraction ? "%" : "");
            if (entry.contains("warning"))
                builtins.back().warningLevel = entry.at("warning").get<double>();
        }
    }
    FittedRatios ratios = fitRatios(profile);
    merge(builtins, std::move(ratios.builtin), false);
    merge(builtins, fitTopDown(profile), false);
    merge(builtins, std::move(ratios.own), true);
    // What a processor does not record in its branch stacks has no value, and is no mistake to ask for.
    for (const std::string_view name : {mispredictedBranchesName, blockCyclesName}) {
        if (computedEvent(profile, takenBranchesName) && !computedEvent(profile, name))
            builtins.push_back({std::string(name), "", "", Glob::quoted(name)});
    }
    return builtins;
}

} // namespace pclens
