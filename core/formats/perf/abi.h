#pragma once

// The numbers of the perf.data format. The system's <linux/perf_event.h> would not do: it knows neither the records
// that perf itself adds nor those of newer kernels.

#include <cstddef>
#include <cstdint>

namespace pclens::perf {

inline constexpr size_t recordHeaderSize = 8;

/// perf record --off-cpu gives its totals times from this second on, so that they sort last.
inline constexpr uint64_t firstFakeTime = 18'446'744'069'000'000'000U;

/// In nanoseconds. The kernel raises a timer's period to it, though samples still give the one that was asked for.
inline constexpr uint64_t shortestTimerPeriod = 10'000;

// NOLINTNEXTLINE(performance-enum-size): it holds whatever 32 bits a file has.
enum class RecordType : uint32_t {
    None = 0,
    Mmap = 1,
    Lost = 2,
    Comm = 3,
    Exit = 4,
    Throttle = 5,
    Unthrottle = 6,
    Fork = 7,
    Read = 8,
    Sample = 9,
    Mmap2 = 10,
    LostSamples = 13,
    Switch = 14,
    SwitchCpuWide = 15,
    KernelSymbol = 17,
    DeferredCallChain = 22,
    Attr = 64,
    EventType = 65,
    TracingData = 66,
    BuildId = 67,
    IdIndex = 69,
    AuxTrace = 71,
    EventUpdate = 78,
    Feature = 80,
    Compressed = 81,
    Compressed2 = 83,
};

enum class CpuMode : uint8_t { Unknown, Kernel, User, Hypervisor, GuestKernel, GuestUser };

[[nodiscard]] constexpr CpuMode cpuModeOf(uint16_t misc)
{
    return static_cast<CpuMode>(misc & 7U);
}

/// Flags in a record's header. What a bit means depends on the record's type.
namespace misc {
inline constexpr uint16_t mmapData = 1U << 13U;
inline constexpr uint16_t commExec = 1U << 13U;
inline constexpr uint16_t forkSynthesised = 1U << 13U;
inline constexpr uint16_t switchOut = 1U << 13U;
inline constexpr uint16_t switchPreempted = 1U << 14U;
inline constexpr uint16_t mmapBuildId = 1U << 14U;
inline constexpr uint16_t buildIdSize = 1U << 15U;
inline constexpr uint16_t lostToFilter = 1U << 15U;
} // namespace misc

/// Bits of attr.sample_type.
namespace field {
inline constexpr uint64_t ip = 1U << 0U;
inline constexpr uint64_t tid = 1U << 1U;
inline constexpr uint64_t time = 1U << 2U;
inline constexpr uint64_t address = 1U << 3U;
inline constexpr uint64_t read = 1U << 4U;
inline constexpr uint64_t callChain = 1U << 5U;
inline constexpr uint64_t id = 1U << 6U;
inline constexpr uint64_t cpu = 1U << 7U;
inline constexpr uint64_t period = 1U << 8U;
inline constexpr uint64_t streamId = 1U << 9U;
inline constexpr uint64_t raw = 1U << 10U;
inline constexpr uint64_t branchStack = 1U << 11U;
inline constexpr uint64_t userRegisters = 1U << 12U;
inline constexpr uint64_t userStack = 1U << 13U;
inline constexpr uint64_t weight = 1U << 14U;
inline constexpr uint64_t dataSource = 1U << 15U;
inline constexpr uint64_t identifier = 1U << 16U;
inline constexpr uint64_t weightParts = 1U << 24U; ///< In place of the weight, which is then its low half.
} // namespace field

/// Bits of attr.read_format.
namespace reading {
inline constexpr uint64_t timeEnabled = 1U << 0U;
inline constexpr uint64_t timeRunning = 1U << 1U;
inline constexpr uint64_t id = 1U << 2U;
inline constexpr uint64_t group = 1U << 3U;
inline constexpr uint64_t lost = 1U << 4U;
} // namespace reading

/// Bits of attr.branch_sample_type.
namespace branches {
inline constexpr uint64_t any = 1U << 3U;
inline constexpr uint64_t someKinds = 0x34F0; ///< Only calls, returns, aborts, or conditional or indirect jumps.
inline constexpr uint64_t callStack = 1U << 11U;
inline constexpr uint64_t hardwareIndex = 1U << 17U;
inline constexpr uint64_t counters = 1U << 19U;
} // namespace branches

/// The kinds of user code whose registers a sample can have.
namespace abi {
inline constexpr uint64_t none = 0;
inline constexpr uint64_t narrow = 1;
inline constexpr uint64_t wide = 2;
} // namespace abi

/// Values of attr.type. The kernel numbers other PMUs as it finds them.
namespace pmu {
inline constexpr uint32_t hardware = 0;
inline constexpr uint32_t software = 1;
inline constexpr uint32_t tracepoint = 2;
inline constexpr uint32_t cache = 3;
inline constexpr uint32_t raw = 4;
inline constexpr uint32_t breakpoint = 5;
} // namespace pmu

/// Entries of a call chain that say whose addresses follow.
namespace context {
inline constexpr uint64_t hypervisor = -uint64_t{32};
inline constexpr uint64_t kernel = -uint64_t{128};
inline constexpr uint64_t user = -uint64_t{512};
inline constexpr uint64_t userDeferred = -uint64_t{640};
inline constexpr uint64_t guestKernel = -uint64_t{2176};
inline constexpr uint64_t guestUser = -uint64_t{2560};
inline constexpr uint64_t lowest = -uint64_t{4095};
} // namespace context

enum class Feature : uint8_t {
    TracingData = 1,
    BuildIds = 2,
    Hostname = 3,
    KernelRelease = 4,
    Version = 5,
    Architecture = 6,
    CpuCounts = 7,
    CpuDescription = 8,
    CpuId = 9,
    CommandLine = 11,
    EventDescriptions = 12,
    PmuMappings = 16,
    Groups = 17,
    Stat = 19,
    SampleTimes = 21,
    Directory = 24,
};

} // namespace pclens::perf
