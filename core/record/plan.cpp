#include "core/record/plan.h"

#include "core/metrics/top_down.h"
#include "core/pmu/packing.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <algorithm>

namespace pclens {
namespace {

constexpr DiagnosticKind assumedCounters{
    "assumed-counters", Severity::Note, PCLENS_TEXT("The counters of %t2 are not known; the plan assumes %3."),
    PCLENS_TEXT("If perf reports events as not counted, plan with fewer counters.")};
constexpr DiagnosticKind sameEvent{"same-event", Severity::Warning,
                                   PCLENS_TEXT("%2 is the same event as %3, and is counted only under that name."),
                                   PCLENS_TEXT("Write %3 in every formula.")};
constexpr DiagnosticKind notProven{"plan-not-proven", Severity::Note,
                                   PCLENS_TEXT("The search ran out of time, so fewer groups may be possible."),
                                   PCLENS_TEXT("The plan is valid. A longer time limit may improve it.")};

// Above a PMU's counters come its further registers, and places for software events, which need neither.
constexpr unsigned firstRegister = 36;
constexpr uint64_t softwarePlaces = ~0ULL << 40U;
constexpr unsigned usualCounters = 4;

constexpr uint64_t lowBits(unsigned count)
{
    return count >= 64 ? ~0ULL : (1ULL << count) - 1;
}

pmu::CoreEvent coreEventOf(const PlannedEvent& event)
{
    const std::string_view modifiers = pmu::modifiersOf(event.name);
    const bool isCache = event.generic != nullptr && event.generic->kind == pmu::GenericEvent::Kind::Cache;
    // With P, perf lowers the precision until the event opens.
    return {.encoding = event.encoding,
            .cacheName = isCache ? event.generic->name : "",
            .precision =
                static_cast<unsigned>(std::ranges::count(modifiers, 'p') + std::ranges::count(modifiers, 'P'))};
}

/// The ratios of one PMU.
class Pool {
public:
    Pool(std::string pmu, const PlanRequest& request, Diagnostics& diagnostics)
        : pmu_(std::move(pmu)), request_(request), diagnostics_(diagnostics), general_(request.counters)
    {
        if (request.cpu != nullptr)
            cores_ = pmu_ == corePmu ? request.cpu : request.cpu->kind(pmu_);
        if (request.counters > 0) {
            problem_.maxEvents = request.counters;
        } else if (request.cpu != nullptr && pmu_ != softwarePmu) {
            general_ = countersOfPmu();
            if (request.watchdog && cores_ != nullptr)
                reserveForWatchdog();
        }
    }

    [[nodiscard]] const std::string& pmu() const { return pmu_; }

    void add(const Ratio& ratio, std::span<const PlannedEvent> events)
    {
        pmu::EventSet need = needOf(events);
        if (ratio.divisible && !problem_.fits(need)) {
            addInPieces(ratio, events);
            return;
        }
        if (!problem_.fits(need)) {
            const std::vector<std::string> names = namesOf(need);
            throw Error(
                names.size() > std::min<size_t>(general_, problem_.maxEvents)
                    ? PCLENS_TEXT("%1 cannot fit: its %2 events (%3) must be counted together, and a group holds %4")
                    : PCLENS_TEXT("%1 cannot fit: its events (%3) need the same counters"),
                {ratio.name, std::to_string(names.size()), join(names, ", "), std::to_string(general_)});
        }
        problem_.needs.push_back(std::move(need));
        ratios_.push_back(ratio.name);
    }

    void packInto(Plan& plan, const Progress& progress) const
    {
        const pmu::Packing packing = pmu::pack(problem_, request_.timeLimit, progress);
        plan.optimal = plan.optimal && packing.proven;
        std::vector<bool> placed(ratios_.size());
        for (const pmu::EventSet& members : packing.groups) {
            PlannedGroup& group = plan.groups.emplace_back(PlannedGroup{pmu_});
            group.share = pmu_ == softwarePmu ? 1 : 1 / static_cast<double>(packing.groups.size());
            for (const size_t index : members) {
                if (!problem_.placeholders[index])
                    group.events.push_back(events_[index]);
            }
            // The first event leads the group and decides on its PMU, so software events come last.
            const bool needsSlots = hasSlots() && std::ranges::any_of(group.events, &PlannedEvent::isSlotFraction);
            std::ranges::stable_sort(group.events, {}, [&](const PlannedEvent& event) {
                return std::tuple(!needsSlots || event.encoding != cores_->event("slots")->encoding,
                                  !event.isSlotFraction(), event.pmu == softwarePmu);
            });
            for (size_t i = 0; i < ratios_.size(); ++i) {
                if (!placed[i] && std::ranges::includes(members, problem_.needs[i])) {
                    placed[i] = true;
                    if (std::ranges::count(group.ratios, ratios_[i]) == 0)
                        group.ratios.push_back(ratios_[i]);
                }
            }
        }
    }

private:
    [[nodiscard]] bool hasSlots() const { return cores_ != nullptr && cores_->event("slots") != nullptr; }

    /// Events that an earlier ratio has need no second place. The others stay beside their neighbours in the formula.
    void addInPieces(Ratio ratio, std::span<const PlannedEvent> events)
    {
        ratio.divisible = false;
        std::vector<PlannedEvent> piece;
        for (const PlannedEvent& event : events) {
            const size_t index = indexOf(event, *needsOf(event).counters);
            if (std::ranges::count(problem_.needs | std::views::join, index) > 0)
                continue;
            piece.push_back(event);
            if (piece.size() > 1 && !problem_.fits(needOf(piece))) {
                add(ratio, std::span(piece).first(piece.size() - 1));
                piece = {event};
            }
        }
        add(ratio, piece.empty() ? events.first(1) : std::span<const PlannedEvent>(piece));
    }

    pmu::EventSet needOf(std::span<const PlannedEvent> events)
    {
        pmu::EventSet need;
        for (const PlannedEvent& event : events)
            place(event, need);
        if (hasSlots() && std::ranges::any_of(events, &PlannedEvent::isSlotFraction))
            place(eventsOf(countOf(pmu_ == corePmu ? "slots" : pmu_ + "/slots/"), {}, request_.cpu).front(), need);
        std::ranges::sort(need);
        need.erase(std::ranges::unique(need).begin(), need.end());
        return need;
    }

    unsigned countersOfPmu()
    {
        const pmu::Cpu& cpu = *request_.cpu;
        for (const pmu::OtherPmu& other : cpu.otherPmus) {
            if (pmu_.starts_with(other.name))
                return other.counters;
        }
        const unsigned count = cores_ != nullptr ? cores_->counters : usualCounters;
        const Message owner = pmu_ == corePmu ? Message{PCLENS_TEXT("the CPU %1"), {cpu.name}} : Message{"%1", {pmu_}};
        if (cores_ == nullptr || cpu.assumed)
            diagnostics_.add(assumedCounters, {nested(owner), std::to_string(count)});
        return count;
    }

    void reserveForWatchdog()
    {
        const pmu::Cpu& cpu = *cores_;
        if (const pmu::TableEvent* cycles = cpu.event("cycles"))
            reserved_ = *cpu.needsOf({cycles->encoding}).counters & ~pmu::generalCounters;
        if (reserved_ == 0)
            --general_;
    }

    [[nodiscard]] uint64_t generalCounters() const { return lowBits(std::min(general_, pmu::firstFixed)); }

    [[nodiscard]] pmu::CounterNeeds needsOf(const PlannedEvent& event) const
    {
        if (request_.cpu == nullptr)
            return {~0ULL};
        if (event.pmu == softwarePmu)
            return {pmu_ == softwarePmu ? ~0ULL : softwarePlaces};
        if (cores_ == nullptr)
            return {generalCounters()};
        pmu::CounterNeeds needs = cores_->needsOf(coreEventOf(event));
        *needs.counters &= generalCounters() | ~(pmu::generalCounters | reserved_);
        return needs;
    }

    /// Adds to `need` all that `event` takes.
    void place(const PlannedEvent& event, pmu::EventSet& need)
    {
        const pmu::CounterNeeds needs = needsOf(event);
        need.push_back(indexOf(event, *needs.counters));
        const auto alsoTake = [&](const std::string& identity, uint64_t places) {
            need.push_back(indexOf({.name = "", .identity = identity}, places));
            problem_.placeholders.set(need.back());
        };
        if (needs.paired)
            alsoTake("pair of " + event.identity, generalCounters());
        // Events that differ only in their modifiers share the register.
        if (needs.registers != 0)
            alsoTake("register of " + event.identity.substr(0, event.identity.rfind(':')),
                     needs.registers << firstRegister);
        // Counters that the user says are free stay so, as they do without hyper-threading.
        for (unsigned i = 0; needs.halving && request_.counters == 0 && i < general_ / 2; ++i)
            alsoTake("idle counter " + std::to_string(i), generalCounters());
    }

    size_t indexOf(const PlannedEvent& event, uint64_t counters)
    {
        const auto same = std::ranges::find(events_, event.identity, &PlannedEvent::identity);
        if (same != events_.end()) {
            // A generic event answers to all of perf's names for it.
            if (same->name != event.name && (event.generic == nullptr || same->generic != event.generic))
                diagnostics_.add(sameEvent, {event.name, same->name});
            return static_cast<size_t>(same - events_.begin());
        }
        if (events_.size() == pmu::maxPackedEvents)
            throw Error(PCLENS_TEXT("a plan takes at most %1 events of one PMU"), {std::to_string(events_.size())});
        events_.push_back(event);
        problem_.counters.push_back(counters);
        return events_.size() - 1;
    }

    [[nodiscard]] std::vector<std::string> namesOf(const pmu::EventSet& set) const
    {
        std::vector<std::string> names;
        for (const size_t index : set) {
            if (!problem_.placeholders[index])
                names.push_back(events_[index].name);
        }
        return names;
    }

    std::string pmu_;
    const PlanRequest& request_;
    Diagnostics& diagnostics_;
    const pmu::Cpu* cores_ = nullptr; ///< Null unless the PMU is that of cores.
    unsigned general_;
    uint64_t reserved_ = 0; ///< The fixed counter that the watchdog has.
    std::vector<PlannedEvent> events_;
    std::vector<std::string> ratios_;
    pmu::PackingProblem problem_;
};

/// Software events join any group. Those of two PMUs cannot share one.
std::string pmuOf(const Ratio& ratio, const std::vector<PlannedEvent>& events, bool checked)
{
    if (events.empty())
        throw Error(PCLENS_TEXT("%1 has no event to count"), {ratio.name});
    std::string pmu(softwarePmu);
    for (const PlannedEvent& event : events) {
        if (pmu == softwarePmu)
            pmu = event.pmu;
        else if (checked && event.pmu != softwarePmu && event.pmu != pmu)
            throw Error(PCLENS_TEXT("%1 cannot fit: it has events of two PMUs, %2 and %3"),
                        {ratio.name, pmu, event.pmu});
    }
    return pmu;
}

} // namespace

Plan makePlan(const PlanRequest& request, const Progress& progress)
{
    Plan plan{request.cpu};
    std::vector<Ratio> named = request.ratios;
    named.insert(named.end(), request.known.begin(), request.known.end());

    std::vector<Pool> pools;
    for (const Ratio& ratio : request.ratios) {
        const std::vector<PlannedEvent> events = eventsOf(ratio, named, request.cpu);
        const std::string pmu = pmuOf(ratio, events, request.cpu != nullptr);
        const auto pool = std::ranges::find(pools, pmu, &Pool::pmu);
        (pool == pools.end() ? pools.emplace_back(pmu, request, plan.diagnostics) : *pool).add(ratio, events);
    }
    for (const Pool& pool : pools)
        pool.packInto(plan, progress);
    if (!plan.optimal)
        plan.diagnostics.add(notProven);

    PlanRequest sampling = request;
    for (Ratio& ratio : sampling.ratios) {
        if (!ratio.sampledFormula.empty())
            ratio.formula = std::exchange(ratio.sampledFormula, "");
    }
    if (sampling.ratios != request.ratios)
        plan.sampledGroups = makePlan(sampling, progress).groups;
    return plan;
}

std::vector<RatioSet> setsFor(std::vector<RatioSet> sets, const pmu::Cpu& cpu)
{
    for (RatioSet& set : sets) {
        if (set.name == topDownSet && set.path.empty())
            set.ratios = topDownRatios(cpu);
        std::erase_if(set.ratios, [&](const Ratio& ratio) { return !ratio.holdsFor(cpu.family); });
    }
    std::erase_if(sets, [](const RatioSet& set) { return set.ratios.empty(); });
    return sets;
}

std::vector<Ratio> defaultRatios(const std::vector<RatioSet>& sets)
{
    std::vector<Ratio> ratios;
    for (const RatioSet& set : sets) {
        if (set.path.empty() && set.name != topDownSet && !set.ratios.front().cpus.empty())
            ratios.insert(ratios.end(), set.ratios.begin(), set.ratios.end());
    }
    const auto generic = std::ranges::find(sets, genericSet, &RatioSet::name);
    return ratios.empty() && generic != sets.end() ? generic->ratios : ratios;
}

bool expectWatchdog(const pmu::Cpu& cpu)
{
    return &cpu != &pmu::thisCpu() || pmu::nmiWatchdogIsOn();
}

} // namespace pclens
