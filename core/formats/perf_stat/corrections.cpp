#include "core/formats/perf_stat/corrections.h"

#include "core/pmu/event_name.h"

#include <set>

namespace pclens::perf_stat {
namespace {

constexpr DiagnosticKind nestedCgroups{
    "nested-cgroups", Severity::Note,
    PCLENS_TEXT("Each cgroup is listed as a thread, without the counts of the listed cgroups that lie inside it."), ""};

/// Whether an event goes on counting while the task sleeps, as perf's own times and those outside the cores do.
bool isOutsideTask(const std::string& name)
{
    const bool ofOtherPmu = name.find('/') != std::string::npos && !name.starts_with("cpu/") &&
                            !name.starts_with("software/") && pmu::coreKindOf(name).empty();
    return ofOtherPmu || pmu::baseEventName(name).ends_with("_time");
}

std::string_view withoutSlashes(std::string_view cgroup)
{
    cgroup.remove_prefix(std::min(cgroup.find_first_not_of('/'), cgroup.size()));
    return cgroup.substr(0, cgroup.find_last_not_of('/') + 1);
}

/// For each place whose cgroup lies in another listed one, the nearest such place.
std::map<uint32_t, uint32_t> parentsOf(const Listing& listing)
{
    std::map<std::pair<std::string_view, std::string_view>, uint32_t> places;
    for (uint32_t index = 0; const auto& [place, cgroup] : listing.places.values()) {
        if (!cgroup.empty())
            places.try_emplace({place, withoutSlashes(cgroup)}, index);
        ++index;
    }
    std::map<uint32_t, uint32_t> parents;
    for (const auto& [key, index] : places) {
        for (std::string_view path = key.second; !path.empty() && !parents.contains(index);) {
            const size_t slash = path.rfind('/');
            path = path.substr(0, slash == std::string_view::npos ? 0 : slash);
            if (const auto found = places.find({key.first, path}); found != places.end())
                parents[index] = found->second;
        }
    }
    return parents;
}

} // namespace

void zeroSleepers(Listing& listing)
{
    std::vector<bool> isOutside;
    for (const auto& [name, unit] : listing.names.values())
        isOutside.push_back(isOutsideTask(name));
    std::set<uint32_t> everCounted;
    for (const Block& block : listing.blocks) {
        for (const Row& row : block.rows) {
            if (row.value)
                everCounted.insert(row.name);
        }
    }
    for (Block& block : listing.blocks) {
        std::set<uint32_t> awake;
        for (const Row& row : block.rows) {
            if (row.value > 0 && !isOutside[row.name])
                awake.insert(row.place);
        }
        // A task may wake between the readings of two events. But perf prints the same for one that it failed to read.
        for (Row& row : block.rows) {
            row.slept =
                row.slept && (!awake.contains(row.place) || (row.runTime == 0 && everCounted.contains(row.name)));
            if (row.slept)
                row.value = 0;
        }
    }
}

void addOmittedZeros(Listing& listing, size_t most)
{
    using Copies = std::map<uint32_t, size_t>;
    const auto threadsIn = [&](const Block& block) {
        std::map<uint32_t, Copies> threads;
        for (const Row& row : block.rows) {
            if (row.supported && threadIdIn(listing.places.values()[row.place].first))
                ++threads[row.place][row.name];
        }
        return threads;
    };
    std::map<size_t, Copies> usualByRun;
    size_t threads = 0;
    for (const Block& block : listing.blocks) {
        for (const auto& [place, copies] : threadsIn(block)) {
            ++threads;
            for (const auto& [name, count] : copies)
                usualByRun[block.run][name] = std::max(usualByRun[block.run][name], count);
        }
    }
    size_t widest = 0;
    for (const auto& [run, usual] : usualByRun) {
        size_t width = 0;
        for (const auto& [name, count] : usual)
            width += count;
        widest = std::max(widest, width);
    }
    if (threads == 0 || threads * widest > most)
        return;
    for (Block& block : listing.blocks) {
        if (listing.isCut && &block == &listing.blocks.back())
            break;
        for (const auto& [place, copies] : threadsIn(block)) {
            for (const auto& [name, count] : usualByRun[block.run]) {
                if (!copies.contains(name))
                    block.rows.insert(block.rows.end(), count,
                                      {.name = name, .place = place, .slept = true, .value = 0, .runTime = 0});
            }
        }
    }
}

void separateCgroups(Listing& listing)
{
    const std::map<uint32_t, uint32_t> parents = parentsOf(listing);
    if (parents.empty())
        return;
    listing.diagnostics.add(nestedCgroups);
    for (Block& block : listing.blocks) {
        // By event, place and copy.
        std::map<std::tuple<uint32_t, uint32_t, size_t>, double> inside;
        std::map<std::pair<uint32_t, uint32_t>, size_t> seen;
        for (const Row& row : block.rows) {
            if (const auto parent = parents.find(row.place); parent != parents.end())
                inside[{row.name, parent->second, seen[{row.name, row.place}]++}] += row.value.value_or(0);
        }
        seen.clear();
        for (Row& row : block.rows) {
            const double others = inside[{row.name, row.place, seen[{row.name, row.place}]++}];
            if (row.value && !isOutsideTask(listing.names.values()[row.name].first))
                row.value = std::max(*row.value - others, 0.0);
        }
    }
}

} // namespace pclens::perf_stat
