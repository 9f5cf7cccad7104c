#pragma once

// The line that starts a sample:
//
//     COMM PID/TID [CPU] TIME: PERIOD EVENT: PAYLOAD ADDRESS SYMBOL (MODULE)
//
// Any field may be missing, and a thread's name may look like several. So the line is read outwards from the time, or
// else from the event, and a bare number is told by the width of its column.

#include "core/model/profile.h"

namespace pclens::perf_script {

struct SampleLine {
    std::string_view task{}; ///< The text of the name and the ids together.
    std::string_view comm{};
    int32_t pid = -1;
    int32_t tid = -1;
    int32_t cpu = noCpu;
    uint64_t time = noTime;
    std::optional<uint64_t> period{};
    std::string_view event{}; ///< Without its colon. For other records than samples it starts with "PERF_RECORD_".
    std::string_view rest{};  ///< What follows the event.
    std::string_view frame{}; ///< From the address on, if the line has one.

    [[nodiscard]] bool isRecord() const { return event.starts_with("PERF_RECORD_"); }
};

/// Any text gives an answer; one that is no sample just fills few fields.
[[nodiscard]] SampleLine parseSampleLine(std::string_view text);

/// Without the registers, branches and instruction bytes that may follow a frame.
[[nodiscard]] std::string_view withoutTrailers(std::string_view frame);

/// Whether `event` is like "sched:sched_switch", rather than a name with modifiers.
[[nodiscard]] bool isTracepoint(std::string_view event);

} // namespace pclens::perf_script
