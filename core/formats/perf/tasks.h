#pragma once

#include "core/formats/perf/address_space.h"

namespace pclens::perf {

/// Which thread and process had which ids at each moment.
///
/// Exit records play no part: samples still come from a task after its exit, and the next owner of its id has a fork.
class Tasks {
public:
    using ProgramIndex = Id<struct ProgramTag>;
    using TaskIndex = Id<struct TaskTag>;
    /// Tells threads apart: the program and its pid, the task and its tid. What no record has named has only its id.
    using Identity = std::tuple<ProgramIndex, int32_t, TaskIndex, int32_t>;

    struct Found {
        Identity identity{};
        SpaceId space{}; ///< None if the program is unknown.
        Validity validity{};
    };

    explicit Tasks(AddressSpaces& spaces) : spaces_(spaces) {}

    // These three are called in the order of moments, and before any find().
    void add(const Comm& comm, Moment moment);
    void add(const Fork& fork, Moment moment);
    /// The address space that a task has now.
    SpaceId spaceOf(TaskId id, Moment moment);

    /// A task that no record has named belongs to the process that had its pid.
    [[nodiscard]] Found find(TaskId id, Moment moment) const;
    [[nodiscard]] Process process(const Identity& identity) const;
    [[nodiscard]] Thread thread(const Identity& identity, ProcessId process) const;

private:
    struct Program {
        int32_t pid = -1;
        std::string name{};
        SpaceId space{};
    };

    struct Task {
        int32_t tid = -1;
        std::string name{};
        ProgramIndex program{};
    };

    /// The owners of one id, each from a moment on.
    template <class Index>
    using Owners = std::vector<std::pair<Moment, Index>>;

    ProgramIndex startProgram(int32_t pid, std::string name, SpaceId space, Moment moment);
    TaskIndex startTask(int32_t tid, std::string name, ProgramIndex program, Moment moment);
    ProgramIndex currentProgram(int32_t pid);
    TaskIndex currentTask(TaskId id, Moment moment);
    [[nodiscard]] bool belongsTo(TaskIndex task, int32_t pid) const;

    AddressSpaces& spaces_;
    IdVector<ProgramIndex, Program> programs_;
    IdVector<TaskIndex, Task> tasks_;
    FlatMap<int32_t, Owners<ProgramIndex>> byPid_;
    FlatMap<int32_t, Owners<TaskIndex>> byTid_;
};

} // namespace pclens::perf
