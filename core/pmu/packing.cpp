#include "core/pmu/packing.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <map>
#include <set>

namespace pclens::pmu {
namespace {

using Bits = std::bitset<maxPackedEvents>;
using Clock = std::chrono::steady_clock;

bool contains(const Bits& whole, const Bits& part)
{
    return (part & ~whole).none();
}

/// Gives events counters one by one, moving earlier ones aside where that helps.
class Assignment {
public:
    bool add(uint64_t allowed)
    {
        uint64_t visited = 0;
        return place(allowed, visited);
    }

private:
    bool place(uint64_t allowed, uint64_t& visited)
    {
        for (uint64_t left = allowed & ~visited; left != 0; left = allowed & ~visited) {
            const uint64_t free = left & ~taken_;
            const auto counter = static_cast<size_t>(std::countr_zero(free != 0 ? free : left));
            visited |= 1ULL << counter;
            if (free != 0 || place(holder_[counter], visited)) {
                holder_[counter] = allowed;
                taken_ |= 1ULL << counter;
                return true;
            }
        }
        return false;
    }

    std::array<uint64_t, 64> holder_{}; ///< Where else the event on each counter could go.
    uint64_t taken_ = 0;
};

/// Events of which a group can hold only so many.
struct Resource {
    Bits events;
    size_t capacity = 0;
};

class Search {
public:
    Search(const PackingProblem& problem, std::chrono::milliseconds limit, const Progress& progress)
        : problem_(problem), deadline_(Clock::now() + limit), progress_(progress)
    {
        orderNeeds();
        std::set<uint64_t> masks(problem.counters.begin(), problem.counters.end());
        masks.insert(~0ULL);
        for (const uint64_t mask : masks)
            resources_.push_back(resourceWithin(mask));
    }

    Packing run()
    {
        std::vector<Bits> best = greedy();
        while (best.size() > 1) {
            groups_.assign(best.size() - 1, {});
            if (!extend(0, 0))
                break;
            std::erase(groups_, Bits());
            best = groups_;
        }
        Packing packing{{}, !late_};
        for (const Bits& group : best)
            packing.groups.push_back(listed(group));
        return packing;
    }

private:
    [[nodiscard]] EventSet listed(const Bits& bits) const
    {
        EventSet events;
        for (size_t event = 0; event < problem_.counters.size(); ++event) {
            if (bits[event])
                events.push_back(event);
        }
        return events;
    }

    [[nodiscard]] bool fits(const Bits& bits) const
    {
        return (bits & ~problem_.placeholders).count() <= problem_.maxEvents && problem_.fits(listed(bits));
    }

    /// The needs that no other contains.
    [[nodiscard]] std::vector<Bits> largestNeeds() const
    {
        std::vector<Bits> needs;
        for (const EventSet& events : problem_.needs) {
            Bits need;
            for (const size_t event : events)
                need.set(event);
            if (need.none() || std::ranges::any_of(needs, [&](const Bits& other) { return contains(other, need); }))
                continue;
            std::erase_if(needs, [&](const Bits& other) { return contains(need, other); });
            needs.push_back(need);
        }
        return needs;
    }

    /// Twins differ only in events that no other need has, and so can swap places. They are put side by side, after
    /// the needs that are larger or share more.
    void orderNeeds()
    {
        const std::vector<Bits> needs = largestNeeds();
        Bits seen;
        Bits shared;
        for (const Bits& need : needs) {
            shared |= seen & need;
            seen |= need;
        }
        using Places = std::multiset<std::pair<uint64_t, bool>>;
        using Shape = std::tuple<size_t, size_t, EventSet, Places>;
        std::map<Shape, std::vector<Bits>, std::greater<>> twins;
        for (const Bits& need : needs) {
            Places own;
            for (const size_t event : listed(need & ~shared))
                own.emplace(problem_.counters[event], problem_.placeholders[event]);
            twins[{need.count(), (need & shared).count(), listed(need & shared), own}].push_back(need);
        }
        for (const auto& [shape, alike] : twins) {
            for (size_t i = 0; i < alike.size(); ++i) {
                needs_.push_back(alike[i]);
                followsTwin_.push_back(i > 0);
            }
        }

        partners_.assign(needs_.size() + 1, std::vector<Bits>(problem_.counters.size()));
        for (size_t i = needs_.size(); i-- > 0;) {
            partners_[i] = partners_[i + 1];
            for (const size_t event : listed(needs_[i]))
                partners_[i][event] |= needs_[i];
        }
    }

    [[nodiscard]] Resource resourceWithin(uint64_t mask) const
    {
        Resource resource;
        Assignment most;
        for (size_t event = 0; event < problem_.counters.size(); ++event) {
            if ((problem_.counters[event] & ~mask) != 0)
                continue;
            resource.events.set(event);
            resource.capacity += most.add(problem_.counters[event]) ? 1 : 0;
        }
        resource.capacity =
            std::min(resource.capacity, problem_.maxEvents + (resource.events & problem_.placeholders).count());
        return resource;
    }

    /// Each need goes where it adds the fewest events.
    [[nodiscard]] std::vector<Bits> greedy() const
    {
        std::vector<Bits> groups;
        for (const Bits& need : needs_) {
            Bits* best = nullptr;
            for (Bits& group : groups) {
                if ((best == nullptr || (group & need).count() > (*best & need).count()) && fits(group | need))
                    best = &group;
            }
            (best == nullptr ? groups.emplace_back() : *best) |= need;
        }
        return groups;
    }

    /// How many more groups `event` must join at least, to meet the partners that it has not met yet.
    [[nodiscard]] size_t copiesNeeded(size_t event, Bits unmet, const Resource& resource) const
    {
        size_t room = 0;
        for (const Bits& group : groups_) {
            if (group[event]) {
                unmet &= ~group;
                room += resource.capacity - (group & resource.events).count();
            }
        }
        if (unmet[event])
            return std::max<size_t>(1, divideUp(unmet.count() - 1, resource.capacity - 1));
        return unmet.count() > room ? divideUp(unmet.count() - room, resource.capacity - 1) : 0;
    }

    static size_t divideUp(size_t count, size_t each) { return each == 0 ? count : (count + each - 1) / each; }

    /// False if the needs from `next` on want more places than the groups have left.
    [[nodiscard]] bool mayFit(size_t next) const
    {
        return std::ranges::all_of(resources_, [&](const Resource& resource) {
            size_t places = 0;
            for (const Bits& group : groups_)
                places += (group & resource.events).count();
            for (size_t event = 0; event < problem_.counters.size(); ++event) {
                if (resource.events[event] && partners_[next][event][event])
                    places += copiesNeeded(event, partners_[next][event] & resource.events, resource);
            }
            return places <= resource.capacity * groups_.size();
        });
    }

    /// Places the needs from `next` on. The one before went into the group `previous`.
    bool extend(size_t next, size_t previous)
    {
        if (next == needs_.size())
            return true;
        const Bits& need = needs_[next];
        if (std::ranges::any_of(groups_, [&](const Bits& group) { return contains(group, need); }))
            return extend(next + 1, 0);
        if (!mayFit(next))
            return false;
        progress_.throwIfCancelled();
        late_ = Clock::now() >= deadline_;
        for (size_t index = followsTwin_[next] ? previous : 0; index < groups_.size() && !late_; ++index) {
            const Bits before = groups_[index];
            groups_[index] |= need;
            if (fits(groups_[index]) && extend(next + 1, index))
                return true;
            groups_[index] = before;
            if (before.none())
                break; // The other empty groups are no different.
        }
        return false;
    }

    const PackingProblem& problem_;
    Clock::time_point deadline_;
    const Progress& progress_;
    std::vector<Bits> needs_;
    std::vector<bool> followsTwin_;
    /// [i][event]: the events of those needs from i on that have `event`.
    std::vector<std::vector<Bits>> partners_;
    std::vector<Resource> resources_;
    std::vector<Bits> groups_;
    bool late_ = false;
};

} // namespace

bool PackingProblem::fits(const EventSet& events) const
{
    Assignment assignment;
    const auto real = std::ranges::count_if(events, [&](size_t event) { return !placeholders[event]; });
    return std::cmp_less_equal(real, maxEvents) &&
           std::ranges::all_of(events, [&](size_t event) { return assignment.add(counters[event]); });
}

Packing pack(const PackingProblem& problem, std::chrono::milliseconds limit, const Progress& progress)
{
    return Search(problem, limit, progress).run();
}

} // namespace pclens::pmu
