#pragma once

#include "core/formats/perf/address_space.h"

namespace pclens::perf {

/// Which thread and process had which ids at each moment. Only those that find() is asked for enter the profile.
///
/// Exit records play no part: samples still come from a task after its exit, and the next owner of its id has a fork.
class Tasks {
public:
    struct Found {
        ThreadId thread{};
        SpaceId space{};
        Validity validity{};
    };

    explicit Tasks(AddressSpaces& spaces) : spaces_(spaces) {}

    // These three are called in the order of moments, and before any find().
    void add(const Comm& comm, Moment moment);
    void add(const Fork& fork, Moment moment);
    /// The address space that a task has now.
    SpaceId spaceOf(TaskId id, Moment moment);

    /// A task that no record has named is made up, and belongs to the process that had its pid.
    Found find(TaskId id, Moment moment, Profile& profile);

private:
    using ProgramIndex = Id<struct ProgramTag>;
    using TaskIndex = Id<struct TaskTag>;

    struct Program {
        int32_t pid = -1;
        std::string name{};
        SpaceId space{};
        ProcessId published{};
    };

    struct Task {
        int32_t tid = -1;
        std::string name{};
        ProgramIndex program{};
        ThreadId published{};
    };

    /// The owners of one id, each from a moment on.
    template <class Index>
    using History = std::vector<std::pair<Moment, Index>>;

    ProgramIndex startProgram(int32_t pid, std::string name, SpaceId space, Moment moment);
    TaskIndex startTask(int32_t tid, std::string name, ProgramIndex program, Moment moment);
    ProgramIndex currentProgram(int32_t pid);
    TaskIndex currentTask(TaskId id, Moment moment);
    TaskIndex unnamedTask(TaskId id, Moment moment, Validity& validity);
    [[nodiscard]] bool belongsTo(TaskIndex task, int32_t pid) const;
    ThreadId publish(TaskIndex index, Profile& profile);

    AddressSpaces& spaces_;
    IdVector<ProgramIndex, Program> programs_;
    IdVector<TaskIndex, Task> tasks_;
    FlatMap<int32_t, History<ProgramIndex>> byPid_;
    FlatMap<int32_t, History<TaskIndex>> byTid_;
    FlatMap<std::tuple<ProgramIndex, int32_t>, TaskIndex> unnamed_;
};

} // namespace pclens::perf
