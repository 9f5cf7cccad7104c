#pragma once

// Every number that decides whether something is a finding. A false finding is worse than none.

#include <cstddef>
#include <cstdint>

namespace pclens::threshold {

// Of the run.

/// With fewer samples, a share of a third may be off by a third of itself.
inline constexpr uint64_t runSamples = 60;
/// Less than this is lost in the noise between two runs, so nobody could see that a fix worked.
inline constexpr double saving = 0.05;
/// Tuned programs have many small things that may be improved, and reading about them wastes time.
inline constexpr double possibleSaving = 0.15;
inline constexpr size_t mostFindings = 5;

// Of a loop.

inline constexpr double hotLoop = 0.04;
/// Fewer do not show where in a loop they gather.
inline constexpr uint64_t loopSamples = 30;
/// The part of a loop's samples that a cause must explain. The rest of the loop then cannot be the larger reason.
inline constexpr double explains = 0.4;
/// The least that one of several instructions must have to count as a part of a cause.
inline constexpr double supports = 0.1;
/// In a short loop samples gather at one instruction even if none is slow, as a core retires several at a time. So
/// where only the samples make the case, nearly all must be there.
inline constexpr double singlesOut = 0.7;
/// In a longer one that effect spreads over several places.
inline constexpr size_t shortLoop = 16;

inline constexpr int64_t cacheLine = 64;
/// A table of this size stays in the second-level cache of any recent core.
inline constexpr double cachedTable = 256 * 1024;
/// Cores of the last ten years start at least so many instructions in a cycle.
inline constexpr double instructionsPerCycle = 4;
/// How many times longer a chain must take than starting the loop's instructions does.
inline constexpr double chainSlack = 1.8;
/// A function of so many bytes does less work than its call and its return.
inline constexpr size_t smallFunction = 128;
/// After a wrong guess, samples land at the start of either way. A branch that is predicted leaves one of them bare.
inline constexpr double eachWay = 0.05;

// Of what own code calls.

/// Of the run, from one function. Most programs spend some percent in each of these libraries.
inline constexpr double libraryCalls = 0.1;
/// The same from many functions together.
inline constexpr double spreadLibraryCalls = 0.2;
/// Of the time in system calls. Above it the calls themselves cost more than is usual for the work that they do.
inline constexpr double callEntry = 0.15;
/// Of the time on the CPUs, where the kernel may not be sampled.
inline constexpr double hiddenKernel = 0.25;
/// In nanoseconds. A page fault takes from 0.2 to 3 µs, in a virtual machine too.
inline constexpr double longestFault = 4000;

// Of threads.

/// In nanoseconds. A shorter run is mostly the loading of the program.
inline constexpr double threadsWall = 5e7;
/// Of the wall time, for a wait at one place or for an imbalance.
inline constexpr double waiting = 0.1;
/// In nanoseconds. Where wake-ups are not recorded, a shorter stall may be only a woken thread's wait for a CPU.
inline constexpr double longStall = 2e7;
/// Of the time on the CPUs. Runtimes spin a little at every barrier.
inline constexpr double spinning = 0.2;
/// The busiest thread's work against the mean.
inline constexpr double imbalance = 1.2;
/// Of its time. A thread that is less busy is not what the others wait for.
inline constexpr double keptBusy = 0.6;
/// Of the wall time. With less, the program does not set out to use several CPUs.
inline constexpr double parallelPart = 0.05;
inline constexpr double serialPart = 0.25;
/// Of the wall time, with half as many threads again as CPUs.
inline constexpr double crowded = 0.5;

// Of the build.

/// Of the run; less will do if that is most of the user's own code.
inline constexpr double unoptimised = 0.2;
inline constexpr double leastUnoptimised = 0.03;

// Of hardware events.

/// Shares of the pipeline's slots. Tuned programs come near Intel's own levels of 15% and 20%, so two are higher.
inline constexpr double frontendBound = 0.2;
inline constexpr double backendBound = 0.3;
inline constexpr double badSpeculation = 0.15;
/// A core that retires so much has little left to gain from fewer stalls.
inline constexpr double retiresWell = 0.7;
/// The part of a loop's cycles that events must account for to confirm a cause, and the part below which they refute
/// it.
inline constexpr double confirms = 0.2;
inline constexpr double refutes = 0.05;
/// Fewer samples of contention may be those of handing data over once.
inline constexpr uint64_t contendedSamples = 10;

} // namespace pclens::threshold
