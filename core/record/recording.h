#pragma once

#include "core/record/perf_output.h"
#include "core/support/output_file.h"

#include <functional>

namespace pclens {

/// What decides whether a recording can work here. Tests make up their own.
struct Machine {
    std::string perf; ///< Its path, or "".
    const pmu::Cpu* cpu = nullptr;
    std::optional<int> paranoid{};
    std::optional<pmu::Reach> reach{}; ///< The most that this user may observe.
    bool hasPmu = false;
    std::function<bool(const PlannedEvent&)> supports{};
    unsigned mostFrequent = 1000; ///< The samples a second that the kernel allows an event.
    bool hasTracepoints = false;  ///< This user may record those of the scheduler.
    bool locksMemory = false;     ///< This user may have buffers of any size.
};

[[nodiscard]] Machine thisMachine();

/// One run of perf, which the caller starts without a shell. perf writes under a temporary name, so an older
/// recording stays as it is until the new one is whole.
class Recording {
public:
    /// Fits the request to the machine. Throws an Error with the remedy if it cannot work.
    Recording(RecordRequest request, const Machine& machine);

    /// The program's path and its arguments.
    [[nodiscard]] const std::vector<std::string>& command() const { return command_; }
    /// The same as one would type it, with the output's final name.
    [[nodiscard]] std::string commandLine() const;
    /// What had to be changed, and after finish() what went wrong.
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }

    /// Puts the result in place and returns its path. Throws Error unless it is whole; a part that holds samples or
    /// counts is then kept under another name, which the message gives.
    std::string finish(const PerfExit& exit);

private:
    void fitEvents(const Machine& machine);
    void addWaitEvents(const Machine& machine);
    std::string keepBeside(const char* ending);
    [[noreturn]] void fail(const Message& cause, bool worthKeeping);

    RecordRequest request_;
    Diagnostics diagnostics_;
    std::optional<OutputFile> file_;
    std::vector<std::string> command_;
};

} // namespace pclens
