// A fork gives the child the mappings and the name that its parent had then. An exec starts a new process and thread,
// and a reused id is a new thread. A sample has the name that its thread had at its time, and a process its main
// thread's.

#include "core/formats/perf/tasks.h"

#include <algorithm>

namespace pclens::perf {
namespace {

/// The one whose turn it is at `moment`, or none. Narrows `validity` to the moments with the same answer.
template <class Index>
Index entryAt(const std::vector<std::pair<Moment, Index>>& history, Moment moment, Validity& validity)
{
    const auto next = std::ranges::upper_bound(history, moment, {}, &std::pair<Moment, Index>::first);
    if (next != history.end())
        validity.last = std::min(validity.last, next->first - 1);
    if (next == history.begin())
        return {};
    validity.first = std::max(validity.first, std::prev(next)->first);
    return std::prev(next)->second;
}

template <class Index>
Index ownerAt(const FlatMap<int32_t, std::vector<std::pair<Moment, Index>>>& owners, int32_t id, Moment moment,
              Validity& validity)
{
    const auto known = owners.find(id);
    return known == owners.end() ? Index() : entryAt(known->second, moment, validity);
}

/// As in perf, the first name that is known also holds for the time before it.
void giveName(std::vector<std::pair<Moment, Tasks::NameIndex>>& names, Tasks::NameIndex name, Moment moment)
{
    if (name && (names.empty() || names.back().second != name))
        names.emplace_back(names.empty() ? 0 : moment, name);
}

} // namespace

Tasks::ProgramIndex Tasks::startProgram(Program program, NameIndex name, Moment moment)
{
    giveName(program.names, name, moment);
    Succession<ProgramIndex>& owners = byPid_[program.pid];
    return owners.emplace_back(moment, programs_.add(std::move(program))).second;
}

Tasks::TaskIndex Tasks::startTask(Task task, NameIndex name, Moment moment)
{
    giveName(task.names, name, moment);
    Succession<TaskIndex>& owners = byTid_[task.tid];
    return owners.emplace_back(moment, tasks_.add(std::move(task))).second;
}

Tasks::ProgramIndex Tasks::currentProgram(int32_t pid)
{
    const Succession<ProgramIndex>& history = byPid_[pid];
    return history.empty() ? startProgram({pid, spaces_.create()}, {}, 0) : history.back().second;
}

bool Tasks::belongsTo(TaskIndex task, int32_t pid) const
{
    return pid == -1 || programs_[tasks_[task].program].pid == pid;
}

Tasks::TaskIndex Tasks::currentTask(TaskId id, Moment moment)
{
    const Succession<TaskIndex>& history = byTid_[id.tid];
    if (!history.empty() && belongsTo(history.back().second, id.pid))
        return history.back().second;
    // Without a fork, the first owner of an id has had it all along.
    const Moment from = history.empty() ? 0 : moment;
    return startTask({id.tid, currentProgram(id.pid)}, {}, from);
}

Tasks::NameIndex Tasks::intern(const std::string& name)
{
    NameIndex& index = nameIndices_[name];
    if (!index)
        index = names_.add(name);
    return index;
}

void Tasks::add(const Comm& comm, Moment moment)
{
    const TaskIndex task = currentTask(comm.task, moment);
    Program& program = programs_[tasks_[task].program];
    const NameIndex name = intern(comm.name);
    if (comm.exec) {
        // The old mappings stay until new ones hide them: the kernel's samples during the exec still have the old
        // program's user stack.
        startTask({comm.task.tid, startProgram({comm.task.pid, program.space}, name, moment)}, name, moment);
        return;
    }
    giveName(tasks_[task].names, name, moment);
    if (comm.task.tid == comm.task.pid)
        giveName(program.names, name, moment);
    else if (!program.standIn)
        program.standIn = name;
}

void Tasks::add(const Fork& fork, Moment moment)
{
    const Task& parent = tasks_[currentTask(fork.parent, moment)];
    const NameIndex name = parent.names.empty() ? NameIndex() : parent.names.back().second;
    if (fork.child.pid != fork.child.tid || fork.child.pid == fork.parent.pid) {
        startTask({fork.child.tid, currentProgram(fork.child.pid)}, name, moment);
        return;
    }
    const Program& old = programs_[parent.program];
    const Program program = fork.synthesised ? Program{fork.child.pid, spaces_.create()}
                                             : Program{fork.child.pid, spaces_.fork(old.space), old.narrow};
    startTask({fork.child.tid, startProgram(program, name, moment)}, name, moment);
}

Tasks::Found Tasks::find(TaskId id, Moment moment) const
{
    Validity validity;
    TaskIndex task = ownerAt(byTid_, id.tid, moment, validity);
    if (task && !belongsTo(task, id.pid))
        task = {};
    const ProgramIndex index = task ? tasks_[task].program : ownerAt(byPid_, id.pid, moment, validity);
    if (!index)
        return {{index, id.pid, {}, task, id.tid, {}}, {}, validity};
    const Program& program = programs_[index];
    const NameIndex programName = program.names.empty() ? program.standIn : entryAt(program.names, moment, validity);
    const NameIndex taskName = task ? entryAt(tasks_[task].names, moment, validity) : NameIndex();
    return {{index, program.pid, programName, task, id.tid, taskName}, program.space, validity};
}

bool Tasks::isSameTask(TaskId id, Moment first, Moment second) const
{
    const auto ownerOf = [&](Moment moment) {
        const Identity identity = find(id, moment).identity;
        return std::pair(std::get<ProgramIndex>(identity), std::get<TaskIndex>(identity));
    };
    return ownerOf(first) == ownerOf(second);
}

bool Tasks::isNarrow(TaskId id, Moment moment) const
{
    const auto program = std::get<ProgramIndex>(find(id, moment).identity);
    return program && programs_[program].narrow;
}

std::string Tasks::shown(NameIndex name, int32_t id) const
{
    if (name && !names_[name].empty())
        return names_[name];
    return std::string(id == 0 ? "swapper" : unknownName);
}

Process Tasks::process(const Identity& identity) const
{
    const auto [program, pid, programName, task, tid, taskName] = identity;
    return {pid, shown(programName, pid)};
}

Thread Tasks::thread(const Identity& identity, ProcessId process) const
{
    const auto [program, pid, programName, task, tid, taskName] = identity;
    return {tid, shown(taskName, tid), process};
}

} // namespace pclens::perf
