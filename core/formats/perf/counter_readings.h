#pragma once

#include "core/formats/perf/multiplexing.h"
#include "core/formats/perf/sample.h"

namespace pclens::perf {

/// Leader sampling: a sample holds the values of a group's counters. Each counter that has moved gives a sample, whose
/// weight is how far. That takes the order of time, which is not the file's, so the samples are made last.
class CounterReadings {
public:
    explicit CounterReadings(const Survey& survey) : survey_(survey) {}

    /// Returns the number of values that belong to no event.
    uint64_t add(size_t leader, const Sample& sample, const RawSample& raw);

    /// Not every recording describes its groups, but a group read shows them too. `events` follow the attrs.
    void joinGroups(std::vector<Event>& events) const;
    /// Adds the samples, in file order.
    void finish(std::vector<Event>& events, Multiplexing& multiplexing, Diagnostics& diagnostics) &&;

private:
    struct Source {
        uint32_t attr = 0;
        uint32_t leader = 0;
        int32_t tid = -1; ///< Of its first sample.
        std::optional<uint64_t> id{};
    };

    struct Value {
        uint32_t counter = 0; ///< Indexes `sources_`.
        uint64_t amount = 0;  ///< As it was read, until it becomes the change.
    };

    struct Reading {
        Sample sample{};
        int32_t tid = -1;
        size_t first = 0; ///< In `values_`; the leader's.
        size_t end = 0;
        std::optional<CounterTimes> times{};
        double factor = 1;
        bool baseline = false;
    };

    [[nodiscard]] const Source& sourceOf(const Reading& reading) const
    {
        return sources_[values_[reading.first].counter];
    }
    [[nodiscard]] std::vector<size_t> inTimeOrder() const;
    [[nodiscard]] bool followsThread(const Source& source) const;
    void takeChanges(const std::vector<size_t>& order);
    uint64_t markBaselines(const std::vector<size_t>& order);
    void scale(const std::vector<size_t>& order, Multiplexing& multiplexing);

    const Survey& survey_;
    FlatMap<std::tuple<uint64_t, int32_t, int32_t>, uint32_t> counters_;
    std::vector<Source> sources_;
    std::vector<Value> values_;
    std::vector<Reading> readings_;
    bool seesSeveralThreads_ = false; ///< One counter does.
};

} // namespace pclens::perf
