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

    /// For each file, its part of the merged cost, in the event where that is largest.
    [[nodiscard]] std::vector<double> sharesOfFiles() const;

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
        /// For each file that has it, from 0, the size of its cost. What the file lost counts too.
        std::vector<std::pair<size_t, double>> costs{};
    };

    Family& familyFor(const Event& event);
    Family& addFamily(const Event& event);
    /// Returns the size of the event's cost, in the merged unit.
    double addEvent(Family& family, EventId id, const Event& event, const Placement& placement);
    void matchGroups(const std::vector<std::pair<EventId, int32_t>>& groups, size_t firstNew);
    void chooseDefault();

    Profile& merged_;
    std::vector<Family> families_;
    std::vector<size_t> defaults_; ///< The families of the files' default events.
    size_t files_ = 0;
    int32_t groups_ = 0;
    bool groupsDiffer_ = false;
};

} // namespace pclens
