#pragma once

// Why a thread was off the CPU, and who ended that: the keys wait and waker.

#include "core/model/code_map.h"
#include "core/model/dimension.h"
#include "core/model/function_roles.h"
#include "core/support/hash.h"

#include <array>

namespace pclens {

enum class WaitKind : uint8_t {
    Lock,
    Io,
    Sleep,
    Join,      ///< For another thread or process to end, or to reach a barrier.
    Preempted, ///< It could run, but had no CPU.
    Other,     ///< Mostly a condition variable, at which an idle worker waits too.
};

/// The rows of the key wait, in the order of WaitKind.
inline constexpr std::array<std::string_view, 6> waitWords{"lock", "io", "sleep", "join", "preempted", "other"};

/// Where a wake-up came from. An interrupt has neither a stack nor a thread.
struct Waker {
    StackId stack{};
    ThreadId thread{};
};

/// How a reader fills the two columns of an event of waits. It calls one of the first two functions for each sample.
class WaitColumns {
public:
    /// Without a telling `stack`, an uninterruptible wait is taken for I/O.
    void addBlocked(StackId stack, bool isUninterruptible, std::optional<Waker> waker);
    void addPreempted();
    void finish(Event& event, Profile& profile) &&;

private:
    struct Values {
        Column<uint32_t> ids{};
        std::vector<ColumnValue> values{};
        FlatMap<std::tuple<StackId, uint32_t>, uint32_t> known{};

        /// `detail` tells it from others with the same stack.
        void add(std::string_view name, Waker where, uint32_t detail);
    };

    Values waits_;
    Values wakers_;
};

/// For the event of perf record --off-cpu, whose samples are of blocked threads and have the times at which they end.
void takeAsEndedWaits(Event& event, Profile& profile);

/// The event whose samples are waits, or none.
[[nodiscard]] EventId waitEventOf(const Profile& profile);

/// Whether a wait with this stack is there only because the thread is recorded. Starting a thread waits for as long as
/// another perf takes to give up its tracepoints.
[[nodiscard]] bool isCausedByRecording(const Dataset& dataset, StackId stack, const FunctionRoles& roles);

/// For each value of the key wait. Readers know no names of functions, so the kinds follow from the stacks only now.
[[nodiscard]] std::vector<WaitKind> waitKindsOf(const Dataset& dataset);

/// For each value of the key waker: the innermost own frame of its stack, or else the innermost outside the kernel.
/// Without either the site has no frame.
[[nodiscard]] std::vector<Site> wakerSitesOf(const Dataset& dataset);

/// The innermost frame outside the kernel. Without one the site has no frame.
[[nodiscard]] Site userSiteOf(const Dataset& dataset, StackId stack);

/// For each stack, whether a sample of it shows a thread that waits without leaving the CPU: in a spin lock, at a
/// barrier, or looking for work in OpenMP's or TBB's runtime.
[[nodiscard]] IdVector<StackId, bool> spinningStacks(const Dataset& dataset);

/// Give the entries of the two keys their names and filters.
[[nodiscard]] Dimension asWaitKey(Dimension column);
[[nodiscard]] Dimension asWakerKey(Dimension column);

} // namespace pclens
