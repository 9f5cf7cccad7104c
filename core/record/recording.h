#pragma once

#include "core/record/perf_command.h"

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
};

[[nodiscard]] Machine thisMachine();

/// One run of perf, which the caller starts without a shell. perf writes under a temporary name, so a run that fails
/// leaves an older recording as it was.
class Recording {
public:
    /// Fits the request to the machine. Throws an Error with the remedy if it cannot work.
    Recording(RecordRequest request, const Machine& machine);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

    /// The program's path and its arguments.
    [[nodiscard]] const std::vector<std::string>& command() const { return command_; }
    /// The same as one would type it, with the output's final name.
    [[nodiscard]] std::string commandLine() const;
    /// What had to be changed, and after finish() what went wrong.
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }

    /// Puts the result in place and returns its path. `status` is perf's exit status, or 0 if the user stopped it.
    /// Throws Error if nothing was recorded.
    std::string finish(int status);

private:
    void fitEvents(const Machine& machine);
    [[nodiscard]] bool hasResult() const;

    RecordRequest request_;
    Diagnostics diagnostics_;
    std::string temporary_;
    std::vector<std::string> command_;
};

} // namespace pclens
