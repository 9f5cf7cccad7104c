#include "core/query/sample_scan.h"

namespace pclens {
namespace {

/// Above this many possible cells, most stay empty and a hash map takes less time than an array.
constexpr size_t denseLimit = size_t{1} << 21U;
constexpr size_t samplesBetweenCancelChecks = size_t{1} << 18U;

uint32_t keyOf(const Scan& scan, const Samples& samples, size_t index, uint64_t firstTime)
{
    if (scan.key == Key::Cpu)
        return static_cast<uint32_t>(std::max(samples.cpu[index], noCpu)) + 1;
    if (scan.key != Key::Slice)
        return samples.thread[index].index();
    const uint64_t time = samples.time[index];
    if (time == noTime || time - firstTime < scan.grid.start)
        return 0;
    const uint64_t slice = (time - firstTime - scan.grid.start) / scan.grid.width;
    return slice < scan.grid.count ? static_cast<uint32_t>(slice + 1) : 0;
}

size_t keyCount(const Profile& profile, const Scan& scan)
{
    if (!scan.key)
        return 1;
    if (scan.key != Key::Cpu)
        return scan.key == Key::Slice ? size_t{scan.grid.count} + 1 : profile.threads.size();
    int32_t highest = noCpu;
    profile.events[scan.event].samples.cpu.forEachDistinct([&](int32_t cpu) { highest = std::max(highest, cpu); });
    return static_cast<size_t>(int64_t{highest} + 2);
}

/// `sumsOf` gives the place for a key, a context and a stack or kind of stack.
template <class SumsOf>
void addUp(const Profile& profile, const Scan& scan, const ContextKinds& contexts, Progress& progress, SumsOf sumsOf)
{
    const Samples& samples = profile.events[scan.event].samples;
    const bool oneContext = contexts.size() == 1;
    for (size_t i = 0; i < samples.size(); ++i) {
        if (i % samplesBetweenCancelChecks == 0)
            progress.throwIfCancelled();
        const StackId stack = samples.stack[i];
        sumsOf(scan.key ? keyOf(scan, samples, i, profile.firstTime) : 0,
               oneContext ? 0 : contexts.kindOf(samples.thread[i], samples.cpu[i], samples.time[i]),
               scan.stackKinds ? scan.stackKinds->kindOf[stack] : stack.index())
            .add(samples.weight[i]);
    }
}

std::vector<Cell> scanIntoArray(const Profile& profile, const Scan& scan, const ContextKinds& contexts, size_t keys,
                                size_t stacks, Progress& progress)
{
    const size_t kinds = contexts.size();
    std::vector<Sums> sums(keys * kinds * stacks);
    addUp(profile, scan, contexts, progress, [&](size_t key, size_t context, size_t stack) -> Sums& {
        return sums[(key * kinds + context) * stacks + stack];
    });
    std::vector<Cell> cells;
    for (size_t i = 0; i < sums.size(); ++i) {
        if (sums[i].count > 0)
            cells.push_back(
                {StackId(i % stacks), static_cast<uint32_t>(i / stacks / kinds), i / stacks % kinds, sums[i]});
    }
    return cells;
}

std::vector<Cell> scanIntoMap(const Profile& profile, const Scan& scan, const ContextKinds& contexts,
                              Progress& progress)
{
    std::vector<Cell> cells;
    FlatMap<std::tuple<uint64_t, size_t>, size_t> places;
    addUp(profile, scan, contexts, progress, [&](uint32_t key, size_t context, uint32_t stack) -> Sums& {
        const auto [entry, isNew] = places.try_emplace({uint64_t{key} << 32U | stack, context}, cells.size());
        if (isNew)
            cells.push_back({StackId(stack), key, context});
        return cells[entry->second].sums;
    });
    return cells;
}

} // namespace

std::vector<Cell> scanSamples(const Profile& profile, const Scan& scan, const ContextKinds& contexts,
                              Progress& progress)
{
    const size_t keys = keyCount(profile, scan);
    const size_t stacks = scan.stackKinds ? scan.stackKinds->table.size() : profile.stacks.size();
    const double possible =
        static_cast<double>(keys) * static_cast<double>(contexts.size()) * static_cast<double>(stacks);
    std::vector<Cell> cells = possible <= static_cast<double>(std::max(denseLimit, 3 * stacks))
                                  ? scanIntoArray(profile, scan, contexts, keys, stacks, progress)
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

ScanCache::Cells ScanCache::perStack(const Profile& profile, EventId event, const std::vector<Term>& contextTerms,
                                     const ContextKinds& contexts, Progress& progress)
{
    {
        const std::scoped_lock lock(mutex_);
        for (const Entry& entry : entries_) {
            if (entry.event == event && entry.terms == contextTerms)
                return entry.cells;
        }
    }
    Cells cells = std::make_shared<const std::vector<Cell>>(scanSamples(profile, {event}, contexts, progress));
    const std::scoped_lock lock(mutex_);
    entries_.push_front({event, contextTerms, cells});
    entries_.resize(std::min(entries_.size(), 3 * profile.events.size()));
    return cells;
}

} // namespace pclens
