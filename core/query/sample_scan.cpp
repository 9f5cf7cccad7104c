#include "core/query/sample_scan.h"

#include "core/query/cell_numbers.h"
#include "core/support/huge_pages.h"
#include "core/support/parallel.h"

#include <utility>

namespace pclens {
namespace {

/// Above this many possible cells, most stay empty and a hash map takes less time than an array.
constexpr size_t denseLimit = size_t{1} << 21U;

/// Where all of an event's samples weigh the same, a cell needs only to count them, which takes a sixth of the cache.
struct Counter {
    uint32_t count = 0;

    void add(const Samples& /*samples*/, size_t /*index*/) { ++count; }
    void add(const Samples& /*samples*/, size_t from, size_t to) { count += static_cast<uint32_t>(to - from); }
    void add(Counter other) { count += other.count; }
    [[nodiscard]] bool isEmpty() const { return count == 0; }
    [[nodiscard]] Sums sums(const Samples& samples) const
    {
        Sums one;
        one.add(samples.weight[0], samples.count[0]);
        return {one.value * count, one.squares * count, one.count * count};
    }
};

struct Adder {
    Sums all{};

    void add(const Samples& samples, size_t index)
    {
        if (const uint64_t count = samples.count[index]; count == 1)
            all.add(samples.weight[index]);
        else
            all.add(samples.weight[index], count);
    }
    void add(const Samples& samples, size_t from, size_t to)
    {
        for (; from < to; ++from)
            add(samples, from);
    }
    void add(const Adder& other) { all += other.all; }
    [[nodiscard]] bool isEmpty() const { return all.count == 0; }
    [[nodiscard]] Sums sums(const Samples& /*samples*/) const { return all; }
};

bool canBeCounted(const Samples& samples)
{
    return samples.weight.isConstant() && samples.count.isConstant() &&
           samples.size() <= std::numeric_limits<uint32_t>::max();
}

/// Calls `read` with pieces of the samples from `first` up to `end`.
void inPieces(size_t first, size_t end, const Progress& progress, const std::function<void(size_t, size_t)>& read)
{
    constexpr size_t betweenCancelChecks = size_t{1} << 18U;
    for (; first < end; first += betweenCancelChecks) {
        progress.throwIfCancelled();
        read(first, std::min(end, first + betweenCancelChecks));
    }
}

template <class Tally>
std::vector<Cell> scanIntoArrays(const Samples& samples, const CellNumbers& numbering, const Progress& progress)
{
    // Rounding depends on the order of adding, so the number of parts must not depend on that of the cores.
    constexpr size_t mostParts = 8;
    const size_t leastPart = std::max(size_t{1} << 18U, 4 * numbering.count());
    std::vector<std::vector<Tally>> parts(std::clamp<size_t>(samples.size() / leastPart, 1, mostParts));
    parallelFor(parts.size(), [&](size_t part) {
        parts[part] = largeVector<Tally>(numbering.count());
        Tally* tallies = parts[part].data();
        const auto read = [&](size_t first, size_t end) {
            if (numbering.stackCount() == 1)
                numbering.walk(first, end, [&](size_t from, size_t to, uint64_t number) {
                    tallies[number].add(samples, from, to);
                });
            else
                numbering.forEach(first, end, [tallies, &samples](size_t index, uint64_t number) {
                    tallies[number].add(samples, index);
                });
        };
        inPieces(samples.size() * part / parts.size(), samples.size() * (part + 1) / parts.size(), progress, read);
    });

    std::vector<Tally>& all = parts.front();
    for (const std::vector<Tally>& part : parts | std::views::drop(1)) {
        for (size_t number = 0; number < all.size(); ++number)
            all[number].add(part[number]);
    }
    std::vector<Cell> cells;
    reserveToFill(cells, all.size() - static_cast<size_t>(std::ranges::count_if(all, &Tally::isEmpty)));
    for (size_t first = 0; first < all.size(); first += numbering.stackCount()) {
        const Cell alike = numbering.cell(first, {});
        for (size_t stack = 0; stack < numbering.stackCount(); ++stack) {
            if (const Tally& tally = all[first + stack]; !tally.isEmpty())
                cells.push_back({numbering.stackAt(stack), alike.key, alike.track, alike.context, tally.sums(samples)});
        }
    }
    return cells;
}

/// With `inParts`, a sample counts in each cell that it reaches into, by as much as lies there.
std::vector<Cell> scanIntoMap(const Samples& samples, const CellNumbers& numbering, bool inParts,
                              const Progress& progress)
{
    std::vector<Cell> cells;
    FlatMap<uint64_t, uint32_t> places;
    const auto sumsOf = [&](uint64_t number) -> Sums& {
        const auto [entry, isNew] = places.try_emplace(number, static_cast<uint32_t>(cells.size()));
        if (isNew)
            cells.push_back(numbering.cell(number, {}));
        return cells[entry->second].sums;
    };
    if (!inParts) {
        inPieces(0, samples.size(), progress, [&](size_t first, size_t end) {
            numbering.forEach(first, end, [&](size_t index, uint64_t number) {
                sumsOf(number).add(samples.weight[index], samples.count[index]);
            });
        });
        return cells;
    }
    size_t index = 0;
    const std::function addPart = [&](uint64_t number, double length) {
        sumsOf(number).add(length, samples.count[index]);
    };
    for (; index < samples.size(); ++index) {
        progress.throwIfCancelled();
        numbering.forEachPart(index, addPart);
    }
    return cells;
}

constexpr size_t longestRun = 256;
constexpr size_t leastMeanLength = 8;
constexpr size_t partSize = size_t{1} << 19U;

std::vector<SampleRun> runsBetween(const Samples& samples, size_t first, size_t end)
{
    const size_t most = (end - first) / leastMeanLength + 1;
    std::vector<SampleRun> runs;
    while (first < end) {
        if (runs.size() == most)
            return {};
        SampleRun run{first + 1, samples.thread[first], samples.cpu[first], samples.time[first], samples.time[first]};
        const size_t limit = std::min(end, first + longestRun);
        for (; run.end < limit && samples.thread[run.end] == run.thread && samples.cpu[run.end] == run.cpu; ++run.end) {
            run.earliest = std::min(run.earliest, samples.time[run.end]);
            run.latest = std::max(run.latest, samples.time[run.end]);
        }
        first = runs.emplace_back(run).end;
    }
    return runs;
}

} // namespace

std::vector<Cell> scanSamples(const Profile& profile, const Scan& scan, const ContextKinds& contexts,
                              Progress& progress)
{
    const Samples& samples = profile.events[scan.event].samples;
    if (samples.size() == 0)
        return {};
    const CellNumbers numbering(profile, scan, contexts);
    const bool fewSamples = numbering.count() > std::max(denseLimit / 32, 8 * samples.size());
    const bool inParts = profile.events[scan.event].lasts && numbering.goesByTime();
    if (inParts || fewSamples ||
        numbering.count() > std::max(denseLimit, scan.stackKinds ? 0 : 3 * profile.stacks.size()))
        return scanIntoMap(samples, numbering, inParts, progress);
    return canBeCounted(samples) ? scanIntoArrays<Counter>(samples, numbering, progress)
                                 : scanIntoArrays<Adder>(samples, numbering, progress);
}

Sums sumsOfAll(const Samples& samples)
{
    const auto sumsBy = [&](auto tally) {
        tally.add(samples, 0, samples.size());
        return tally.isEmpty() ? Sums() : tally.sums(samples);
    };
    return canBeCounted(samples) ? sumsBy(Counter()) : sumsBy(Adder());
}

std::shared_ptr<ScanCache::Entry> ScanCache::entryFor(std::type_index stage, std::shared_ptr<const void> question,
                                                      size_t most, const std::function<bool(const void*)>& isAsked)
{
    const std::scoped_lock lock(mutex_);
    std::deque<std::shared_ptr<Entry>>& entries = entries_[stage];
    const auto known = std::ranges::find_if(entries, [&](const auto& entry) { return isAsked(entry->question.get()); });
    std::shared_ptr<Entry> entry = known == entries.end() ? std::make_shared<Entry>() : *known;
    if (!entry->question)
        entry->question = std::move(question);
    std::erase(entries, entry);
    entries.push_front(entry);
    entries.resize(std::min(entries.size(), most));
    return entry;
}

ScanCache::Cells ScanCache::cells(const Profile& profile, const Scan& scan, const std::vector<Term>& contextTerms,
                                  const ContextKinds& contexts, Progress& progress)
{
    const auto scanned = [&] {
        std::shared_ptr<const std::vector<SampleRun>> runs;
        Scan quicker = scan;
        if (scan.key || scan.track || contexts.size() > 1) {
            runs = kept(scan.event, profile.events.size(), [&] { return runsOf(profile.events[scan.event].samples); });
            quicker.runs = *runs;
        }
        return scanSamples(profile, quicker, contexts, progress);
    };
    if (scan.stackKinds && scan.stackKinds->table.size() > 1)
        return std::make_shared<const std::vector<Cell>>(scanned());

    // The names of the further columns' values may change with the code map, and so may their kinds.
    std::vector<std::vector<uint32_t>> columns;
    std::ranges::transform(contexts.columns(), std::back_inserter(columns), &ContextKinds::ColumnKinds::kindOf);
    return kept(std::tuple(scan.event, scan.key, scan.track, scan.grid, scan.stackKinds != nullptr,
                           contexts.size() > 1 ? contextTerms : std::vector<Term>(), std::move(columns),
                           contextsIn(scan, contexts)),
                6 * profile.events.size(), scanned);
}

std::vector<SampleRun> runsOf(const Samples& samples)
{
    std::vector<std::vector<SampleRun>> parts((samples.size() + partSize - 1) / partSize);
    parallelFor(parts.size(), [&](size_t part) {
        parts[part] = runsBetween(samples, part * partSize, std::min(samples.size(), (part + 1) * partSize));
    });
    std::vector<SampleRun> runs;
    for (const std::vector<SampleRun>& part : parts) {
        if (part.empty())
            return {};
        runs.insert(runs.end(), part.begin(), part.end());
    }
    return runs;
}

} // namespace pclens
