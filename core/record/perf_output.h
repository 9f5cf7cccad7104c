#pragma once

// What a run of perf has left in its file. Its exit status does not tell: that is the recorded program's, and perf stat
// ignores writes that fail.

#include "core/record/perf_command.h"

namespace pclens {

/// How perf ended. One that the user stopped ended well.
struct PerfExit {
    int code = 0;
    int signal = 0; ///< The one that ended it, or 0.

    /// As a shell gives it.
    [[nodiscard]] int status() const { return signal != 0 ? 128 + signal : code; }
};

struct PerfOutput {
    bool hasValues = false; ///< A sample or a count.
    bool whole = false;
    int writeError = 0; ///< Why the file takes no further byte, as errno; or 0.
};

/// Takes about as long for a large perf.data as for a small one.
[[nodiscard]] PerfOutput inspectOutput(const std::string& path, RecordMode mode, const PerfExit& exit);

} // namespace pclens
