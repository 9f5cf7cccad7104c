#include "core/model/function_roles.h"
#include "core/query/pruning.h"

#include "core/query/run_query.h"

namespace pclens {
namespace {

bool isOneOf(std::initializer_list<Role> roles, const Function& function)
{
    return std::ranges::any_of(roles, [&](Role role) { return hasRole(function.name, role); });
}

MetricSet waits(const Profile& profile)
{
    return select(profile, "off-cpu");
}

MetricSet bytes(const Profile& profile)
{
    return select(profile, "io-bytes");
}

MetricSet clocks(const Profile& profile)
{
    return select(profile, "cpu-clock|task-clock");
}

/// Events with a sample for each call, in the called function itself.
MetricSet callCounters(const Profile& profile)
{
    MetricSet set = select(profile, "io-calls|probe*:*|syscalls:sys_enter_*");
    std::erase_if(set, [&](EventId id) { return profile.events[id].name.ends_with("__return"); });
    return set;
}

} // namespace

bool canApply(const Profile& profile, PruneRule rule)
{
    if (rule == PruneRule::IdleCall)
        return profile.hasCallers() && (!waits(profile).empty() || !bytes(profile).empty());
    return rule != PruneRule::ShortCall || (!clocks(profile).empty() && !callCounters(profile).empty());
}

IdVector<FunctionId, PruneRule> rulesFor(const Dataset& dataset, const Query& query, Progress& progress,
                                         ScanCache& cache)
{
    const Profile& profile = *dataset.profile;
    const Pruning& pruning = query.pruning;
    const bool idleCalls = pruning.idleCalls && canApply(profile, PruneRule::IdleCall);
    const bool shortCalls = pruning.callFloor > 0 && canApply(profile, PruneRule::ShortCall);
    if (!pruning.threadSetUp && !idleCalls && !shortCalls)
        return {};

    const Table table =
        runQuery(dataset, {rawMetrics(profile), query.scope, {Key::Function}, Shape::Inclusive}, progress, &cache);
    const MetricSet waiting = waits(profile);
    const MetricSet moving = bytes(profile);
    const MetricSet timing = clocks(profile);
    const MetricSet counting = callCounters(profile);
    IdVector<FunctionId, PruneRule> rules(dataset.code->functions.size(), PruneRule::Small);
    for (const RowId row : table.topRows()) {
        const auto largest = [&](const MetricSet& events, Cost cost) {
            double value = 0;
            for (const EventId event : events)
                value = std::max(value, table.value(row, event.index(), cost).value_or(0));
            return value;
        };
        const FunctionId id = dataset.code->frames[table.rows[row].site.frame].function;
        const Function& function = dataset.code->functions[id];
        const double waited = largest(waiting, Cost::Inclusive);
        const double calls = largest(counting, Cost::Self);
        const auto isIdle = [&] {
            return waited == 0 &&
                   ((!waiting.empty() && isOneOf({Role::Lock, Role::Spin, Role::Condition, Role::Barrier}, function)) ||
                    (!moving.empty() && largest(moving, Cost::Inclusive) == 0 && isOneOf({Role::ReadWrite}, function)));
        };
        if (pruning.threadSetUp && isOneOf({Role::ThreadSetUp}, function))
            rules[id] = PruneRule::ThreadSetUp;
        else if (idleCalls && isIdle())
            rules[id] = PruneRule::IdleCall;
        else if (shortCalls && largest(timing, Cost::Inclusive) + waited < calls * pruning.callFloor)
            rules[id] = PruneRule::ShortCall;
    }
    return rules;
}

} // namespace pclens
