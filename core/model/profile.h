#pragma once

// What was recorded, in a form that every input format shares. What the addresses mean is in code_map.h.

#include "core/model/column.h"
#include "core/model/diagnostics.h"
#include "core/model/ids.h"

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pclens {

/// The name of a module, function, file or thread that has none.
inline constexpr std::string_view unknownName = "[unknown]";
/// The one function of a table of timings that has no column of names.
inline constexpr std::string_view onlySubject = "[all]";
inline constexpr uint64_t noTime = std::numeric_limits<uint64_t>::max();
inline constexpr int32_t noCpu = -1;
inline constexpr uint64_t noAddress = std::numeric_limits<uint64_t>::max();

struct Sample {
    double weight = 1; ///< Its period, in the event's unit.
    StackId stack{};
    uint64_t time = noTime; ///< In nanoseconds on the recording's clock.
    ThreadId thread{};
    int32_t cpu = noCpu;
    uint64_t count = 1; ///< Where a file holds sums: how many samples of equal period add up to `weight`. At least 1.
};

/// The samples of one event. Each has a stack and a thread. Only readings and timings have a particular order.
struct Samples {
    Column<double> weight{};
    Column<StackId> stack{};
    Column<uint64_t> time{};
    Column<ThreadId> thread{};
    Column<int32_t> cpu{};
    Column<uint64_t> count{};
    /// The columns of further keys, by their words: indices into Profile::columnValues. A missing one is all 0.
    std::map<std::string, Column<uint32_t>, std::less<>> columns{};

    void reserve(size_t entries);
    void add(const Sample& sample)
    {
        weight.add(sample.weight);
        stack.add(sample.stack);
        time.add(sample.time);
        thread.add(sample.thread);
        cpu.add(sample.cpu);
        count.add(sample.count);
    }
    void append(const Samples& others);
    [[nodiscard]] Sample operator[](size_t i) const
    {
        return {weight[i], stack[i], time[i], thread[i], cpu[i], count[i]};
    }
    /// The number of entries, and of the samples that they stand for.
    [[nodiscard]] size_t size() const { return weight.size(); }
    [[nodiscard]] uint64_t totalCount() const;
};

/// What an id in one of Samples::columns stands for. The key's Dimension makes a label of it.
struct ColumnValue {
    std::string name{unknownName};
    StackId stack{};     ///< May be none.
    ThreadId thread{};   ///< May be none.
    uint64_t number = 0; ///< Such as a data address.

    auto operator<=>(const ColumnValue&) const = default;
};

/// Where a counter file's reading was taken. A socket, a core or a cgroup is a thread of that name without an id.
struct Place {
    ThreadId thread{};
    int32_t cpu = noCpu;

    auto operator<=>(const Place&) const = default;
};

/// The stretch of time that some readings of a counter file cover. Several runs are laid end to end.
struct CounterInterval {
    uint64_t start = 0; ///< The time of its readings.
    uint64_t end = 0;
    bool wholeRun = false; ///< If the file does not say how long it took, it is one second and has no duration reading.
    std::string command{}; ///< Of a whole run, if known.
};

/// A reading that was counted for a smaller share of its interval is mostly extrapolated.
inline constexpr double badlyMultiplexedBelow = 0.25;

/// A raw metric.
struct Event {
    /// Of the event that holds the length of each interval in nanoseconds. It has one reading for all places.
    static constexpr std::string_view durationName = "duration_time";

    std::string name;   ///< In full, as recorded: "cpu_core/cycles/u".
    std::string unit{}; ///< "ns", "bytes", or "" for a count.
    /// perf's generic name for the event's encoding ("cycles"), whatever the recording calls it; or "".
    std::string genericName{};
    /// Equal for events that count the same thing, apart from `modes`; "" if only the name can tell.
    std::string encoding{};
    /// The privilege levels counted, in this order: u user, k kernel, h hypervisor, G guest, H host.
    std::string modes{};
    int32_t group = -1;    ///< Events that were counted together share a number from 0.
    bool sampled = true;   ///< False for exact values, which have no sampling error.
    bool hasSkid = false;  ///< Its samples land a little after the instruction that caused them.
    bool computed = false; ///< pclens worked it out from other records, as for off-cpu.
    /// The smallest and largest period. A reader sets both to the configured period, if there is one, and
    /// ProfileBuilder::finish() replaces them where there are samples.
    double minPeriod = 0;
    double maxPeriod = 0;
    /// It was sampled at every occurrence and nothing was lost, so its sums have no sampling error.
    bool complete = false;
    bool higherIsBetter = false; ///< As for a throughput.
    /// Its values are levels, such as rates, percentages or peaks, so several of them give their mean and not a sum.
    bool averaged = false;
    /// Each sample is a stretch of time, such as a wait: it starts at its time, and its weight is its length.
    bool lasts = false;
    Samples samples{};

    // In a counter file each counted reading is a sample, and they are sorted by time, then by place.
    Column<double> running{};    ///< For each reading, the share of its interval for which it had a counter.
    std::vector<Place> places{}; ///< Where the file lists the event, sorted. A reading that is missing there is a gap.

    /// The index of the reading that starts at `time`, if it was counted.
    [[nodiscard]] std::optional<size_t> readingAt(uint64_t time, const Place& place) const;
};

/// Whether two events count the very same thing, as when one event is in several groups. An event copies itself.
[[nodiscard]] bool areCopies(const Event& first, const Event& second);

enum class ModuleKind : uint8_t {
    Unknown,      ///< No mapping covers the address.
    File,         ///< A program or shared library.
    Kernel,       ///< The kernel's own image.
    KernelModule, ///< A loadable module.
    KernelSymbol, ///< One piece of generated kernel code, such as a BPF program; its name is the function's too.
    Vdso,
    Anonymous, ///< Memory without a file, as JIT compilers use.
};

/// What Pc::address is in a module of the kind File.
enum class Addressing : uint8_t {
    FileOffset,
    Linked,     ///< As objdump shows it.
    InFunction, ///< The distance from the start of the function that the input names.
};

struct Module {
    std::string name; ///< The base name; "[kernel.kallsyms]"; "[ath9k]".
    ModuleKind kind = ModuleKind::Unknown;
    std::string path{};    ///< On the recording machine.
    std::string buildId{}; ///< In lower-case hexadecimal, or "" if none was recorded. Old files pad it with zeros.
    /// Kernel: the symbol that lay at `loadAddress`, usually "_text". It undoes address randomisation.
    std::string anchorSymbol{};
    uint64_t loadAddress = 0; ///< Kernel: see anchorSymbol. KernelModule: where it was mapped. Otherwise 0.
    int32_t pid = -1;         ///< Anonymous: the process that owns it.
    Addressing addressing = Addressing::FileOffset;
    /// File: another file took its path during the recording, so only its build id can identify a copy of it.
    bool replaced = false;
};

/// A distinct program counter.
struct Pc {
    /// File: see Addressing. Vdso: the offset in the file. Anonymous with a path: the offset in that jitdump file.
    /// Otherwise the address at run time. It is noAddress where the input gives only a name.
    uint64_t address = 0;
    ModuleId module{};
    bool kernel = false; ///< The processor was in kernel mode.
    /// It is where a call returns to, so its function and line are those of the byte before it.
    bool returnAddress = false;
};

/// A node in the tree of call stacks. A parent has a smaller id than its children.
struct Stack {
    StackId parent{};
    PcId pc{};
};

/// One program's run. An exec starts another Process, and another Thread, under the same ids.
struct Process {
    int32_t pid = -1;
    std::string name{};
    OriginId origin{}; ///< None unless several files were merged.
};

struct Thread {
    int32_t tid = -1;
    std::string name{}; ///< A thread that is renamed becomes another Thread with the same id.
    ProcessId process{};
    /// Each like "key=value", sorted. Where an input labels its samples, each set of labels is a thread of its own.
    std::vector<std::string> labels{};
};

/// A moment at which the recorder dropped records.
struct Loss {
    uint64_t time = noTime;
    uint64_t count = 0;
    ThreadId thread{}; ///< May be none.
    int32_t cpu = noCpu;
};

/// A stretch of a thread's life in which all its switches were recorded: it ran whenever it was not in a wait.
struct WatchedTime {
    ThreadId thread{};
    uint64_t start = 0;
    uint64_t end = 0;

    auto operator<=>(const WatchedTime&) const = default;
};

/// Where and how the profile was made. What the input does not say is "".
struct RunInfo {
    std::string source{}; ///< The file that the samples were first read from.
    std::string format{};
    std::string command{};
    std::string hostname{};
    std::string kernelRelease{};
    std::string architecture{}; ///< As uname -m prints it.
    std::string cpuDescription{};
    std::string cpuId{};
    std::string recorderVersion{};
};

struct Profile {
    RunInfo info;
    IdVector<EventId, Event> events;
    IdVector<ModuleId, Module> modules;
    IdVector<PcId, Pc> pcs;
    IdVector<StackId, Stack> stacks;
    IdVector<ProcessId, Process> processes;
    IdVector<ThreadId, Thread> threads;
    IdVector<OriginId, std::string> origins; ///< The distinct names of merged files; empty for one file.
    std::vector<Loss> losses;
    std::vector<WatchedTime> watched;
    std::vector<CounterInterval> intervals; ///< Of a counter file, in order.
    Diagnostics diagnostics;
    uint64_t firstTime = noTime; ///< Of the earliest sample; noTime if no sample has a time.
    uint64_t lastTime = noTime;
    /// Each sample is one exact measurement, such as a logged call or a table's cell, and they are in the order of the
    /// run. Its stack is one frame, whose function says what was measured.
    bool holdsTimings = false;
    /// The input holds calls between pairs of functions, so paths longer than that were pieced together.
    bool stacksAreEstimated = false;
    /// The event that orders rows and is shown unless another is chosen. None if the input prefers none.
    EventId defaultEvent{};
    /// For each word in Samples::columns. The first value is the default one, for samples that have none.
    std::map<std::string, std::vector<ColumnValue>, std::less<>> columnValues{};

    [[nodiscard]] size_t sampleCount() const;
    [[nodiscard]] bool hasTime() const { return firstTime != noTime; }
    /// Whether it is a counter file, whose samples are exact counts over intervals and have no PCs.
    [[nodiscard]] bool hasReadings() const { return !intervals.empty(); }
    [[nodiscard]] bool hasCallers() const;
    /// From the first sample to the last.
    [[nodiscard]] double seconds() const;
};

/// Works out the time span and each event's range of periods from the samples.
void summarise(Profile& profile);

/// Names the first rule of this header that `profile` breaks, or returns "".
[[nodiscard]] std::string findFault(const Profile& profile);

} // namespace pclens
