#pragma once

// When there are more events than counters, groups take turns, and their samples cover only a part of the run. Where a
// recording gives the times for which a counter was enabled and running, its samples are scaled up to the whole.

#include "core/formats/perf/survey.h"

#include <span>

namespace pclens::perf {

/// One sample of a group.
struct Turn {
    uint32_t counter = 0;  ///< Which of the leader's counters took it.
    uint64_t enabled = 0;  ///< So far.
    uint64_t ran = 0;      ///< Since that counter's last sample.
    bool baseline = false; ///< What came before it is not in the recording.
};

/// The factor for each of `turns`, which are in the order of time. With `shared`, the counters follow one thread, each
/// on a CPU of its own: all are enabled whenever it runs, but only one can be running, which is no multiplexing.
[[nodiscard]] std::vector<double> scaleFactors(std::span<const Turn> turns, bool shared);

class Multiplexing {
public:
    /// `events` follow the attrs, and have their groups.
    Multiplexing(const Survey& survey, const std::vector<Event>& events);

    /// Whether the attr's group needs a counter of the processor's.
    [[nodiscard]] bool competes(size_t attr) const { return competes_[attr]; }
    /// Whether it counts on only one kind of core of a hybrid CPU.
    [[nodiscard]] bool isHybrid(size_t attr) const { return kinds_[attr] != 0; }
    /// The same for the attrs that together follow a thread over all kinds of core. None if some kind is left out.
    [[nodiscard]] AttrId team(size_t attr) const { return teams_[attr]; }

    /// Notes that the event had a counter for the time `running` of `enabled`, and was scaled.
    void note(size_t attr, double enabled, double running);
    /// Scales the events whose samples have no times by those that threads had when they ended.
    void scaleByThread(std::vector<Event>& events, const Profile& profile);
    /// Says what was scaled, or else whether something should have been.
    void report(Profile& profile) const;

private:
    void findTeams();

    const Survey& survey_;
    std::vector<std::string> names_; ///< These five are by attr.
    std::vector<bool> competes_;
    std::vector<uint32_t> kinds_;
    std::vector<AttrId> teams_;
    std::vector<std::pair<double, double>> totals_;
};

} // namespace pclens::perf
