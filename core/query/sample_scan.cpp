#include "core/query/sample_scan.h"

#include "core/query/cell_numbers.h"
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
    void add(Counter other) { count += other.count; }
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
    void add(const Adder& other) { all += other.all; }
    [[nodiscard]] Sums sums(const Samples& /*samples*/) const { return all; }
};

/// Calls `take` with the index and the cell's number of each sample from `first` up to `end`.
template <class Take>
void forEachSample(const CellNumbers& numbering, size_t first, size_t end, const Progress& progress, Take take)
{
    constexpr size_t betweenCancelChecks = size_t{1} << 18U;
    for (; first < end; first += betweenCancelChecks) {
        progress.throwIfCancelled();
        numbering.forEach(first, std::min(end, first + betweenCancelChecks), take);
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
        parts[part].resize(numbering.count());
        Tally* tallies = parts[part].data();
        forEachSample(numbering, samples.size() * part / parts.size(), samples.size() * (part + 1) / parts.size(),
                      progress,
                      [tallies, &samples](size_t index, uint64_t number) { tallies[number].add(samples, index); });
    });

    std::vector<Cell> cells;
    for (size_t number = 0; number < numbering.count(); ++number) {
        Tally tally;
        for (const std::vector<Tally>& part : parts)
            tally.add(part[number]);
        if (const Sums sums = tally.sums(samples); sums.count > 0)
            cells.push_back(numbering.cell(number, sums));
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
        forEachSample(numbering, 0, samples.size(), progress, [&](size_t index, uint64_t number) {
            sumsOf(number).add(samples.weight[index], samples.count[index]);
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
    const bool weighTheSame = samples.weight.isConstant() && samples.count.isConstant();
    return weighTheSame && samples.size() <= std::numeric_limits<uint32_t>::max()
               ? scanIntoArrays<Counter>(samples, numbering, progress)
               : scanIntoArrays<Adder>(samples, numbering, progress);
}

std::span<const SampleRun> ScanCache::runs(const Profile& profile, EventId event)
{
    const std::scoped_lock lock(findingRuns_);
    if (!runs_.contains(event))
        runs_[event] = runsOf(profile.events[event].samples);
    return runs_[event];
}

ScanCache::Cells ScanCache::cells(const Profile& profile, const Scan& scan, const std::vector<Term>& contextTerms,
                                  const ContextKinds& contexts, Progress& progress)
{
    const auto scanned = [&] {
        Scan quicker = scan;
        if (scan.key || scan.track || contexts.size() > 1)
            quicker.runs = runs(profile, scan.event);
        return std::make_shared<const std::vector<Cell>>(scanSamples(profile, quicker, contexts, progress));
    };
    if (scan.stackKinds && scan.stackKinds->table.size() > 1)
        return scanned();

    std::vector<std::vector<uint32_t>> columns;
    std::ranges::transform(contexts.columns(), std::back_inserter(columns), &ContextKinds::ColumnKinds::kindOf);
    const Question question{scan.event,   scan.key, scan.track, scan.grid, scan.stackKinds != nullptr,
                            contextTerms, columns};
    std::shared_ptr<Entry> entry;
    {
        const std::scoped_lock lock(mutex_);
        const auto known = std::ranges::find(entries_, question, &Entry::question);
        entry = known == entries_.end() ? std::make_shared<Entry>(question) : *known;
        std::erase(entries_, entry);
        entries_.push_front(entry);
        entries_.resize(std::min(entries_.size(), 5 * profile.events.size()));
    }
    // Several views ask at once after a change. One scans, and if it is cancelled the next does.
    const std::scoped_lock lock(entry->scanning);
    if (!entry->cells)
        entry->cells = scanned();
    return entry->cells;
}

ScanCache::Tree ScanCache::tree(const Dataset& dataset, const std::string& recipe, const std::function<Tree()>& build)
{
    constexpr size_t mostTrees = 4;
    const std::scoped_lock lock(buildingTree_);
    if (std::exchange(codeOfTrees_, dataset.code).lock() != dataset.code)
        trees_.clear();
    const auto known = std::ranges::find(trees_, recipe, &std::pair<std::string, Tree>::first);
    const std::pair entry(recipe, known == trees_.end() ? build() : known->second);
    std::erase(trees_, entry);
    trees_.push_front(entry);
    trees_.resize(std::min(trees_.size(), mostTrees));
    return entry.second;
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
