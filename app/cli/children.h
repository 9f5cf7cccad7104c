#pragma once

// The processes that the commands start: perf, and the programs that are measured. None goes through a shell.

#include "core/model/code_map.h"
#include "core/record/perf_output.h"
#include "core/support/file_descriptor.h"

#include <array>
#include <csignal>

namespace pclens::cli {

/// While one lives, Ctrl+C and other requests to stop end the child that is waited for, rather than pclens.
class StopRequests {
public:
    StopRequests();
    StopRequests(const StopRequests&) = delete;
    StopRequests& operator=(const StopRequests&) = delete;
    ~StopRequests();

    [[nodiscard]] static bool any();

private:
    std::array<struct sigaction, 3> before_{};
};

/// Runs perf on our terminal until it ends. With `keepOutputClean` the program prints to standard error.
[[nodiscard]] PerfExit runPerf(std::vector<std::string> command, bool keepOutputClean);

/// A program's process, which waits before it starts the program so that perf can attach to it. Being our child rather
/// than perf's, it has its own exit status and usage. It has no input, and prints to standard error.
class HeldProgram {
public:
    struct Outcome {
        PerfExit exit{};
        Usage usage{};
        /// The kernel counts the process's memory from before the program started, and the program used no more.
        bool peakIsInherited = false;
    };

    /// `environment` has assignments like "NAME=VALUE".
    HeldProgram(std::vector<std::string> words, std::vector<std::string> environment);
    HeldProgram(const HeldProgram&) = delete;
    HeldProgram& operator=(const HeldProgram&) = delete;
    ~HeldProgram();

    [[nodiscard]] int pid() const { return pid_; }
    /// Lets it start, and waits for its end.
    [[nodiscard]] Outcome run();

private:
    FileDescriptor line_;
    pid_t pid_ = 0;
};

/// A perf that has attached to a process.
class AttachedPerf {
public:
    /// Returns once perf is recording, or has ended. `command` names the process, and perf's messages go to `log`.
    AttachedPerf(std::vector<std::string> command, const std::string& log);
    AttachedPerf(const AttachedPerf&) = delete;
    AttachedPerf& operator=(const AttachedPerf&) = delete;
    ~AttachedPerf() { static_cast<void>(finish()); }

    [[nodiscard]] bool isRecording() const { return isRecording_; }
    [[nodiscard]] PerfExit finish();

private:
    FileDescriptor line_;
    pid_t pid_ = 0;
    bool isRecording_ = false;
};

} // namespace pclens::cli
