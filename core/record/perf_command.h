#pragma once

#include "core/record/plan.h"

namespace pclens {

enum class RecordMode : uint8_t { Sample, Count };
enum class Stacks : uint8_t { None, FramePointers, Dwarf, Lbr };

/// What to record, and how.
struct RecordRequest {
    RecordMode mode = RecordMode::Sample;
    Plan plan{}; ///< Without groups, cycles are sampled.

    std::vector<std::string> command{};
    std::vector<int> pids{};
    bool wholeSystem = false;
    unsigned seconds = 0; ///< When to stop without a command; 0 is never.

    Stacks stacks = Stacks::Dwarf;
    bool userStacksOnly = false; ///< Recent kernels refuse any other to a user who may not observe the kernel.
    bool offCpu = false;
    /// Without a plan, also record what findings need: switches, and some of their stacks or else page faults.
    bool forFindings = true;
    unsigned frequency = 999; ///< Samples a second, of each event.

    unsigned interval = 1000; ///< Between counts, in ms.
    bool perCpu = false;      ///< Of the whole system.

    std::string output{};
    bool overwrite = false;
    bool wakeUps = false;      ///< With `offCpu`: the scheduler's tracepoints are recorded too.
    bool largeBuffers = false; ///< Switches come in bursts, and each has a stack.
};

[[nodiscard]] std::string defaultOutput(RecordMode mode);

/// Whether `group` is counted outside the cores. It then knows no processes and cannot be sampled.
[[nodiscard]] bool isUncore(const PlannedGroup& group);

/// What follows "perf".
[[nodiscard]] std::vector<std::string> perfArguments(const RecordRequest& request);

/// Words for a POSIX shell.
[[nodiscard]] std::string shellLine(const std::vector<std::string>& words);

/// A command to copy, which records COMMAND by `plan`; "" if none of its groups can be recorded that way.
[[nodiscard]] std::string commandFor(const Plan& plan, RecordMode mode);

} // namespace pclens
