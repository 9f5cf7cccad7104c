#include "core/formats/perf/tasks.h"

#include <algorithm>

namespace pclens::perf {
namespace {

/// The owner at `moment`, or none. Narrows `validity` to the moments with the same answer.
template <class Index>
Index ownerAt(const FlatMap<int32_t, std::vector<std::pair<Moment, Index>>>& owners, int32_t id, Moment moment,
              Validity& validity)
{
    const auto known = owners.find(id);
    if (known == owners.end())
        return {};
    const auto& history = known->second;
    const auto next = std::ranges::upper_bound(history, moment, {}, &std::pair<Moment, Index>::first);
    if (next != history.end())
        validity.last = std::min(validity.last, next->first - 1);
    if (next == history.begin())
        return {};
    validity.first = std::max(validity.first, std::prev(next)->first);
    return std::prev(next)->second;
}

std::string shownName(const std::string& name, int32_t id)
{
    if (!name.empty())
        return name;
    return std::string(id == 0 ? "swapper" : unknownName);
}

} // namespace

Tasks::ProgramIndex Tasks::startProgram(int32_t pid, std::string name, SpaceId space, Moment moment)
{
    const ProgramIndex program = programs_.add({pid, std::move(name), space});
    byPid_[pid].emplace_back(moment, program);
    return program;
}

Tasks::TaskIndex Tasks::startTask(int32_t tid, std::string name, ProgramIndex program, Moment moment)
{
    const TaskIndex task = tasks_.add({tid, std::move(name), program});
    byTid_[tid].emplace_back(moment, task);
    return task;
}

Tasks::ProgramIndex Tasks::currentProgram(int32_t pid)
{
    const Owners<ProgramIndex>& history = byPid_[pid];
    return history.empty() ? startProgram(pid, "", spaces_.create(), 0) : history.back().second;
}

bool Tasks::belongsTo(TaskIndex task, int32_t pid) const
{
    return pid == -1 || programs_[tasks_[task].program].pid == pid;
}

Tasks::TaskIndex Tasks::currentTask(TaskId id, Moment moment)
{
    const Owners<TaskIndex>& history = byTid_[id.tid];
    if (!history.empty() && belongsTo(history.back().second, id.pid))
        return history.back().second;
    // Without a fork, the first owner of an id has had it all along.
    const Moment from = history.empty() ? 0 : moment;
    return startTask(id.tid, "", currentProgram(id.pid), from);
}

void Tasks::add(const Comm& comm, Moment moment)
{
    const TaskIndex task = currentTask(comm.task, moment);
    const ProgramIndex program = tasks_[task].program;
    if (comm.exec) {
        // The old mappings stay until new ones hide them: the kernel's samples during the exec still have the old
        // program's user stack.
        const ProgramIndex next = startProgram(comm.task.pid, comm.name, programs_[program].space, moment);
        startTask(comm.task.tid, comm.name, next, moment);
        return;
    }
    tasks_[task].name = comm.name;
    if (comm.task.tid == comm.task.pid || programs_[program].name.empty())
        programs_[program].name = comm.name;
}

void Tasks::add(const Fork& fork, Moment moment)
{
    const Task parent = tasks_[currentTask(fork.parent, moment)];
    if (fork.child.pid != fork.child.tid || fork.child.pid == fork.parent.pid) {
        startTask(fork.child.tid, parent.name, currentProgram(fork.child.pid), moment);
        return;
    }
    const SpaceId space = fork.synthesised ? spaces_.create() : spaces_.fork(programs_[parent.program].space);
    startTask(fork.child.tid, parent.name, startProgram(fork.child.pid, parent.name, space, moment), moment);
}

SpaceId Tasks::spaceOf(TaskId id, Moment moment)
{
    return programs_[tasks_[currentTask(id, moment)].program].space;
}

Tasks::Found Tasks::find(TaskId id, Moment moment) const
{
    Validity validity;
    TaskIndex task = ownerAt(byTid_, id.tid, moment, validity);
    if (task && !belongsTo(task, id.pid))
        task = {};
    const ProgramIndex program = task ? tasks_[task].program : ownerAt(byPid_, id.pid, moment, validity);
    if (!program)
        return {{program, id.pid, task, id.tid}, {}, validity};
    return {{program, programs_[program].pid, task, id.tid}, programs_[program].space, validity};
}

Process Tasks::process(const Identity& identity) const
{
    const auto [program, pid, task, tid] = identity;
    return {pid, shownName(program ? programs_[program].name : "", pid)};
}

Thread Tasks::thread(const Identity& identity, ProcessId process) const
{
    const auto [program, pid, task, tid] = identity;
    return {tid, shownName(task ? tasks_[task].name : "", tid), process};
}

} // namespace pclens::perf
