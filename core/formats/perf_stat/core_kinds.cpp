#include "core/formats/perf_stat/core_kinds.h"

#include "core/pmu/event_name.h"
#include "core/support/text.h"

#include <cmath>
#include <set>
#include <span>

namespace pclens::perf_stat {
namespace {

constexpr DiagnosticKind scaledBack{
    "core-kinds", Severity::Note,
    PCLENS_TEXT("perf scales a task's count on each kind of core up to the whole run. Here each kind has only its own "
                "part, so that they add up."),
    ""};
constexpr DiagnosticKind assumedTask{
    "assumed-task", Severity::Warning,
    PCLENS_TEXT("The multiplexed counts of the kinds of core were taken to be of a task, and scaled down to add up. If "
                "they are of whole CPUs (perf stat -a), they are now too small."),
    PCLENS_TEXT("Put perf's command line above the counts, or count cpu-clock too.")};
constexpr DiagnosticKind lackingKind{
    "core-kind-lacks-event", Severity::Warning,
    PCLENS_TEXT("One kind of core cannot count %2, so that count and the ratios with it cover only the others."), ""};

/// A kind of core that had less of a task's time than this cannot spoil its counts.
constexpr double negligible = 0.01;

struct Kind {
    double running = 0;   ///< The most that any of its events ran, as a share of the time that it was enabled.
    double runTime = 0;   ///< Of that event; 0 if the lines do not say.
    double residency = 0; ///< Its share of a task's time.

    /// The bounds of how long it was enabled. Some versions of perf cut the percentage down to a whole number.
    [[nodiscard]] double leastEnabled() const { return runTime / (running + 0.01); }
    [[nodiscard]] double mostEnabled() const { return runTime / std::max(running - 1e-4, 1e-9); }
};

/// The kinds of core of one place in one block.
using Kinds = std::map<std::string_view, Kind>;

double sumOf(const Kinds& kinds, double Kind::* member)
{
    double sum = 0;
    for (const auto& [name, kind] : kinds)
        sum += kind.*member;
    return sum;
}

class CoreKindShares {
public:
    explicit CoreKindShares(Listing& listing) : listing_(listing)
    {
        for (const auto& [name, unit] : listing.names.values()) {
            kindOf_.push_back(pmu::coreKindOf(name));
            baseOf_.push_back(pmu::baseEventName(name.substr(0, name.find(" ["))));
        }
    }

    void run() &&
    {
        std::set<std::string_view> kinds(kindOf_.begin(), kindOf_.end());
        kinds.erase("");
        if (kinds.size() < 2)
            return;
        std::vector<Block>& blocks = listing_.blocks;
        for (auto first = blocks.begin(); first != blocks.end();) {
            const auto last = std::find_if(first, blocks.end(), [&](const Block& b) { return b.run != first->run; });
            takeRun({first, last});
            first = last;
        }
        dropLacking();
    }

private:
    [[nodiscard]] std::map<uint32_t, Kinds> kindsByPlace(const Block& block) const
    {
        std::map<uint32_t, Kinds> places;
        for (const Row& row : block.rows) {
            if (kindOf_[row.name].empty())
                continue;
            Kind& kind = places[row.place][kindOf_[row.name]];
            const double runTime = row.runTime.value_or(0);
            if (row.value && !row.slept && std::pair(runTime, row.running) > std::pair(kind.runTime, kind.running))
                kind = {row.running, runTime};
        }
        std::erase_if(places, [](const auto& place) { return place.second.size() < 2; });
        return places;
    }

    /// A task is on one core at a time, and all its counters are enabled equally long. Those of whole CPUs are enabled
    /// on each CPU that has them, and so the software events for longer than those of any kind.
    [[nodiscard]] Target targetShownByTimes(const Block& block, const Kinds& kinds) const
    {
        double least = 0;
        double most = HUGE_VAL;
        for (const auto& [label, kind] : kinds) {
            least = std::max(least, kind.leastEnabled());
            most = kind.runTime > 0 ? std::min(most, kind.mostEnabled()) : most;
        }
        Target target = Target::Unknown;
        for (const Row& row : block.rows) {
            const std::string& base = baseOf_[row.name];
            // Where the lines have no times, only the clock that perf chooses by default tells.
            if (!row.runTime && base == "cpu-clock")
                return Target::Cpus;
            if (base == "task-clock" ||
                (row.runTime && (base == "cpu-clock" || base == "page-faults" || base == "context-switches"))) {
                least = std::max(least, row.runTime.value_or(0));
                target = Target::Task;
            }
        }
        return least > 1.08 * most ? Target::Cpus : target;
    }

    [[nodiscard]] Target targetShownBy(const Block& block) const
    {
        const std::map<uint32_t, Kinds> places = kindsByPlace(block);
        if (places.empty())
            return Target::Unknown;
        const auto& [place, kinds] = *places.begin();
        const auto& [name, cgroup] = listing_.places.values()[place];
        if (threadIdIn(name))
            return Target::Task;
        if (!name.empty() || !cgroup.empty() || sumOf(kinds, &Kind::running) > 1.1)
            return Target::Cpus;
        return block.target != Target::Unknown ? block.target : targetShownByTimes(block, kinds);
    }

    void takeRun(std::span<Block> run)
    {
        // The short last interval of a run may mislead, so the others outvote it.
        std::map<Target, size_t> votes;
        for (const Block& block : run)
            ++votes[targetShownBy(block)];
        if (votes[Target::Cpus] > votes[Target::Task] || listing_.commandLine.find(" --no-scale") != std::string::npos)
            return;
        for (Block& block : run) {
            std::map<uint32_t, Kinds> places = kindsByPlace(block);
            for (auto& [place, kinds] : places) {
                const double running = sumOf(kinds, &Kind::running);
                const double runTime = sumOf(kinds, &Kind::runTime);
                for (auto& [name, kind] : kinds) {
                    kind.residency = runTime > 0 ? kind.runTime / runTime : kind.running / std::max(running, 1e-9);
                    if (kind.residency > 0 && kind.residency < 1)
                        note(votes[Target::Task] == 0 && running < 0.97 ? assumedTask : scaledBack);
                }
            }
            for (Row& row : block.rows) {
                if (const auto found = places.find(row.place); found != places.end() && !kindOf_[row.name].empty())
                    scaleBack(row, found->second);
            }
        }
    }

    void scaleBack(Row& row, const Kinds& kinds)
    {
        const double residency = kinds.at(kindOf_[row.name]).residency;
        if (!row.supported) {
            double& most = lackingShares_[row.name];
            most = std::max(most, residency > 0 ? residency : 1 - sumOf(kinds, &Kind::running));
        } else if (sumOf(kinds, &Kind::residency) > 0 && (row.value || residency < negligible)) {
            row.value = row.value.value_or(0) * residency;
            const double running = residency < negligible || row.slept ? 1 : row.running / residency;
            row.running = running > 0.97 ? 1 : running;
        }
    }

    void note(const DiagnosticKind& kind)
    {
        if (listing_.diagnostics.find(kind.id) == nullptr)
            listing_.diagnostics.add(kind);
    }

    void dropLacking()
    {
        std::set<std::string_view> supported;
        for (const Block& block : listing_.blocks) {
            for (const Row& row : block.rows) {
                if (row.supported && !kindOf_[row.name].empty())
                    supported.insert(baseOf_[row.name]);
            }
        }
        std::set<uint32_t> lacking;
        for (Block& block : listing_.blocks) {
            std::erase_if(block.rows, [&](const Row& row) {
                const bool lacks =
                    !row.supported && !kindOf_[row.name].empty() && supported.contains(baseOf_[row.name]);
                if (lacks)
                    lacking.insert(row.name);
                return lacks;
            });
        }
        std::vector<std::string> names;
        std::optional<double> share = 0;
        for (const uint32_t name : lacking) {
            names.push_back(listing_.names.values()[name].first);
            const auto known = lackingShares_.find(name);
            share =
                share && known != lackingShares_.end() ? std::optional(std::max(*share, known->second)) : std::nullopt;
        }
        if (!names.empty())
            listing_.diagnostics.add(lackingKind, {firstFew(names, mostNamed)}, 1, share);
    }

    Listing& listing_;
    // For each of the listing's names.
    std::vector<std::string_view> kindOf_;
    std::vector<std::string> baseOf_;
    std::map<uint32_t, double> lackingShares_;
};

} // namespace

void apportionCoreKinds(Listing& listing)
{
    CoreKindShares(listing).run();
}

} // namespace pclens::perf_stat
