#include "core/query/readings.h"

#include "core/model/tasks.h"
#include "core/pmu/event_name.h"
#include "core/query/term_tests.h"

#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace pclens {
namespace {

std::string_view coreKindOf(const Event& event)
{
    return pmu::coreKindOf(event.name);
}

/// One event as one of a metric's sums uses it. Of several copies it takes the mean of those that were counted.
struct Input {
    size_t sum = 0;
    PcFilter filter{};
    double coefficient = 0;
    MetricSet copies{};
    bool isDuration = false;
    /// If the sum has this event on other kinds of core too: all events of this kind.
    MetricSet sameKind{};
};

std::vector<Input> inputsOf(const Profile& profile, const Metric& metric)
{
    std::vector<Input> inputs;
    for (size_t sum = 0; sum < metric.sums.size(); ++sum) {
        for (const Source& source : metric.sums[sum]) {
            const Event& event = profile.events[source.event];
            const auto same = std::ranges::find_if(inputs, [&](const Input& input) {
                return input.sum == sum && input.filter.text() == source.filter.text() &&
                       input.coefficient * source.coefficient > 0 && areCopies(profile.events[input.copies[0]], event);
            });
            Input& input = same == inputs.end() ? inputs.emplace_back(Input{sum, source.filter}) : *same;
            input.coefficient += source.coefficient;
            input.copies.push_back(source.event);
            input.isDuration = event.name == Event::durationName;
        }
    }
    for (Input& input : inputs) {
        const Event& event = profile.events[input.copies[0]];
        const bool hasSibling = !coreKindOf(event).empty() && std::ranges::any_of(inputs, [&](const Input& other) {
            const Event& sibling = profile.events[other.copies[0]];
            return other.sum == input.sum && coreKindOf(sibling) != coreKindOf(event) &&
                   pmu::baseEventName(sibling.name) == pmu::baseEventName(event.name);
        });
        for (const EventId id : profile.events.ids()) {
            if (hasSibling && coreKindOf(profile.events[id]) == coreKindOf(event))
                input.sameKind.push_back(id);
        }
    }
    return inputs;
}

bool anyDuration(const std::vector<Input>& inputs)
{
    return std::ranges::any_of(inputs, &Input::isDuration);
}

/// Whether the metric changes when all counts grow alike, as a count does and a ratio of counts does not.
bool growsWithCounts(const Metric& metric)
{
    std::vector<double> once(metric.sums.size());
    std::vector<double> twice(once.size());
    for (size_t sum = 0; sum < once.size(); ++sum) {
        once[sum] = std::sqrt(static_cast<double>(sum) + 2);
        twice[sum] = 2 * once[sum];
    }
    return evaluate(metric.formula, {once, once}) != evaluate(metric.formula, {twice, once});
}

/// Calls `visit` with the interval and the index of each of the event's readings.
template <class Visitor>
void forEachReading(const Profile& profile, const Event& event, Visitor visit)
{
    const auto startsBy = [&](uint64_t time) {
        return [time](const CounterInterval& each) { return each.end <= time; };
    };
    auto interval = profile.intervals.begin();
    for (size_t i = 0; i < event.samples.size(); ++i) {
        if (const uint64_t time = event.samples.time[i]; interval->end <= time)
            interval = std::partition_point(interval, profile.intervals.end() - 1, startsBy(time));
        visit(static_cast<size_t>(interval - profile.intervals.begin()), i);
    }
}

/// Both are sorted.
void unite(std::vector<Place>& places, const std::vector<Place>& more)
{
    if (places == more)
        return;
    std::vector<Place> all;
    std::ranges::set_union(places, more, std::back_inserter(all));
    places = std::move(all);
}

class Pooler {
public:
    Pooler(const ReadingIndex& index, const PcFilter& where, const Metric& metric, const Pooling& pooling)
        : index_(index), profile_(index.profile), where_(where), pooling_(pooling), inputs_(inputsOf(profile_, metric)),
          terms_(Query{{metric}, {where}}.terms()), contexts_(profile_, terms_), pools_{.width = metric.sums.size()},
          onlyDurations_(std::ranges::all_of(inputs_, &Input::isDuration)),
          keepsPoolsApart_(pooling.byThread &&
                           (onlyDurations_ || (index.othersSlept && (pooling.perInterval || anyDuration(inputs_))))),
          alwaysNeedsAll_(pooling.perInterval && growsWithCounts(metric))
    {
        makePools(pooling.count);
        pools_.standIns.resize(index.places.size());
        std::iota(pools_.standIns.begin(), pools_.standIns.end(), 0U);
        for (const Input& input : inputs_) {
            listed_.push_back(placesListing(input));
            cursors_.emplace_back(input.copies.size());
        }
    }

    Pools pool(Progress& progress) &&
    {
        if (!std::ranges::all_of(terms_, &Term::testsContext))
            return std::move(pools_);
        std::vector<uint32_t> steady;
        std::vector<uint32_t> places;
        for (interval_ = 0; interval_ < profile_.intervals.size(); ++interval_) {
            progress.throwIfCancelled();
            const auto [first, last] = index_.ranges[interval_];
            if (interval_ == 0 || index_.ranges[interval_] != index_.ranges[interval_ - 1]) {
                needsAll_ = alwaysNeedsAll_ || !sumsCoverSamePlaces(first, last);
                const bool usable = profile_.origins.empty() || listsEverySum(first, last);
                steady = usable ? chooseStandIns(first, last) : std::vector<uint32_t>();
            }
            if (steady.empty())
                continue;
            places.clear();
            if (pooling_.allAsleep)
                std::ranges::copy_if(steady, std::back_inserter(places), [&](size_t own) { return isThread(own); });
            else
                std::ranges::set_union(steady, index_.awake[interval_], std::back_inserter(places));
            poolInterval(places);
        }
        for (size_t sum = 0; sum < slept_.size(); ++sum) {
            if (slept_[sum] && pools_.sums[sum].count == 0)
                pools_.sums[sum].add(0);
        }
        return std::move(pools_);
    }

private:
    static constexpr size_t never = SIZE_MAX;

    struct Amount {
        size_t pool;
        size_t sum;
        double value;
        double running;
        bool isSleep = false; ///< It is no reading, but tells that the sum is known.
    };

    void makePools(size_t count)
    {
        pools_.sums.resize(count * pools_.width);
        pools_.running.resize(count, 1);
        pools_.listed.resize(count);
        slept_.resize(count * pools_.width);
        spoiltIn_.resize(count, never);
        timedIn_.resize(count * inputs_.size(), never);
    }

    [[nodiscard]] std::vector<bool> placesListing(const Input& input) const
    {
        std::vector<bool> listed(index_.places.size());
        for (const EventId id : input.isDuration ? MetricSet() : input.copies) {
            auto next = index_.places.begin();
            for (const Place& place : profile_.events[id].places) {
                next = std::find(next, index_.places.end(), place);
                listed[static_cast<size_t>(next - index_.places.begin())] = true;
            }
        }
        return listed;
    }

    [[nodiscard]] bool isListed(size_t place) const
    {
        return onlyDurations_ || std::ranges::any_of(listed_, [&](const auto& listed) { return listed[place]; });
    }

    [[nodiscard]] bool isThread(size_t place) const { return profile_.threads[index_.places[place].thread].tid >= 0; }

    [[nodiscard]] bool isIdle(uint32_t place) const
    {
        return isThread(place) && (pooling_.allAsleep || !std::ranges::binary_search(index_.awake[interval_], place));
    }

    /// Returns the places to look at in every interval. All that an idle thread does is to give a pool a 0 or a gap, or
    /// let time pass for it, and one of each kind is enough for that.
    std::vector<uint32_t> chooseStandIns(uint32_t first, uint32_t last)
    {
        std::map<std::pair<size_t, size_t>, uint32_t> byKind;
        std::vector<uint32_t> steady;
        for (uint32_t place = first; place < last; ++place) {
            if (!isListed(place))
                continue;
            const Place& own = index_.places[place];
            if (isThread(place)) {
                const std::pair kind(contexts_.kindOf(own.thread, own.cpu, noTime),
                                     keepsPoolsApart_ ? pooling_.poolOf(0, place) : 0);
                pools_.standIns[place] = byKind.try_emplace(kind, place).first->second;
            }
            if (pools_.standIns[place] == place)
                steady.push_back(place);
        }
        return steady;
    }

    /// A file that lacks one side of a ratio must not add to the other.
    [[nodiscard]] bool listsEverySum(uint32_t first, uint32_t last) const
    {
        std::set<size_t> sums;
        for (size_t i = 0; i < inputs_.size(); ++i) {
            if (inputs_[i].isDuration || std::count(listed_[i].begin() + first, listed_[i].begin() + last, true) > 0)
                sums.insert(inputs_[i].sum);
        }
        return sums.size() == pools_.width;
    }

    /// If not, as for a rate or for a socket's event over the CPUs', leaving out a CPU would shrink only one side.
    [[nodiscard]] bool sumsCoverSamePlaces(uint32_t first, uint32_t last) const
    {
        for (uint32_t place = first; place < last; ++place) {
            // The inputs are in the order of their sums.
            size_t sums = 0;
            for (size_t i = 0, latest = never; i < inputs_.size(); ++i)
                sums += listed_[i][place] && std::exchange(latest, inputs_[i].sum) != inputs_[i].sum ? 1 : 0;
            if (sums != 0 && sums != pools_.width)
                return false;
        }
        return true;
    }

    /// Where none was, the program kept to other cores, and there was nothing to count.
    [[nodiscard]] bool anyCounted(const MetricSet& events, const Place& place) const
    {
        return std::ranges::any_of(
            events, [&](EventId id) { return profile_.events[id].readingAt(start_, place).has_value(); });
    }

    [[nodiscard]] bool passes(const PcFilter& filter, const Place& place)
    {
        if (filter.passesAll())
            return true;
        const size_t kind = contexts_.kindOf(place.thread, place.cpu, start_);
        const auto [entry, isNew] = passed_.try_emplace({std::bit_cast<uintptr_t>(&filter), kind});
        if (isNew) {
            const TermMask passed = contexts_.passes(kind);
            entry.value() = filter.passes([&](const Term& term) {
                return passed[static_cast<size_t>(std::ranges::find(terms_, term) - terms_.begin())] == '1';
            });
        }
        return entry->second;
    }

    /// Moves `cursor` on to the reading, if there is one. An interval has one duration, whichever place it is listed
    /// under.
    [[nodiscard]] bool seek(const Samples& samples, size_t& cursor, const Place& place, bool isDuration) const
    {
        while (cursor < samples.size() && samples.time[cursor] < start_)
            ++cursor;
        for (; cursor < samples.size() && samples.time[cursor] == start_; ++cursor) {
            if (const Place own{samples.thread[cursor], samples.cpu[cursor]}; isDuration || own >= place)
                return isDuration || own == place;
        }
        return false;
    }

    /// Returns false if the input was not counted.
    bool addAmount(size_t index, const Place& place, size_t pool)
    {
        const Input& input = inputs_[index];
        Sums copies;
        double running = 1;
        for (size_t copy = 0; copy < input.copies.size(); ++copy) {
            const Event& event = profile_.events[input.copies[copy]];
            if (size_t& cursor = cursors_[index][copy]; seek(event.samples, cursor, place, input.isDuration)) {
                copies.add(event.samples.weight[cursor]);
                running = std::min(running, event.running[cursor]);
            }
        }
        if (copies.count > 0 && passes(input.filter, place) && !(input.isDuration && pooling_.timeless))
            amounts_.push_back(
                {pool, input.sum, input.coefficient * copies.value / static_cast<double>(copies.count), running});
        else if (copies.count > 0 && !input.isDuration)
            amounts_.push_back({pool, input.sum, 0, 1});
        return copies.count > 0;
    }

    /// The same for a thread without any reading.
    bool addSleep(const Input& input, size_t pool)
    {
        const auto hasReadings = [&](EventId id) { return profile_.events[id].samples.size() > 0; };
        if (!index_.othersSlept || std::ranges::none_of(input.copies, hasReadings))
            return false;
        amounts_.push_back({pool, input.sum, 0, 1, true});
        return true;
    }

    void take(uint32_t index, size_t pool)
    {
        const Place& place = index_.places[index];
        pools_.listed[pool] = true;
        const size_t before = amounts_.size();
        const bool idle = isIdle(index);
        bool complete = true;
        for (size_t i = 0; i < inputs_.size(); ++i) {
            if (listed_[i][index] && !(idle ? addSleep(inputs_[i], pool) : addAmount(i, place, pool)))
                complete = complete && !inputs_[i].sameKind.empty() && !anyCounted(inputs_[i].sameKind, place);
        }
        if (!complete || (amounts_.size() == before && !onlyDurations_)) {
            amounts_.resize(before);
            if (needsAll_ && !idle)
                spoiltIn_[pool] = interval_;
            return;
        }
        // Time passes once, however many CPUs there are.
        for (size_t i = 0; i < inputs_.size(); ++i) {
            if (inputs_[i].isDuration && passes(inputs_[i].filter, place) &&
                std::exchange(timedIn_[pool * inputs_.size() + i], interval_) != interval_ &&
                !addAmount(i, place, pool))
                spoiltIn_[pool] = interval_;
        }
    }

    void poolInterval(const std::vector<uint32_t>& places)
    {
        start_ = profile_.intervals[interval_].start;
        amounts_.clear();
        for (const uint32_t place : places) {
            if (!isListed(place) || !passes(where_, index_.places[place]))
                continue;
            const size_t pool = pooling_.poolOf(interval_, place);
            if (pool == Pooling::leftOut)
                continue;
            if (pool >= spoiltIn_.size())
                makePools(pool + 1);
            take(place, pool);
        }
        for (const Amount& amount : amounts_) {
            if (spoiltIn_[amount.pool] == interval_)
                continue;
            const size_t sum = amount.pool * pools_.width + amount.sum;
            if (amount.isSleep)
                slept_[sum] = true;
            else
                pools_.sums[sum].add(amount.value);
            pools_.running[amount.pool] = std::min(pools_.running[amount.pool], static_cast<float>(amount.running));
        }
    }

    const ReadingIndex& index_;
    const Profile& profile_;
    const PcFilter& where_;
    const Pooling& pooling_;
    std::vector<Input> inputs_;
    std::vector<Term> terms_;
    ContextKinds contexts_;
    Pools pools_;
    bool onlyDurations_;
    bool keepsPoolsApart_;
    bool alwaysNeedsAll_;
    bool needsAll_ = false;                    ///< One gap leaves the whole interval out of its pool.
    std::vector<std::vector<bool>> listed_;    ///< By input and place.
    std::vector<std::vector<size_t>> cursors_; ///< By input and copy: the readings before it have been passed.
    FlatMap<std::tuple<uintptr_t, size_t>, bool> passed_; ///< By filter and kind of context.
    std::vector<size_t> spoiltIn_;                        ///< By pool: the latest such interval.
    std::vector<size_t> timedIn_;                         ///< The same by pool and input.
    std::vector<bool> slept_;                             ///< By pool and sum.

    size_t interval_ = 0;
    uint64_t start_ = 0;
    std::vector<Amount> amounts_; ///< Of that interval.
};

/// As much time passes for a thread as for its stand-in, so a rate need not look at every thread in every interval.
/// Gives nothing if a pool has other places, or threads that the filters tell apart.
std::optional<Pools> poolRatesByThread(const ReadingIndex& index, const PcFilter& where, const Metric& metric,
                                       Pooling pooling, Progress& progress)
{
    const Pooling byPlace{
        .count = index.places.size(), .poolOf = [](size_t, size_t place) { return place; }, .allAsleep = true};
    const Pools asleep = Pooler(index, where, metric, byPlace).pool(progress);
    std::map<size_t, uint32_t> standIns; // by pool
    for (size_t place = 0; place < index.places.size(); ++place) {
        const uint32_t standIn = asleep.standIns[place];
        const size_t pool = asleep.listed[standIn] ? pooling.poolOf(0, place) : Pooling::leftOut;
        if (index.profile.threads[index.places[place].thread].tid < 0 ||
            (pool != Pooling::leftOut && standIns.try_emplace(pool, standIn).first->second != standIn))
            return std::nullopt;
    }
    pooling.byThread = false;
    pooling.timeless = true;
    Pools pools = Pooler(index, where, metric, pooling).pool(progress);
    for (const auto& [pool, standIn] : standIns) {
        pools.listed[pool] = true;
        for (size_t sum = pool * pools.width; const Sums& passed : asleep.at(standIn)) {
            if (Sums& own = pools.sums[sum++]; passed.value != 0 || own.count == 0)
                own += passed;
        }
    }
    return pools;
}

std::vector<std::pair<uint32_t, uint32_t>> placesByInterval(const Profile& profile, const std::vector<Place>& places)
{
    std::vector<std::pair<uint32_t, uint32_t>> ranges(profile.intervals.size(), {0, places.size()});
    if (profile.origins.empty())
        return ranges;
    const auto originAt = [&](const Place& place) { return originOf(profile, profile.threads[place.thread]); };
    std::vector<OriginId> origins(ranges.size());
    for (const Event& event : profile.events)
        forEachReading(profile, event, [&](size_t at, size_t i) { origins[at] = originAt({event.samples.thread[i]}); });
    for (size_t interval = 0; interval < ranges.size(); ++interval) {
        const auto own = std::ranges::equal_range(places, origins[interval], {}, originAt);
        ranges[interval] = {own.begin() - places.begin(), own.end() - places.begin()};
    }
    return ranges;
}

uint64_t gapsOfCpusAndAwakeThreads(const ReadingIndex& index)
{
    const Profile& profile = index.profile;
    std::vector<int64_t> intervalsOf(index.places.size() + 1); // first as differences from the place before
    for (const auto& [first, last] : index.ranges) {
        ++intervalsOf[first];
        --intervalsOf[last];
    }
    std::partial_sum(intervalsOf.begin(), intervalsOf.end(), intervalsOf.begin());
    for (size_t place = 0; place < index.places.size(); ++place) {
        if (profile.threads[index.places[place].thread].tid >= 0)
            intervalsOf[place] = 0;
    }
    for (const uint32_t place : index.awake | std::views::join)
        ++intervalsOf[place];

    const bool anyUnsupported = profile.diagnostics.find("not-supported") != nullptr;
    int64_t gaps = 0;
    for (const Event& event : profile.events) {
        if (event.name == Event::durationName || (anyUnsupported && event.samples.size() == 0))
            continue;
        for (const Place& place : event.places)
            gaps +=
                intervalsOf[static_cast<size_t>(std::ranges::lower_bound(index.places, place) - index.places.begin())];
        gaps -= static_cast<int64_t>(event.samples.size());
    }
    return static_cast<uint64_t>(gaps);
}

} // namespace

ReadingIndex::ReadingIndex(const Profile& counterFile) : profile(counterFile), awake(profile.intervals.size())
{
    for (const Event& event : profile.events)
        unite(places, event.places);
    ranges = placesByInterval(profile, places);
    if (std::ranges::all_of(profile.threads, [](const Thread& thread) { return thread.tid < 0; }))
        return;
    IdVector<ThreadId, uint32_t> firstPlaces(profile.threads.size(), UINT32_MAX);
    for (auto place = static_cast<uint32_t>(places.size()); place-- > 0;)
        firstPlaces[places[place].thread] = place;
    for (const Event& event : profile.events) {
        if (event.name == Event::durationName)
            continue;
        forEachReading(profile, event, [&](size_t interval, size_t i) {
            const Place own{event.samples.thread[i], event.samples.cpu[i]};
            uint32_t place = profile.threads[own.thread].tid >= 0 ? firstPlaces[own.thread] : UINT32_MAX;
            while (place < ranges[interval].second && places[place] < own)
                ++place;
            if (place >= ranges[interval].first && place < ranges[interval].second && places[place] == own)
                awake[interval].push_back(place);
        });
    }
    std::vector<size_t> seenIn(places.size(), SIZE_MAX);
    for (size_t interval = 0; interval < awake.size(); ++interval) {
        std::erase_if(awake[interval],
                      [&](uint32_t place) { return std::exchange(seenIn[place], interval) == interval; });
        std::ranges::sort(awake[interval]);
    }
    uint64_t uncounted = 0;
    for (const Diagnostic& diagnostic : profile.diagnostics.all())
        uncounted += diagnostic.id == "not-counted" ? diagnostic.count : 0;
    othersSlept = uncounted == 0 || uncounted == gapsOfCpusAndAwakeThreads(*this);
}

Pools poolReadings(const ReadingIndex& index, const PcFilter& where, const Metric& metric, const Pooling& pooling,
                   Progress& progress)
{
    if (pooling.byThread && !pooling.perInterval && index.othersSlept && anyDuration(inputsOf(index.profile, metric))) {
        if (std::optional<Pools> pools = poolRatesByThread(index, where, metric, pooling, progress))
            return std::move(*pools);
    }
    return Pooler(index, where, metric, pooling).pool(progress);
}

bool dividesByPlace(const ReadingIndex& index, const Metric& metric)
{
    std::set<std::vector<Place>> coverages;
    for (const std::vector<Source>& sum : metric.sums) {
        std::vector<Place> places;
        for (const Source& source : sum) {
            // What one kind of core counts is that CPU's own, wherever else it is missing.
            const Event& event = index.profile.events[source.event];
            if (event.name != Event::durationName)
                unite(places, coreKindOf(event).empty() ? event.places : index.places);
        }
        if (!places.empty())
            coverages.insert(std::move(places));
    }
    return coverages.size() == 1;
}

} // namespace pclens
