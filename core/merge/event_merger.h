#pragma once

#include "core/model/profile.h"

#include <map>

namespace pclens {

/// How a file's samples fit into the merged profile.
struct Placement {
    IdVector<StackId, StackId> stacks{};
    size_t firstThread = 0;
    uint64_t timeShift = 0; ///< It may wrap around.

    [[nodiscard]] ThreadId of(ThreadId thread) const
    {
        return thread ? ThreadId(firstThread + thread.index()) : thread;
    }
    [[nodiscard]] uint64_t ofTime(uint64_t time) const { return time == noTime ? noTime : time + timeShift; }
};

/// Merges events and their samples.
///
/// A formula takes the mean of an event's copies and never their sum. So whatever a formula would take for copies must
/// either become one event or hold the samples of the same files: otherwise some files would count half.
class EventMerger {
public:
    explicit EventMerger(Profile& merged) : merged_(merged) {}

    void add(const Profile& profile, const Placement& placement);
    void finish();

private:
    /// An event and its copies.
    struct Family {
        std::string name; ///< As first met.
        std::vector<EventId> copies{};
        size_t files = 0;
        size_t lastFile = 0; ///< From 1.
        bool periodsDiffer = false;
        bool partlyExact = false;
        bool copiesDiffer = false;
    };

    Family& familyFor(const Event& event);
    Family& addFamily(const Event& event);
    void addEvent(Family& family, EventId id, const Event& event, const Placement& placement);
    void matchGroups(const std::vector<std::pair<EventId, int32_t>>& groups, size_t firstNew);

    Profile& merged_;
    std::vector<Family> families_;
    size_t files_ = 0;
    int32_t groups_ = 0;
    bool groupsDiffer_ = false;
};

} // namespace pclens
