#include "core/formats/perf_stat/corrections.h"

#include "core/pmu/event_name.h"

#include <algorithm>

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

/// The places and names of rows, sorted.
using ThreadRows = std::vector<std::pair<uint32_t, uint32_t>>;

ThreadRows threadRowsOf(const Block& block, const std::vector<bool>& isThread)
{
    ThreadRows rows;
    rows.reserve(block.rows.size());
    for (const Row& row : block.rows) {
        if (row.supported && isThread[row.place])
            rows.emplace_back(row.place, row.name);
    }
    std::ranges::sort(rows);
    return rows;
}

/// `usual` has the number of copies of each name, and all the names of `rows`.
void addZeros(Block& block, const ThreadRows& rows, const std::map<uint32_t, size_t>& usual)
{
    for (auto next = rows.begin(); next != rows.end();) {
        const uint32_t place = next->first;
        for (const auto& [name, count] : usual) {
            const auto first = next;
            while (next != rows.end() && next->first == place && next->second == name)
                ++next;
            if (next == first)
                block.rows.insert(block.rows.end(), count,
                                  {.name = name, .place = place, .slept = true, .value = 0, .runTime = 0});
        }
    }
}

} // namespace

void zeroSleepers(Listing& listing)
{
    if (!listing.hasSleepers)
        return;
    std::vector<bool> isOutside;
    for (const auto& [name, unit] : listing.names.values())
        isOutside.push_back(isOutsideTask(name));
    std::vector<bool> everCounted(isOutside.size());
    for (const Block& block : listing.blocks) {
        for (const Row& row : block.rows) {
            if (row.value)
                everCounted[row.name] = true;
        }
    }
    std::vector<const Block*> awakeIn(listing.places.values().size());
    for (Block& block : listing.blocks) {
        for (const Row& row : block.rows) {
            if (row.value > 0 && !isOutside[row.name])
                awakeIn[row.place] = &block;
        }
        // A task may wake between the readings of two events. But perf prints the same for one that it failed to read.
        for (Row& row : block.rows) {
            row.slept = row.slept && (awakeIn[row.place] != &block || (row.runTime == 0 && everCounted[row.name]));
            if (row.slept)
                row.value = 0;
        }
    }
}

void addOmittedZeros(Listing& listing, size_t most)
{
    std::vector<bool> isThread;
    for (const auto& [place, cgroup] : listing.places.values())
        isThread.push_back(threadIdIn(place).has_value());
    if (std::ranges::count(isThread, true) == 0)
        return;
    std::vector<ThreadRows> rowsByBlock;
    std::map<size_t, std::map<uint32_t, size_t>> usualByRun;
    size_t threads = 0;
    for (const Block& block : listing.blocks) {
        std::map<uint32_t, size_t>& usual = usualByRun[block.run];
        const ThreadRows& rows = rowsByBlock.emplace_back(threadRowsOf(block, isThread));
        size_t copies = 0;
        for (size_t i = 0; i < rows.size(); ++i) {
            threads += i == 0 || rows[i].first != rows[i - 1].first ? 1 : 0;
            copies = i > 0 && rows[i] == rows[i - 1] ? copies + 1 : 1;
            size_t& usualCopies = usual[rows[i].second];
            usualCopies = std::max(usualCopies, copies);
        }
    }
    size_t widest = 0;
    for (const auto& [run, usual] : usualByRun) {
        size_t width = 0;
        for (const auto& [name, count] : usual)
            width += count;
        widest = std::max(widest, width);
    }
    if (threads * widest > most)
        return;
    for (size_t index = 0; index + (listing.isCut ? 1 : 0) < listing.blocks.size(); ++index) {
        Block& block = listing.blocks[index];
        addZeros(block, rowsByBlock[index], usualByRun[block.run]);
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
