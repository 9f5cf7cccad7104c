#pragma once

// How a profile holds branch stacks and memory samples: as computed events, and as the values of four columns.
//
//   branch      `stack` is the target, and its parent the branch itself. `number` tells its block: see TakenBranch.
//   level       `number` combines the flags in `accesses`.
//   data        Only a name.
//   cache-line  One value for each address, which is its `number`. `name` is that of the data there, and `thread` is
//               one of the process that the address belongs to, or none in the kernel.

#include "core/model/dimension.h"

namespace pclens {

inline constexpr std::string_view takenBranchesName = "taken-branches";
inline constexpr std::string_view mispredictedBranchesName = "mispredicted-branches";
inline constexpr std::string_view blockCyclesName = "block-cycles";
inline constexpr std::string_view accessLatencyName = "access-latency";

inline constexpr uint64_t cacheLineSize = 64;

/// What a memory sample did.
namespace accesses {
inline constexpr uint64_t reads = 1;
inline constexpr uint64_t writes = 2;
inline constexpr uint64_t contended = 4; ///< It found the line modified in another core's cache.
} // namespace accesses

/// A value of Key::Branch.
struct TakenBranch {
    LocationId from{}; ///< None, like `to`, for the samples of other events.
    LocationId to{};
    /// How many bytes before `from` the previous taken branch landed, so that all between them ran once.
    std::optional<uint64_t> straightRun{};
};

[[nodiscard]] TakenBranch takenBranch(const Profile& profile, const ColumnValue& value);

/// The event that pclens worked out under this name, or none.
[[nodiscard]] EventId computedEvent(const Profile& profile, std::string_view name);

// Each completes the entry of a key from its plain column.
[[nodiscard]] Dimension ofBranches(Dimension column);
[[nodiscard]] Dimension ofLevels(Dimension column);
[[nodiscard]] Dimension ofCacheLines(Dimension column);

} // namespace pclens
