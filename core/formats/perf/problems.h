#pragma once

// What can be wrong with a perf.data.

#include "core/model/diagnostics.h"

namespace pclens::perf::problem {

inline constexpr DiagnosticKind lostSamples{
    "lost-samples", Severity::Serious,
    PCLENS_TEXT("The recorder could not keep up, so cost is missing. Samples and other records lost: %1."),
    PCLENS_TEXT("Record with a larger buffer (perf record -m 16M) or at a lower rate (-F or -c).")};

inline constexpr DiagnosticKind throttled{
    "throttled", Severity::Serious,
    PCLENS_TEXT("The kernel paused sampling because the rate was too high, so cost is missing. Pauses: %1."),
    PCLENS_TEXT("Record at a lower rate (-F or -c), or raise kernel.perf_event_max_sample_rate.")};

inline constexpr DiagnosticKind cut{
    "cut-recording", Severity::Serious,
    PCLENS_TEXT("The recording is cut short or damaged at byte %2. Only what comes before that is shown."),
    PCLENS_TEXT("Copy the file again, or record again with enough disk space and nothing else writing to it.")};

inline constexpr DiagnosticKind damagedRecords{"damaged-records", Severity::Serious,
                                               PCLENS_TEXT("Damaged records were skipped: %1, starting near byte %2."),
                                               PCLENS_TEXT("Copy the file again, or record again.")};

inline constexpr DiagnosticKind damagedFeatures{
    "damaged-features", Severity::Warning,
    PCLENS_TEXT("The description of the run is cut short or damaged at byte %2, so event names and build ids may be "
                "missing."),
    PCLENS_TEXT("Copy the file again, or record again.")};

inline constexpr DiagnosticKind killed{
    "unfinished-recording", Severity::Serious,
    PCLENS_TEXT("perf record was killed or is still running, so the last samples and the build ids are missing."),
    PCLENS_TEXT("Stop perf record with Ctrl+C or SIGTERM, and wait for it to finish.")};

inline constexpr DiagnosticKind noSamples{
    "no-samples", Severity::Warning, PCLENS_TEXT("The recording has no samples."),
    PCLENS_TEXT("Record for longer or at a higher rate (-F or -c), and check that the event occurs.")};

inline constexpr DiagnosticKind unknownIds{
    "unknown-sample-ids", Severity::Serious,
    PCLENS_TEXT("Samples that belong to none of the recording's events were skipped: %1."),
    PCLENS_TEXT("The file may be damaged. Copy it again, or record again.")};

inline constexpr DiagnosticKind noPeriod{
    "no-period", Severity::Serious,
    PCLENS_TEXT("%2 was sampled by frequency without periods, so its values do not count events."),
    PCLENS_TEXT("Record without --no-period, or with a fixed period (-c).")};

inline constexpr DiagnosticKind auxTrace{
    "aux-trace", Severity::Serious,
    PCLENS_TEXT("The recording holds a hardware trace (such as Intel PT or Arm SPE), which pclens does not decode."),
    PCLENS_TEXT("Turn the trace into samples with perf inject --itrace, and open the result.")};

inline constexpr DiagnosticKind statRecording{
    "perf-stat-recording", Severity::Serious,
    PCLENS_TEXT("This file comes from perf stat record: it holds counts, which are not shown, and no samples."),
    PCLENS_TEXT("Print the counts with perf stat report, or record samples with perf record.")};

inline constexpr DiagnosticKind directory{
    "directory-recording", Severity::Serious,
    PCLENS_TEXT("This is the header of a recording made with --threads. Its samples are in the files beside it, which "
                "are not read."),
    PCLENS_TEXT("Record without --threads, or join the files with perf inject -i FOLDER -o FILE.")};

inline constexpr DiagnosticKind userStacks{
    "user-stacks-not-shown", Severity::Warning,
    PCLENS_TEXT("User stacks were recorded as stack dumps, LBR call stacks or deferred chains, and are not shown. Self "
                "cost is not affected."),
    PCLENS_TEXT("Build with -fno-omit-frame-pointer and record with --call-graph fp.")};

} // namespace pclens::perf::problem
