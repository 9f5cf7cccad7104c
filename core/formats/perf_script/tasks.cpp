#include "core/formats/perf_script/tasks.h"

namespace pclens::perf_script {

/// A process has the name of its main thread, whose first name also holds for the time before it.
void TaskCollector::noteMainThread(Current& current, const std::string& name, int32_t pid)
{
    ProcessId& process = processes_[{pid, name}];
    if (!process)
        process = current.namedBy ? profile_.processes.add({pid}) : current.process;
    profile_.processes[process].name = name;
    current.process = process;
}

ThreadId TaskCollector::threadOf(const SampleLine& line)
{
    const TaskIndex task =
        tasks_.get(line.task, [&] { return names_.add(std::string(line.comm.empty() ? unknownName : line.comm)); });
    Current& current = byPid_[line.pid];
    if (!current.process)
        current.process = profile_.processes.add({line.pid, line.pid == -1 ? std::string(unknownName) : names_[task]});
    if (line.pid != -1 && line.pid == line.tid && current.namedBy != task) {
        noteMainThread(current, names_[task], line.pid);
        current.namedBy = task;
    }
    ThreadId& thread = threads_[{task, current.process}];
    if (!thread)
        thread = profile_.threads.add({line.tid, names_[task], current.process});
    return thread;
}

} // namespace pclens::perf_script
