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

inline constexpr DiagnosticKind cutPart{
    cut.id, cut.severity,
    PCLENS_TEXT("%3 is cut short or damaged at byte %2. Of that file, only what comes before is shown."), cut.remedy};

inline constexpr DiagnosticKind damagedPart{
    damagedRecords.id, damagedRecords.severity,
    PCLENS_TEXT("Damaged records were skipped: %1, starting near byte %2 of %3."), damagedRecords.remedy};

inline constexpr DiagnosticKind overwritten{
    "overwritten-samples", Severity::Note,
    PCLENS_TEXT("Older samples were overwritten, so the counts start at the first sample that each counter kept."),
    PCLENS_TEXT("To keep more, record with a larger buffer (perf record -m 16M), or without --overwrite.")};

inline constexpr DiagnosticKind scaled{
    "multiplexed-samples", Severity::Note,
    PCLENS_TEXT("Events took turns on the counters: %2 had one for as little as %3 of the time. Their samples are "
                "scaled up to the whole."),
    PCLENS_TEXT("For totals that are counted throughout, record fewer events at a time.")};

inline constexpr DiagnosticKind damagedFeatures{
    "damaged-features", Severity::Warning,
    PCLENS_TEXT(
        "The description of the run is cut short or damaged at byte %2, so event names and build ids may be missing."),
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
    PCLENS_TEXT("A recording made with --threads is a folder of files, and data.%2 is not beside this one, so samples "
                "are missing."),
    PCLENS_TEXT("Copy the whole folder, with the names of its files unchanged, and open that.")};

inline constexpr DiagnosticKind deferredChains{
    "user-stacks-not-shown", Severity::Warning,
    PCLENS_TEXT("User stacks were recorded as deferred call chains, and are not shown. Self cost is not affected."),
    PCLENS_TEXT("Record with --call-graph fp or --call-graph dwarf, without defer.")};

// A stack that is cut off keeps its self cost, but its outer callers lose inclusive cost.

inline constexpr DiagnosticKind dumpTooSmall{
    "stack-dump-too-small", Severity::Warning,
    PCLENS_TEXT("Stacks that lack their outer callers because only %2 bytes of each were recorded: %1."),
    PCLENS_TEXT("Record with --call-graph dwarf,SIZE and a larger size, up to 65528.")};

inline constexpr DiagnosticKind stackWithoutBinary{
    "stack-without-binary", Severity::Warning,
    PCLENS_TEXT("Stacks that lack their outer callers because the recorded build of %2 was not found: %1."),
    PCLENS_TEXT("Point --sysroot or --debug-path at a copy, or unpack the output of perf archive into ~/.debug.")};

inline constexpr DiagnosticKind stackWithoutRules{
    "stack-without-rules", Severity::Warning,
    PCLENS_TEXT(
        "Stacks that lack their outer callers because code in %2 has neither unwind tables nor a frame pointer: %1."),
    PCLENS_TEXT("Build with -fasynchronous-unwind-tables, install the debug package, or have the JIT compiler keep "
                "frame pointers.")};

inline constexpr DiagnosticKind unreadableStack{
    "unreadable-stack", Severity::Note,
    PCLENS_TEXT("Stacks that lack their outer callers because the recorded memory does not lead to them: %1."),
    PCLENS_TEXT("This happens during an exec, at stack pages that were never touched and on alternate signal stacks. "
                "If there are many, try --call-graph fp.")};

inline constexpr DiagnosticKind unsupportedDumps{
    "unsupported-stack-dumps", Severity::Warning,
    PCLENS_TEXT("Stacks that lack their user callers because only dumps of 64-bit code on x86-64 and AArch64, with its "
                "registers, are unwound: %1."),
    PCLENS_TEXT("Build with -fno-omit-frame-pointer and record with --call-graph fp.")};

inline constexpr DiagnosticKind chainLimit{
    "call-chain-limit", Severity::Warning,
    PCLENS_TEXT("Stacks that reach the kernel's limit of %2 frames, and so may lack their outer callers: %1."),
    PCLENS_TEXT("Raise kernel.perf_event_max_stack, and record with --call-graph fp,DEPTH.")};

inline constexpr DiagnosticKind waitLimit{
    "off-cpu-stack-limit", Severity::Warning,
    PCLENS_TEXT("Stacks that fill the %2 frames that perf record --off-cpu keeps, and so may lack their outer callers: "
                "%1."),
    PCLENS_TEXT("For whole stacks, record with -g -e context-switches/period=1/ --switch-events.")};

inline constexpr DiagnosticKind branchLimit{
    "lbr-limit", Severity::Warning,
    PCLENS_TEXT("Stacks that fill the processor's %2 branch records, and so may lack their outer callers: %1."),
    PCLENS_TEXT("Record with --call-graph fp or --call-graph dwarf.")};

inline constexpr DiagnosticKind missingJitDump{
    "missing-jitdump", Severity::Warning, PCLENS_TEXT("The jitdump file %2 was not found, or is not one."),
    PCLENS_TEXT("Put it beside the recording, or point --sysroot or --debug-path at a copy.")};

inline constexpr DiagnosticKind staleJitDump{
    "stale-jitdump", Severity::Warning,
    PCLENS_TEXT("The jitdump file %2 is older than the recorded process, and is not used."),
    PCLENS_TEXT("Point --sysroot at a copy of the right one, or record again.")};

inline constexpr DiagnosticKind damagedJitDump{
    "damaged-jitdump", Severity::Warning,
    PCLENS_TEXT("The jitdump file %2 is cut short or damaged at byte %3, so code that was made after that has no name "
                "or a wrong one."),
    PCLENS_TEXT("Let the program end normally, so that it finishes the file.")};

inline constexpr DiagnosticKind jitClock{
    "jitdump-clock", Severity::Warning,
    PCLENS_TEXT("JIT code is named after the last function at its address, which may be wrong. Jitdump files whose "
                "clock is not the recording's: %1."),
    PCLENS_TEXT("Record with perf record -k mono.")};

inline constexpr DiagnosticKind noOffCpu{
    "no-off-cpu", Severity::Note,
    PCLENS_TEXT("There is no off-cpu metric, because the recording does not show when waits ended."),
    PCLENS_TEXT("Record with --switch-events.")};

inline constexpr DiagnosticKind stacklessWaits{
    "waits-without-stacks", Severity::Warning,
    PCLENS_TEXT("Waits that count in off-cpu as [unknown], because no sample shows where they began: %1."),
    PCLENS_TEXT("Record with -g -e context-switches/period=1/ --switch-events. With -F, sched:sched_switch samples "
                "only some switches.")};

inline constexpr DiagnosticKind doubtfulWaits{
    "waits-near-losses", Severity::Serious,
    PCLENS_TEXT("Waits that are left out of off-cpu because records were lost that may have ended them: %1."),
    PCLENS_TEXT("Record with a larger buffer (perf record -m 16M). With --sample-cpu a loss affects fewer waits.")};

inline constexpr DiagnosticKind endlessWaits{
    "waits-without-end", Severity::Serious,
    PCLENS_TEXT("Waits that are left out of off-cpu because the recording does not show when they ended: %1."),
    PCLENS_TEXT("Record with --switch-events, on all CPUs.")};

inline constexpr DiagnosticKind unfinishedWaits{
    "unfinished-waits", Severity::Note,
    PCLENS_TEXT("Threads whose last wait is left out of off-cpu because they did not run again in the recording: %1."),
    PCLENS_TEXT("If one of them matters, record until it wakes.")};

inline constexpr DiagnosticKind someCpus{
    "off-cpu-on-some-cpus", Severity::Serious,
    PCLENS_TEXT("Only some CPUs were recorded, so off-cpu includes any time that threads ran on the others."),
    PCLENS_TEXT("Record without -C, or keep the threads on those CPUs with taskset.")};

inline constexpr DiagnosticKind unmeasuredIo{"io-without-bytes", Severity::Serious,
                                             PCLENS_TEXT("Calls of sendmmsg or recvmmsg whose bytes are missing from "
                                                         "io-bytes, because they return a number of messages: %1."),
                                             PCLENS_TEXT("Use io-calls for such code.")};

inline constexpr DiagnosticKind socketCalls{
    "io-through-socketcall", Severity::Serious,
    PCLENS_TEXT("Calls of socketcall by 32-bit programs, which are left out of io-calls and io-bytes because their end "
                "does not show whether they sent or received: %1."),
    PCLENS_TEXT("Build the program for 64 bits.")};

} // namespace pclens::perf::problem
