#include "core/formats/perf/profile_ids.h"

namespace pclens::perf {

ThreadId ProfileIds::thread(const Tasks::Identity& identity)
{
    ThreadId& thread = threads_[identity];
    if (thread)
        return thread;
    Profile& profile = builder_.profile();
    ProcessId& process = processes_[{std::get<0>(identity), std::get<1>(identity), std::get<2>(identity)}];
    if (!process)
        process = profile.processes.add(history_.tasks().process(identity));
    return thread = profile.threads.add(history_.tasks().thread(identity, process));
}

PcId ProfileIds::pc(Pc pc)
{
    ModuleId& module = modules_[pc.module];
    if (!module)
        module = builder_.module(history_.modules()[pc.module]);
    pc.module = module;
    return builder_.pc(pc);
}

StackId ProfileIds::unknownStack()
{
    const PcId unknown = pc({.module = history_.modules().unknown()});
    return stacks_.intern({}, unknown, StackTable::hash(0, unknown));
}

} // namespace pclens::perf
