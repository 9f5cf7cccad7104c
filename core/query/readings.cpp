#include "core/query/readings.h"

#include "core/model/tasks.h"
#include "core/pmu/event_name.h"
#include "core/query/term_tests.h"

#include <cmath>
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

/// For each interval, the range of `places` that its file lists. Merged files are laid end to end, and the CPUs of one
/// are not missing from the intervals of another.
std::vector<std::pair<size_t, size_t>> placesByInterval(const Profile& profile, const std::vector<Place>& places)
{
    std::vector<std::pair<size_t, size_t>> ranges(profile.intervals.size(), {0, places.size()});
    if (profile.origins.empty())
        return ranges;
    const auto originAt = [&](const Place& place) { return originOf(profile, profile.threads[place.thread]); };
    std::vector<OriginId> origins(ranges.size());
    for (const Event& event : profile.events) {
        size_t interval = 0;
        for (size_t i = 0; i < event.samples.size(); ++i) {
            while (interval + 1 < origins.size() && profile.intervals[interval].end <= event.samples.time[i])
                ++interval;
            origins[interval] = originAt({event.samples.thread[i]});
        }
    }
    for (size_t interval = 0; interval < ranges.size(); ++interval) {
        const auto own = std::ranges::equal_range(places, origins[interval], {}, originAt);
        ranges[interval] = {own.begin() - places.begin(), own.end() - places.begin()};
    }
    return ranges;
}

class Pooler {
public:
    Pooler(const Profile& profile, const PcFilter& where, const Metric& metric, const Pooling& pooling)
        : profile_(profile), where_(where), pooling_(pooling), places_(placesOf(profile)),
          inputs_(inputsOf(profile, metric)), terms_(Query{{metric}, {where}}.terms()), contexts_(profile, terms_),
          pools_{metric.sums.size(), std::vector<Sums>(pooling.count * metric.sums.size()),
                 std::vector<float>(pooling.count, 1), std::vector<bool>(pooling.count)},
          alwaysNeedsAll_(pooling.perInterval && growsWithCounts(metric))
    {
    }

    Pools pool(Progress& progress) &&
    {
        if (!std::ranges::all_of(terms_, &Term::testsContext))
            return std::move(pools_);
        const auto ranges = placesByInterval(profile_, places_);
        bool usable = false;
        for (size_t interval = 0; interval < profile_.intervals.size(); ++interval) {
            progress.throwIfCancelled();
            const auto [first, last] = ranges[interval];
            if (interval == 0 || ranges[interval] != ranges[interval - 1]) {
                const auto own = std::span(places_).subspan(first, last - first);
                needsAll_ = alwaysNeedsAll_ || !sumsCoverSamePlaces(own);
                usable = profile_.origins.empty() || listsEverySum(own);
            }
            start_ = profile_.intervals[interval].start;
            amounts_.clear();
            spoilt_.clear();
            timed_.clear();
            for (size_t place = first; usable && place < last; ++place) {
                if (const size_t pool = pooling_.poolOf(interval, place); pool < pooling_.count)
                    take(places_[place], pool);
            }
            for (const Amount& amount : amounts_) {
                if (spoilt_.contains(amount.pool))
                    continue;
                pools_.sums[amount.pool * pools_.width + amount.sum].add(amount.value);
                pools_.running[amount.pool] = std::min(pools_.running[amount.pool], static_cast<float>(amount.running));
            }
        }
        return std::move(pools_);
    }

private:
    struct Amount {
        size_t pool;
        size_t sum;
        double value;
        double running;
    };

    [[nodiscard]] bool isListed(const Input& input, const Place& place) const
    {
        return !input.isDuration && std::ranges::any_of(input.copies, [&](EventId id) {
            return std::ranges::binary_search(profile_.events[id].places, place);
        });
    }

    /// A file that lacks one side of a ratio must not add to the other.
    [[nodiscard]] bool listsEverySum(std::span<const Place> places) const
    {
        std::set<size_t> sums;
        for (const Input& input : inputs_) {
            if (input.isDuration ||
                std::ranges::any_of(places, [&](const Place& place) { return isListed(input, place); }))
                sums.insert(input.sum);
        }
        return sums.size() == pools_.width;
    }

    /// If not, as for a rate or for a socket's event over the CPUs', leaving out a CPU would shrink only one side.
    [[nodiscard]] bool sumsCoverSamePlaces(std::span<const Place> places) const
    {
        return std::ranges::all_of(places, [&](const Place& place) {
            std::set<size_t> sums;
            for (const Input& input : inputs_) {
                if (isListed(input, place))
                    sums.insert(input.sum);
            }
            return sums.empty() || sums.size() == pools_.width;
        });
    }

    /// Where none was, the program slept or kept to other cores, and there was nothing to count.
    [[nodiscard]] bool anyCounted(auto events, const Place& place) const
    {
        return std::ranges::any_of(events, [&](EventId id) {
            return profile_.events[id].name != Event::durationName && profile_.events[id].readingAt(start_, place);
        });
    }

    [[nodiscard]] bool passes(const PcFilter& filter, const Place& place) const
    {
        if (filter.passesAll())
            return true;
        const TermMask passed = contexts_.passes(contexts_.kindOf(place.thread, place.cpu, start_));
        return filter.passes([&](const Term& term) {
            return passed[static_cast<size_t>(std::ranges::find(terms_, term) - terms_.begin())] == '1';
        });
    }

    /// An interval has one duration, whichever place it is listed under.
    [[nodiscard]] std::optional<size_t> durationAt(const Event& event) const
    {
        const auto indices = std::views::iota(size_t{0}, event.samples.size());
        const auto found =
            std::ranges::lower_bound(indices, start_, {}, [&](size_t i) { return event.samples.time[i]; });
        return found != indices.end() && event.samples.time[*found] == start_ ? std::optional(*found) : std::nullopt;
    }

    /// Returns false if the input was not counted.
    bool addAmount(const Input& input, const Place& place, size_t pool)
    {
        Sums copies;
        double running = 1;
        for (const EventId id : input.copies) {
            const Event& event = profile_.events[id];
            if (const auto index = input.isDuration ? durationAt(event) : event.readingAt(start_, place)) {
                copies.add(event.samples.weight[*index]);
                running = std::min(running, event.running[*index]);
            }
        }
        if (copies.count > 0 && passes(input.filter, place))
            amounts_.push_back(
                {pool, input.sum, input.coefficient * copies.value / static_cast<double>(copies.count), running});
        else if (copies.count > 0 && !input.isDuration)
            amounts_.push_back({pool, input.sum, 0, 1});
        return copies.count > 0;
    }

    void take(const Place& place, size_t pool)
    {
        const auto listedHere = [&](const Input& input) { return isListed(input, place); };
        const bool onlyDurations = std::ranges::all_of(inputs_, &Input::isDuration);
        if ((!onlyDurations && std::ranges::none_of(inputs_, listedHere)) || !passes(where_, place))
            return;
        pools_.listed[pool] = true;

        const size_t before = amounts_.size();
        bool complete = true;
        for (const Input& input : inputs_) {
            if (listedHere(input) && !addAmount(input, place, pool))
                complete = complete && !input.sameKind.empty() && !anyCounted(std::span(input.sameKind), place);
        }
        if (!complete || (amounts_.size() == before && !onlyDurations)) {
            amounts_.resize(before);
            const bool slept = profile_.threads[place.thread].tid >= 0 && !anyCounted(profile_.events.ids(), place);
            if (needsAll_ && !slept)
                spoilt_.insert(pool);
            return;
        }
        // Time passes once, however many CPUs there are.
        for (size_t i = 0; i < inputs_.size(); ++i) {
            if (inputs_[i].isDuration && passes(inputs_[i].filter, place) && timed_.emplace(pool, i).second &&
                !addAmount(inputs_[i], place, pool))
                spoilt_.insert(pool);
        }
    }

    const Profile& profile_;
    const PcFilter& where_;
    const Pooling& pooling_;
    std::vector<Place> places_;
    std::vector<Input> inputs_;
    std::vector<Term> terms_;
    ContextKinds contexts_;
    Pools pools_;
    bool alwaysNeedsAll_;
    bool needsAll_ = false; ///< One gap leaves the whole interval out of its pool.

    // Of the current interval.
    uint64_t start_ = 0;
    std::vector<Amount> amounts_;
    std::set<size_t> spoilt_;
    std::set<std::pair<size_t, size_t>> timed_;
};

} // namespace

std::vector<Place> placesOf(const Profile& profile)
{
    std::set<Place> places;
    for (const Event& event : profile.events)
        places.insert(event.places.begin(), event.places.end());
    return {places.begin(), places.end()};
}

Pools poolReadings(const Profile& profile, const PcFilter& where, const Metric& metric, const Pooling& pooling,
                   Progress& progress)
{
    return Pooler(profile, where, metric, pooling).pool(progress);
}

bool dividesByPlace(const Profile& profile, const Metric& metric)
{
    std::set<std::set<Place>> coverages;
    for (const std::vector<Source>& sum : metric.sums) {
        std::set<Place> places;
        for (const Source& source : sum) {
            // What one kind of core counts is that CPU's own, wherever else it is missing.
            const Event& event = profile.events[source.event];
            const std::vector<Place> own = coreKindOf(event).empty() ? event.places : placesOf(profile);
            if (event.name != Event::durationName)
                places.insert(own.begin(), own.end());
        }
        if (!places.empty())
            coverages.insert(std::move(places));
    }
    return coverages.size() == 1;
}

} // namespace pclens
