#include "core/query/pruning.h"

#include "core/query/run_query.h"

namespace pclens {
namespace {

// Each is matched without the prefixes that glibc puts before its own names.
constexpr std::string_view threadSetUp =
    "pthread_create*|pthread_join*|pthread_clockjoin*|pthread_detach*|pthread_attr_*|start_thread|create_thread|"
    "allocate_stack|clone|clone3|clone_internal|thrd_create|thrd_join|std::thread::*|std::jthread::*|"
    "pthread_barrier_init|pthread_barrier_destroy|pthread_mutex_init|pthread_cond_init|sem_init|mq_open|mq_close|"
    "msgget|"
    "gomp_team_start|gomp_barrier_init|std::barrier<*>::barrier";
constexpr std::string_view locks =
    "pthread_mutex_*lock|pthread_rwlock_*lock|pthread_spin_*lock|pthread_cond_*wait*|pthread_barrier_wait|sem_*wait*|"
    "mtx_*lock|lll_lock_wait*|std::mutex::*lock|std::shared_mutex::*lock*|flock|lockf";
constexpr std::string_view inputOutput =
    "read|write|pread*|pwrite*|readv|writev|send|sendto|sendmsg|recv|recvfrom|recvmsg|"
    "read_nocancel|write_nocancel|fread*|fwrite*|fflush*";

bool isOneOf(const Glob& names, Function function)
{
    for (const std::string_view prefix : {"__GI_", "__", "_", "libc_", "new_", "IO_"}) {
        if (function.name.starts_with(prefix))
            function.name.erase(0, prefix.size());
    }
    function.name.erase(std::min(function.name.find('@'), function.name.size()));
    return matches(names, function);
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
    const Glob setUpNames(threadSetUp);
    const Glob lockNames(locks);
    const Glob ioNames(inputOutput);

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
                   ((!waiting.empty() && isOneOf(lockNames, function)) ||
                    (!moving.empty() && largest(moving, Cost::Inclusive) == 0 && isOneOf(ioNames, function)));
        };
        if (pruning.threadSetUp && isOneOf(setUpNames, function))
            rules[id] = PruneRule::ThreadSetUp;
        else if (idleCalls && isIdle())
            rules[id] = PruneRule::IdleCall;
        else if (shortCalls && largest(timing, Cost::Inclusive) + waited < calls * pruning.callFloor)
            rules[id] = PruneRule::ShortCall;
    }
    return rules;
}

} // namespace pclens
