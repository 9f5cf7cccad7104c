#pragma once

#include "core/formats/perf/history.h"
#include "core/formats/stack_table.h"

namespace pclens::perf {

/// Enters threads, PCs and stacks in the profile when they are first asked for, with their processes and modules.
class ProfileIds {
public:
    ProfileIds(const History& history, ProfileBuilder& builder) : history_(history), builder_(builder) {}

    ThreadId thread(const Tasks::Identity& identity);
    ThreadId thread(TaskId id, Moment moment) { return thread(history_.tasks().find(id, moment).identity); }
    [[nodiscard]] const Tasks& tasks() const { return history_.tasks(); }
    /// The module of `pc` is one of the ModuleCatalog's.
    PcId pc(Pc pc);
    [[nodiscard]] StackTable& stacks() { return stacks_; }
    StackId unknownStack();

private:
    const History& history_;
    ProfileBuilder& builder_;
    FlatMap<std::tuple<Tasks::ProgramIndex, int32_t, Tasks::NameIndex>, ProcessId> processes_;
    FlatMap<Tasks::Identity, ThreadId> threads_;
    FlatMap<ModuleId, ModuleId> modules_;
    StackTable stacks_{builder_.profile().stacks};
};

} // namespace pclens::perf
