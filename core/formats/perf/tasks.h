#pragma once

#include "core/formats/perf/address_space.h"

#include <map>

namespace pclens::perf {

/// Which thread and process had which ids and names at each moment.
///
/// Exit records play no part: samples still come from a task after its exit, and the next owner of its id has a fork.
class Tasks {
public:
    using ProgramIndex = Id<struct ProgramTag>;
    using TaskIndex = Id<struct TaskTag>;
    using NameIndex = Id<struct NameTag>;
    /// Tells the profile's threads apart: the program with its pid and name, and the task with its tid and name.
    /// What no record has named has only its id.
    using Identity = std::tuple<ProgramIndex, int32_t, NameIndex, TaskIndex, int32_t, NameIndex>;

    struct Found {
        Identity identity{};
        SpaceId space{}; ///< None if the program is unknown.
        Validity validity{};
    };

    explicit Tasks(AddressSpaces& spaces) : spaces_(spaces) {}

    // These are called in the order of moments, and before any find().
    void add(const Comm& comm, Moment moment);
    void add(const Fork& fork, Moment moment);
    /// The program that a task runs now.
    ProgramIndex programOf(TaskId id, Moment moment) { return tasks_[currentTask(id, moment)].program; }
    [[nodiscard]] SpaceId spaceOf(ProgramIndex program) const { return programs_[program].space; }
    void setNarrow(ProgramIndex program, bool narrow) { programs_[program].narrow = narrow; }

    /// A task that no record has named belongs to the process that had its pid.
    [[nodiscard]] Found find(TaskId id, Moment moment) const;
    /// Whether an id stands for one thread of one program at both moments, whatever it is called.
    [[nodiscard]] bool isSameTask(TaskId id, Moment first, Moment second) const;
    /// Whether the task is known to run 32-bit code.
    [[nodiscard]] bool isNarrow(TaskId id, Moment moment) const;
    [[nodiscard]] Process process(const Identity& identity) const;
    [[nodiscard]] Thread thread(const Identity& identity, ProcessId process) const;

private:
    /// The owners of one id, or the names of one owner, each from a moment on.
    template <class Index>
    using Succession = std::vector<std::pair<Moment, Index>>;

    struct Program {
        int32_t pid = -1;
        SpaceId space{};
        bool narrow = false;
        Succession<NameIndex> names{};
        NameIndex standIn{}; ///< The name of another thread, in case the main one has none.
    };

    struct Task {
        int32_t tid = -1;
        ProgramIndex program{};
        Succession<NameIndex> names{};
    };

    ProgramIndex startProgram(Program program, NameIndex name, Moment moment);
    TaskIndex startTask(Task task, NameIndex name, Moment moment);
    ProgramIndex currentProgram(int32_t pid);
    TaskIndex currentTask(TaskId id, Moment moment);
    NameIndex intern(const std::string& name);
    [[nodiscard]] bool belongsTo(TaskIndex task, int32_t pid) const;
    [[nodiscard]] std::string shown(NameIndex name, int32_t id) const;

    AddressSpaces& spaces_;
    IdVector<ProgramIndex, Program> programs_;
    IdVector<TaskIndex, Task> tasks_;
    IdVector<NameIndex, std::string> names_;
    std::map<std::string, NameIndex> nameIndices_;
    FlatMap<int32_t, Succession<ProgramIndex>> byPid_;
    FlatMap<int32_t, Succession<TaskIndex>> byTid_;
};

} // namespace pclens::perf
