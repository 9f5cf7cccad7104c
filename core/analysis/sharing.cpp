#include "core/analysis/sharing.h"

#include "core/analysis/series/sample_sieve.h"
#include "core/model/hardware.h"
#include "core/query/stack_view.h"

#include <algorithm>
#include <set>

namespace pclens {
namespace {

constexpr size_t mostLines = 1000;

/// A memory sample, or its latency.
struct Access {
    std::tuple<uint64_t, OriginId, int32_t> line{}; ///< Its number, and its process.
    uint32_t value = 0;
    uint8_t flags = 0;
    bool inScope = false;
    ThreadId thread{};
    StackId stack{};
    Site site{};
    double latency = 0;

    [[nodiscard]] AccessCounts counts() const
    {
        const auto has = [this](uint64_t flag) -> uint64_t { return (flags & flag) != 0 ? 1 : 0; };
        return latency > 0 ? AccessCounts{.timed = 1, .latency = latency}
                           : AccessCounts{1, has(accesses::reads), has(accesses::writes), has(accesses::contended)};
    }
};

std::vector<Access> accessesOf(const Dataset& dataset, const Scope& scope, const Progress& progress)
{
    const Profile& profile = *dataset.profile;
    const std::span<const ColumnValue> addresses = columnValues(profile, Key::CacheLine);
    const std::span<const ColumnValue> levels = columnValues(profile, Key::Level);
    const Query query{{}, scope};
    std::vector<Access> all;
    for (const Event& event : profile.events) {
        const Samples& samples = event.samples;
        const auto address = samples.columns.find(wordOf(Key::CacheLine));
        const auto level = samples.columns.find(wordOf(Key::Level));
        if (address == samples.columns.end() || level == samples.columns.end())
            continue;
        const StackView view(dataset, scope, event.hasSkid);
        SampleSieve sieve(view, query);
        for (size_t index = 0; index < samples.size(); ++index) {
            progress.throwIfCancelled();
            const uint32_t id = address->second[index];
            if (id == 0 || level->second[index] == 0)
                continue;
            const ColumnValue& value = addresses[id];
            const Process* owner = value.thread ? &profile.processes[profile.threads[value.thread].process] : nullptr;
            all.push_back({{value.number / cacheLineSize, owner ? owner->origin : OriginId(), owner ? owner->pid : -1},
                           id,
                           static_cast<uint8_t>(levels[level->second[index]].number),
                           sieve.passes(query.scope.where, samples, index),
                           samples.thread[index],
                           samples.stack[index],
                           view.leaf(samples.stack[index]),
                           event.computed ? samples.weight[index] : 0});
        }
    }
    std::ranges::stable_sort(all, {}, &Access::line);
    return all;
}

/// A thread that is renamed is still the same one.
using Tids = std::set<int32_t>;

bool hasOther(const Tids& tids, int32_t own)
{
    return tids.size() > tids.count(own);
}

SharedLine lineOf(const Profile& profile, std::span<const Access> accesses)
{
    const std::span<const ColumnValue> addresses = columnValues(profile, Key::CacheLine);
    std::map<uint64_t, Tids> usersAt;
    std::map<uint64_t, Tids> writersAt;
    Tids users;
    Tids writers;
    std::map<std::tuple<uint64_t, int32_t, LocationId>, LineUse> uses;
    SharedLine line{accesses.front().value};
    for (const Access& access : accesses) {
        const ColumnValue& address = addresses[access.value];
        const auto offset = static_cast<uint32_t>(address.number % cacheLineSize);
        const int32_t tid = profile.threads[access.thread].tid;
        users.insert(tid);
        usersAt[offset].insert(tid);
        if ((access.flags & accesses::writes) != 0) {
            writers.insert(tid);
            writersAt[offset].insert(tid);
        }
        if (!access.inScope)
            continue;
        uses.try_emplace({offset, tid, access.site.location},
                         LineUse{offset, address.name, access.thread, access.stack, access.site})
            .first->second.counts.add(access.counts());
        line.counts.add(access.counts());
    }

    std::map<Sharing, uint64_t> contended{{Sharing::None, 0}};
    for (auto& [key, use] : uses) {
        const int32_t tid = std::get<1>(key);
        // Where stores were not sampled, contention shows that somebody wrote, and who uses which bytes has to do.
        const bool usesAlone = writers.empty() && hasOther(users, tid) && !hasOther(usersAt[use.offset], tid);
        if (use.counts.contended > 0 && hasOther(writersAt[use.offset], tid))
            use.sharing = Sharing::True;
        else if (use.counts.contended > 0)
            use.sharing = hasOther(writers, tid) || usesAlone ? Sharing::False : Sharing::Unclear;
        contended[use.sharing] += use.counts.contended;
        line.uses.push_back(std::move(use));
    }
    line.threads = users.size();
    line.sharing = std::ranges::max_element(contended, {}, &std::pair<const Sharing, uint64_t>::second)->first;
    return line;
}

} // namespace

void AccessCounts::add(const AccessCounts& others)
{
    samples += others.samples;
    reads += others.reads;
    writes += others.writes;
    contended += others.contended;
    timed += others.timed;
    latency += others.latency;
}

std::vector<std::string> SharedLine::names() const
{
    std::vector<std::string> all;
    for (const LineUse& use : uses) {
        if (std::ranges::count(all, use.data) == 0)
            all.push_back(use.data);
    }
    return all;
}

bool feedsSharing(const Dataset& dataset)
{
    return columnValues(*dataset.profile, Key::Level).size() > 1 &&
           columnValues(*dataset.profile, Key::CacheLine).size() > 1;
}

SharedLines sharedLinesOf(const Dataset& dataset, const Scope& scope, const Progress& progress)
{
    const std::vector<Access> all = accessesOf(dataset, scope, progress);
    SharedLines result{dataset};
    std::vector<std::pair<AccessCounts, std::span<const Access>>> lines;
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const Access& each) { return each.line != first->line; });
        const std::span<const Access> accesses(std::exchange(first, end), end);
        AccessCounts counts;
        for (const Access& access : accesses)
            counts.add(access.inScope ? access.counts() : AccessCounts());
        result.total.add(counts);
        if (counts.samples > 0)
            lines.emplace_back(counts, accesses);
    }
    std::ranges::stable_sort(lines, std::greater(),
                             [](const auto& line) { return std::pair(line.first.contended, line.first.samples); });
    lines.resize(std::min(lines.size(), mostLines));
    for (const auto& [counts, accesses] : lines)
        result.lines.push_back(lineOf(*dataset.profile, accesses));
    return result;
}

} // namespace pclens
