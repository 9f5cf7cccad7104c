#pragma once

// What the functions of the kernel, of system libraries and of language runtimes are for, as far as their names tell.

#include "core/model/code_map.h"

namespace pclens {

/// A function may have several.
enum class Role : uint8_t {
    None,
    PageFault,  ///< Where the kernel takes one.
    SystemCall, ///< Likewise.
    Interrupt,  ///< Likewise.
    Recording,  ///< The kernel gives a new thread the events that are being recorded.
    Allocation, ///< Also freeing.
    Copying,    ///< Also filling.
    Math,
    Atomic,   ///< An atomic instruction out of line.
    TreeWalk, ///< It steps from one node of a container to the next.
    Callback, ///< It calls a small function of the user's for each item.
    Spin,
    Lock,
    Condition, ///< It waits for a condition variable or a semaphore.
    Barrier,
    Join,
    Sleep,
    ReadWrite,
    Poll, ///< It waits for I/O, but moves no bytes.
    ThreadSetUp,
    GarbageCollection,
    Compiling, ///< A runtime turns a script or bytecode into code.
    Harness,   ///< It repeats a benchmark until a time is up.
};

/// The user's own function may have such a name too, so ask OwnCode first.
[[nodiscard]] bool hasRole(std::string_view function, Role role);
/// The first that it has. It takes some microseconds.
[[nodiscard]] Role roleOf(std::string_view function);

/// roleOf() for the functions of a dataset, each worked out once. Several threads may use it.
class FunctionRoles {
public:
    explicit FunctionRoles(const CodeMap& code) : code_(code), known_(code.functions.size()) {}

    [[nodiscard]] Role operator[](FunctionId function) const;

private:
    const CodeMap& code_;
    mutable IdVector<FunctionId, uint8_t> known_; ///< One more than the role, or 0.
};

} // namespace pclens
