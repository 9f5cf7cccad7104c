#include "core/metrics/core_kinds.h"

#include "core/pmu/event_name.h"

#include <algorithm>

namespace pclens {
namespace {

using Kinds = std::set<std::string>;

/// A full name or a glob says itself which kinds it means.
bool meansAnyKind(const std::string& filter)
{
    return filter.find_first_of("/*?|[") == std::string::npos;
}

bool setsEventsAgainstOthers(const Expression& expression)
{
    return expression.op == Operator::Divide || expression.op == Operator::Subtract ||
           std::ranges::any_of(expression.operands, setsEventsAgainstOthers);
}

void collectKinds(const Profile& profile, const Expression& expression, std::set<Kinds>& all)
{
    for (const Expression& operand : expression.operands)
        collectKinds(profile, operand, all);
    if (expression.op != Operator::Set || !meansAnyKind(expression.text))
        return;
    Kinds kinds;
    for (const EventId id : select(profile, expression.text))
        kinds.emplace(pmu::coreKindOf(profile.events[id].name));
    if (!kinds.empty() && !kinds.contains(""))
        all.insert(std::move(kinds));
}

} // namespace

SharedCoreKinds::SharedCoreKinds(const Profile& profile, const Expression& formula) : profile_(profile)
{
    if (std::ranges::all_of(profile.events, [](const Event& event) { return pmu::coreKindOf(event.name).empty(); }) ||
        !setsEventsAgainstOthers(formula))
        return;
    std::set<Kinds> all;
    collectKinds(profile, formula, all);
    if (all.size() < 2)
        return;
    kept_ = *all.begin();
    for (const Kinds& kinds : all)
        std::erase_if(kept_, [&](const std::string& kind) { return !kinds.contains(kind); });
}

MetricSet SharedCoreKinds::select(const std::string& filter) const
{
    MetricSet set = pclens::select(profile_, filter);
    if (!kept_.empty() && meansAnyKind(filter)) {
        std::erase_if(set, [&](EventId id) {
            const std::string kind(pmu::coreKindOf(profile_.events[id].name));
            return !kind.empty() && !kept_.contains(kind);
        });
    }
    return set;
}

} // namespace pclens
