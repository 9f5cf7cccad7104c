#pragma once

#include "core/analysis/threads/thread_states.h"
#include "core/query/query.h"

namespace pclens {

/// One thread, or the threads of a pool: those of one process that differ only by a number and run the same function.
struct ThreadTrack {
    std::string name{}; ///< Like "worker 4711" or "worker ×8".
    std::vector<uint32_t> lives{};
};

/// The threads that a scope passes, process by process and in the order of their starts.
struct ThreadTracks {
    std::shared_ptr<const ThreadStates> kept;
    Scope scope{};
    const ThreadStates& states = *kept;
    std::vector<ThreadTrack> tracks{};
    std::vector<uint32_t> lives{};   ///< Those of all tracks.
    std::vector<uint32_t> trackOf{}; ///< For each life; Stretch::none if it has no track.
    Interval span{0, 1};             ///< The time that the scope passes.

    /// The life among `lives` that ran longest in `span`. There must be one.
    [[nodiscard]] uint32_t busiest() const;
};

enum class Folding : uint8_t {
    Automatic, ///< Folded unless there are few threads.
    Folded,
    Unfolded,
};

/// A thread has a track if any of its samples passes the scope. A track is whole, but for a range of time.
[[nodiscard]] ThreadTracks threadTracksOf(const Dataset& dataset, const Scope& scope, Folding pools, Progress& progress,
                                          ScanCache* cache = nullptr);

/// Its name and its id, and the function that it runs if its name is only that of its process.
[[nodiscard]] std::string nameOfLife(const ThreadStates& states, uint32_t life);
/// The same without any number, as it is for all threads of its pool and in another run.
[[nodiscard]] std::string poolOfLife(const ThreadStates& states, uint32_t life);
[[nodiscard]] bool isMainThread(const ThreadStates& states, uint32_t life);

/// The waits of one pool of threads at one place, which the same function of one pool ended.
struct WaitPair {
    std::string pool{};
    Site site{}; ///< The innermost own frame, or else the innermost outside the kernel. It may have none.
    WaitKind kind = WaitKind::Other;
    std::string wakerPool{};
    std::string waker{}; ///< As the key waker names it; "" if that is unknown.
    Site wakerSite{};
    double time = 0;
    uint64_t count = 0;
    std::vector<uint32_t> lives{}; ///< That waited, in order.
};

/// Who waited for whom within the scope, the longest first.
[[nodiscard]] std::vector<WaitPair> waitPairsOf(const ThreadStates& states, const Scope& scope, Progress& progress);

} // namespace pclens
