#include "core/formats/perf/counter_readings.h"

#include "core/formats/perf/problems.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pclens::perf {
namespace {

/// A counter only goes back when a new thread has an old one's id.
uint64_t advance(uint64_t& last, uint64_t value)
{
    const uint64_t before = std::exchange(last, value);
    return value >= before ? value - before : value;
}

} // namespace

uint64_t CounterReadings::add(size_t leader, const Sample& sample, const RawSample& raw)
{
    const AttrTable& attrs = survey_.attrs;
    const Attr& attr = attrs[leader];
    Cursor counters = raw.counters;
    Reading reading{sample, raw.origin.task.tid, values_.size(), 0, readTimes(counters, attr)};
    uint64_t unknown = 0;
    for (size_t position = leader; !counters.empty(); ++position) {
        const Counter counter = readCounter(counters, attr);
        const size_t member = counter.id && attrs.size() > 1 ? attrs.withId(*counter.id).index() : position;
        if (member >= attrs.size()) {
            ++unknown;
            continue;
        }
        // An inherited counter counts for each thread apart, under one id.
        const int32_t tid = attr.inherit || !counter.id ? reading.tid : -1;
        const auto [entry, isNew] = counters_.try_emplace(
            {counter.id.value_or(position), tid, counter.id ? noCpu : sample.cpu}, sources_.size());
        if (isNew)
            sources_.push_back({static_cast<uint32_t>(member), static_cast<uint32_t>(leader), reading.tid, counter.id});
        seesSeveralThreads_ = seesSeveralThreads_ || sources_[entry->second].tid != reading.tid;
        values_.push_back({entry->second, counter.value});
    }
    reading.end = values_.size();
    if (reading.end > reading.first)
        readings_.push_back(reading);
    return unknown;
}

void CounterReadings::joinGroups(std::vector<Event>& events) const
{
    int32_t groupCount = 0;
    for (const Event& event : events)
        groupCount = std::max(groupCount, event.group + 1);
    for (const Source& source : sources_) {
        if (source.attr == source.leader)
            continue;
        Event& leader = events[source.leader];
        if (leader.group < 0)
            leader.group = groupCount++;
        events[source.attr].group = leader.group;
        events[source.attr].hasSkid = leader.hasSkid;
    }
}

std::vector<size_t> CounterReadings::inTimeOrder() const
{
    std::vector<size_t> order(readings_.size());
    std::iota(order.begin(), order.end(), size_t{0});
    std::ranges::sort(order, {}, [&](size_t index) {
        const Reading& reading = readings_[index];
        return std::pair(reading.sample.time, survey_.attrs[sourceOf(reading).leader].backward ? ~index : index);
    });
    return order;
}

void CounterReadings::takeChanges(const std::vector<size_t>& order)
{
    std::vector<uint64_t> last(sources_.size());
    for (const size_t index : order) {
        const Reading& reading = readings_[index];
        for (Value& value : std::span(values_).first(reading.end).subspan(reading.first))
            value.amount = advance(last[value.counter], value.amount);
    }
}

/// Once a buffer has been overwritten, its oldest sample holds the counts of all that are gone. Returns how many do.
uint64_t CounterReadings::markBaselines(const std::vector<size_t>& order)
{
    constexpr uint64_t outsized = 10;
    std::map<uint32_t, std::pair<size_t, uint64_t>> firstAndLargest; // of the later changes
    for (const size_t index : order) {
        const auto [counter, change] = values_[readings_[index].first];
        const Attr& attr = survey_.attrs[sources_[counter].leader];
        if (!attr.backward)
            continue;
        const auto [entry, isNew] = firstAndLargest.try_emplace(counter, index, attr.frequency ? 0 : attr.period);
        entry->second.second = std::max(entry->second.second, isNew ? 0 : change);
    }
    uint64_t count = 0;
    for (const auto& [counter, entry] : firstAndLargest) {
        Reading& first = readings_[entry.first];
        first.baseline = entry.second > 0 && values_[first.first].amount / outsized > entry.second;
        count += first.baseline ? 1 : 0;
    }
    return count;
}

bool CounterReadings::followsThread(const Source& source) const
{
    const auto known = source.id ? survey_.followsThread.find(*source.id) : survey_.followsThread.end();
    return known != survey_.followsThread.end() ? known->second : !seesSeveralThreads_;
}

void CounterReadings::scale(const std::vector<size_t>& order, Multiplexing& multiplexing)
{
    struct Series {
        std::vector<Turn> turns{};
        std::vector<size_t> readings{};
    };
    // By team and thread where counters share one, and otherwise by counter.
    std::map<std::pair<AttrId, int64_t>, Series> all;
    const auto close = [&](Series& series, bool shared) {
        const std::vector<double> factors = scaleFactors(series.turns, shared);
        for (size_t turn = 0; turn < factors.size(); ++turn) {
            Reading& reading = readings_[series.readings[turn]];
            reading.factor = factors[turn];
            const double ran = reading.baseline ? 0 : static_cast<double>(series.turns[turn].ran);
            multiplexing.note(sourceOf(reading).leader, ran * reading.factor, ran);
        }
        series = {};
    };

    std::vector<uint64_t> lastRunning(sources_.size());
    for (const size_t index : order) {
        const Reading& reading = readings_[index];
        const uint32_t counter = values_[reading.first].counter;
        const size_t leader = sources_[counter].leader;
        const bool shared =
            followsThread(sources_[counter]) && (survey_.attrs[leader].idCount > 1 || multiplexing.isHybrid(leader));
        if (!reading.times || !multiplexing.competes(leader) || (shared && !multiplexing.team(leader)))
            continue;
        Series& series = shared ? all[{multiplexing.team(leader), reading.tid}] : all[{AttrId(), counter}];
        if (reading.times->running < lastRunning[counter])
            close(series, shared);
        series.turns.push_back(
            {counter, reading.times->enabled, advance(lastRunning[counter], reading.times->running), reading.baseline});
        series.readings.push_back(index);
    }
    for (auto& [key, series] : all)
        close(series, static_cast<bool>(key.first));
}

void CounterReadings::finish(std::vector<Event>& events, Multiplexing& multiplexing, Diagnostics& diagnostics) &&
{
    const std::vector<size_t> order = inTimeOrder();
    takeChanges(order);
    if (const uint64_t count = markBaselines(order); count > 0)
        diagnostics.add(problem::overwritten, {}, count);
    scale(order, multiplexing);
    for (Reading& reading : readings_) {
        for (const Value& value : std::span(values_).first(reading.end).subspan(reading.first)) {
            reading.sample.weight = static_cast<double>(value.amount) * reading.factor;
            if (value.amount != 0 && !reading.baseline)
                events[sources_[value.counter].attr].samples.add(reading.sample);
        }
    }
}

} // namespace pclens::perf
