#pragma once

#include "core/analysis/findings/run_facts.h"

namespace pclens {

/// What a sample outside own code was spent on, and for whom.
struct LibraryCall {
    Role role = Role::None;
    FunctionId callee{}; ///< The function that has the role, or that entered the kernel.
    Site caller{};       ///< Without a frame if the stack has no own code.
    /// For a system call: the sample is in the way in or out, and not in the work that was asked for.
    bool isOverhead = false;
};

/// It goes by names, and where libraries or the kernel have none, by the instructions. It is for one thread at a time.
class LibraryCalls {
public:
    explicit LibraryCalls(const RunFacts& run) : run_(run) {}

    [[nodiscard]] LibraryCall of(StackId stack);

private:
    /// What a stack has shown so far, from its leaf outwards.
    struct Walk;

    void addCaller(LocationId id, bool isLeaf, Walk& walk);
    [[nodiscard]] Role roleOf(const Location& location, FunctionId function);
    /// Whether user code that was stopped at `location` had just made a system call, or else was using memory.
    [[nodiscard]] Role entryAt(const Location& location) const;

    const RunFacts& run_;
    std::map<const Routine*, bool> copies_;
};

/// How to make fewer system calls through `callee`.
[[nodiscard]] Message fewerCallsOf(const RunFacts& run, FunctionId callee);

} // namespace pclens
