#include "core/query/sample_scan.h"

namespace pclens {
namespace {

/// Above this many possible cells, most stay empty and a hash map takes less time than an array.
constexpr size_t denseLimit = size_t{1} << 21U;
constexpr size_t samplesBetweenCancelChecks = size_t{1} << 18U;

uint32_t keyOf(std::optional<Key> key, const TimeGrid& grid, const Samples& samples, size_t index, uint64_t firstTime)
{
    if (!key)
        return 0;
    if (key == Key::Cpu)
        return static_cast<uint32_t>(std::max(samples.cpu[index], noCpu)) + 1;
    if (key != Key::Slice)
        return samples.thread[index].index();
    const uint64_t time = samples.time[index];
    if (time == noTime || time - firstTime < grid.start)
        return 0;
    const uint64_t slice = (time - firstTime - grid.start) / grid.width;
    return slice < grid.count ? static_cast<uint32_t>(slice + 1) : 0;
}

size_t countOf(std::optional<Key> key, const Profile& profile, const Scan& scan)
{
    if (!key)
        return 1;
    if (key != Key::Cpu)
        return key == Key::Slice ? size_t{scan.grid.count} + 1 : profile.threads.size();
    int32_t highest = noCpu;
    profile.events[scan.event].samples.cpu.forEachDistinct([&](int32_t cpu) { highest = std::max(highest, cpu); });
    return static_cast<size_t>(int64_t{highest} + 2);
}

/// How many values each field of a cell can take.
struct Extent {
    size_t stacks;
    size_t keys;
    size_t tracks;
    size_t contexts;
};

/// `sumsOf` gives the place for a cell that has no sums yet, and whose stack may be a kind of stack.
template <class SumsOf>
void addUp(const Profile& profile, const Scan& scan, const ContextKinds& contexts, Progress& progress, SumsOf sumsOf)
{
    const Samples& samples = profile.events[scan.event].samples;
    const bool oneContext = contexts.size() == 1;
    for (size_t i = 0; i < samples.size(); ++i) {
        if (i % samplesBetweenCancelChecks == 0)
            progress.throwIfCancelled();
        const StackId stack = samples.stack[i];
        sumsOf(Cell{scan.stackKinds ? StackId(scan.stackKinds->kindOf[stack]) : stack,
                    keyOf(scan.key, scan.grid, samples, i, profile.firstTime),
                    keyOf(scan.track, scan.grid, samples, i, profile.firstTime),
                    oneContext ? 0 : contexts.kindOf(samples.thread[i], samples.cpu[i], samples.time[i])})
            .add(samples.weight[i], samples.count[i]);
    }
}

std::vector<Cell> scanIntoArray(const Profile& profile, const Scan& scan, const ContextKinds& contexts, Extent extent,
                                Progress& progress)
{
    std::vector<Sums> sums(extent.contexts * extent.tracks * extent.keys * extent.stacks);
    addUp(profile, scan, contexts, progress, [&](const Cell& cell) -> Sums& {
        return sums[((cell.context * extent.tracks + cell.track) * extent.keys + cell.key) * extent.stacks +
                    cell.stack.index()];
    });
    std::vector<Cell> cells;
    for (size_t i = 0; i < sums.size(); ++i) {
        if (sums[i].count == 0)
            continue;
        const size_t rest = i / extent.stacks / extent.keys;
        cells.push_back({StackId(i % extent.stacks), static_cast<uint32_t>(i / extent.stacks % extent.keys),
                         static_cast<uint32_t>(rest % extent.tracks), rest / extent.tracks, sums[i]});
    }
    return cells;
}

std::vector<Cell> scanIntoMap(const Profile& profile, const Scan& scan, const ContextKinds& contexts,
                              Progress& progress)
{
    std::vector<Cell> cells;
    FlatMap<std::tuple<StackId, uint32_t, uint32_t, size_t>, uint32_t> places;
    addUp(profile, scan, contexts, progress, [&](const Cell& cell) -> Sums& {
        const auto [entry, isNew] =
            places.try_emplace({cell.stack, cell.key, cell.track, cell.context}, static_cast<uint32_t>(cells.size()));
        if (isNew)
            cells.push_back(cell);
        return cells[entry->second].sums;
    });
    return cells;
}

} // namespace

std::vector<Cell> scanSamples(const Profile& profile, const Scan& scan, const ContextKinds& contexts,
                              Progress& progress)
{
    const size_t stacks = scan.stackKinds ? scan.stackKinds->table.size() : profile.stacks.size();
    const Extent extent{stacks, countOf(scan.key, profile, scan), countOf(scan.track, profile, scan), contexts.size()};
    double possible = 1;
    for (const size_t count : {extent.stacks, extent.keys, extent.tracks, extent.contexts})
        possible *= static_cast<double>(count);
    std::vector<Cell> cells = possible <= static_cast<double>(std::max(denseLimit, 3 * stacks))
                                  ? scanIntoArray(profile, scan, contexts, extent, progress)
                                  : scanIntoMap(profile, scan, contexts, progress);
    if (scan.stackKinds) {
        std::vector<StackId> examples(stacks);
        for (const StackId stack : profile.stacks.ids())
            examples[scan.stackKinds->kindOf[stack]] = stack;
        for (Cell& cell : cells)
            cell.stack = examples[cell.stack.index()];
    }
    return cells;
}

ScanCache::Cells ScanCache::perStack(const Profile& profile, EventId event, bool perThread,
                                     const std::vector<Term>& contextTerms, const ContextKinds& contexts,
                                     Progress& progress)
{
    {
        const std::scoped_lock lock(mutex_);
        for (const Entry& entry : entries_) {
            if (entry.event == event && entry.perThread == perThread && entry.terms == contextTerms)
                return entry.cells;
        }
    }
    const Scan scan{event, std::nullopt, perThread ? std::optional(Key::Thread) : std::nullopt};
    Cells cells = std::make_shared<const std::vector<Cell>>(scanSamples(profile, scan, contexts, progress));
    const std::scoped_lock lock(mutex_);
    entries_.push_front({event, perThread, contextTerms, cells});
    entries_.resize(std::min(entries_.size(), 3 * profile.events.size()));
    return cells;
}

} // namespace pclens
