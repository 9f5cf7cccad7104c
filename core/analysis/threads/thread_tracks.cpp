#include "core/analysis/threads/thread_tracks.h"

#include "core/model/namesakes.h"
#include "core/model/own_code.h"
#include "core/model/tasks.h"
#include "core/query/event_cells.h"
#include "core/query/short_name.h"

#include <algorithm>
#include <numeric>

namespace pclens {
namespace {

constexpr size_t leastPool = 3;
constexpr size_t fewThreads = 8;

using Filters = std::span<const PcFilter>;

/// Hands `take` each cell of a scan that the scope passes, with the number of the first of `cases` that it passes. Only
/// if there are cases do the cells have their own stacks.
void forEachCell(const Dataset& dataset, const Scope& scope, const Scan& scan, Filters cases, Progress& progress,
                 ScanCache& cache, const std::function<void(const Cell&, size_t)>& take)
{
    const PcFilter any{.op = PcFilter::Op::Or, .operands = {cases.begin(), cases.end()}};
    const SplitTerms terms(Query{.metrics = {}, .scope = {.where = {.operands = {scope.where, any}}}});
    const ContextKinds contexts(dataset, terms.ofContexts);
    const EventCells cells(dataset, scope, terms, contexts, scan, progress, cache, !cases.empty());
    FlatMap<std::tuple<uint32_t, size_t>, std::optional<size_t>> answers;
    const auto caseOf = [&](uint32_t kind, size_t context) {
        const auto [answer, isNew] = answers.try_emplace({kind, context});
        const auto passes = [&](const PcFilter& filter) {
            return terms.passes(filter, cells.marksOf(kind), contexts.passes(context));
        };
        if (isNew && passes(scope.where))
            answer.value() = static_cast<size_t>(std::ranges::find_if(cases, passes) - cases.begin());
        return answer->second;
    };
    cells.forEach(caseOf, [&](const Cell& cell, std::optional<size_t> found) {
        if (found)
            take(cell, *found);
    });
}

std::vector<uint32_t> livesIn(const ThreadStates& states, const Scope& scope, Progress& progress, ScanCache& cache)
{
    std::vector<bool> passes(states.lives.size(), scope.where.passesAll() && scope.edits.empty());
    for (const EventId event : {states.clock, states.waits}) {
        if (!event || std::ranges::count(passes, false) == 0)
            continue;
        forEachCell(states.dataset, scope, {event, Key::Thread}, {}, progress, cache, [&](const Cell& cell, size_t) {
            if (const uint32_t life = states.lifeOf[ThreadId(cell.key)]; life != Stretch::none)
                passes[life] = true;
        });
    }
    std::vector<uint32_t> lives;
    for (uint32_t life = 0; life < passes.size(); ++life) {
        if (passes[life])
            lives.push_back(life);
    }
    return lives;
}

void narrow(const PcFilter& filter, Interval& span)
{
    if (filter.op == PcFilter::Op::Term && filter.term.kind == Key::Slice)
        span = {std::max(span.low, static_cast<double>(filter.term.low)),
                std::min(span.high, static_cast<double>(filter.term.high))};
    for (const PcFilter& operand : filter.op == PcFilter::Op::And ? Filters(filter.operands) : Filters())
        narrow(operand, span);
}

const Thread& threadOf(const ThreadStates& states, uint32_t life)
{
    return states.profile().threads[states.lives[life].thread];
}

std::pair<OriginId, int32_t> processOf(const ThreadStates& states, uint32_t life)
{
    const Process& process = states.profile().processes[threadOf(states, life).process];
    return {process.origin, process.pid};
}

/// Like " · consume", for a thread that has no name of its own.
std::string entryText(const ThreadStates& states, uint32_t life)
{
    const Thread& thread = threadOf(states, life);
    const FunctionId entry = states.lives[life].entry;
    if (!entry || isMainThread(states, life) || thread.name != states.profile().processes[thread.process].name)
        return "";
    const std::string name = shortName(Key::Function, states.dataset.code->functions[entry].name, 30);
    return " · " + std::string(withoutParameters(name));
}

Site placeOfWait(const Dataset& dataset, const OwnCode& own, StackId stack)
{
    const Site site = own.innermost(stack);
    return site.frame ? site : userSiteOf(dataset, stack);
}

} // namespace

bool isMainThread(const ThreadStates& states, uint32_t life)
{
    return threadOf(states, life).tid == processOf(states, life).second;
}

std::string nameOfLife(const ThreadStates& states, uint32_t life)
{
    const Thread& thread = threadOf(states, life);
    const OriginId origin = processOf(states, life).first;
    return (origin ? states.profile().origins[origin] + ": " : "") +
           (thread.name.empty() ? std::string(unknownName) : thread.name) +
           (thread.tid >= 0 ? ' ' + std::to_string(thread.tid) : "") + entryText(states, life);
}

std::string poolOfLife(const ThreadStates& states, uint32_t life)
{
    const Thread& thread = threadOf(states, life);
    const size_t last = thread.name.find_last_not_of("0123456789");
    const bool isNumbered = last + 1 < thread.name.size() && last != std::string::npos &&
                            thread.name != states.profile().processes[thread.process].name;
    return (isNumbered ? thread.name.substr(0, last + 1) + '*' : thread.name) + entryText(states, life);
}

uint32_t ThreadTracks::busiest() const
{
    std::vector<double> running;
    running.reserve(lives.size());
    for (const uint32_t life : lives)
        running.push_back(timesAcross(states, {&life, 1}, span, 1).front()[ThreadState::Running]);
    return lives[static_cast<size_t>(std::ranges::max_element(running) - running.begin())];
}

ThreadTracks threadTracksOf(const Dataset& dataset, const Scope& scope, Folding pools, Progress& progress,
                            ScanCache* cache)
{
    ThreadTracks all{threadStatesOf(dataset, progress, cache), scope};
    const ThreadStates& states = all.states;
    ScanCache once;
    all.lives = livesIn(states, scope, progress, cache != nullptr ? *cache : once);
    for (const ThreadLife& life : states.lives)
        all.span.high = std::max(all.span.high, static_cast<double>(life.end()));
    narrow(scope.where, all.span);

    std::map<std::pair<OriginId, int32_t>, double> running;
    for (const uint32_t life : all.lives)
        running[processOf(states, life)] += states.lives[life].times[ThreadState::Running];
    std::ranges::stable_sort(all.lives, {}, [&](uint32_t life) {
        return std::tuple(-running[processOf(states, life)], processOf(states, life), !isMainThread(states, life),
                          states.lives[life].start());
    });

    const auto poolOf = [&](uint32_t life) {
        return std::tuple(processOf(states, life), isMainThread(states, life), poolOfLife(states, life));
    };
    std::map<decltype(poolOf(0)), std::vector<uint32_t>> members;
    for (const uint32_t life : all.lives)
        members[poolOf(life)].push_back(life);
    const bool folds = pools == Folding::Folded || (pools == Folding::Automatic && all.lives.size() > fewThreads);
    all.trackOf.assign(states.lives.size(), Stretch::none);
    for (const uint32_t life : all.lives) {
        if (all.trackOf[life] != Stretch::none)
            continue;
        const std::vector<uint32_t>& pool = members[poolOf(life)];
        if (folds && pool.size() >= leastPool)
            all.tracks.push_back({poolOfLife(states, life) + " ×" + std::to_string(pool.size()), pool});
        else
            all.tracks.push_back({nameOfLife(states, life), {life}});
        for (const uint32_t member : all.tracks.back().lives)
            all.trackOf[member] = static_cast<uint32_t>(all.tracks.size() - 1);
    }
    return all;
}

std::vector<WaitPair> waitPairsOf(const ThreadStates& states, const Scope& scope, Progress& progress)
{
    if (!states.waits)
        return {};
    const Dataset& dataset = states.dataset;
    const CodeMap& code = *dataset.code;
    const OwnCode own(dataset);
    std::vector<PcFilter> kinds;
    for (const std::string_view word : std::span(waitWords).first(waitWords.size() - 1))
        kinds.push_back(named(Key::Wait, word));
    // Threads are many and pools few, so pools are numbered.
    std::map<std::string, uint32_t> numbers;
    std::vector<std::pair<const std::string, uint32_t>*> pools;
    for (const ThreadId thread : states.profile().threads.ids()) {
        const uint32_t life = states.lifeOf[thread];
        const std::string name =
            life == Stretch::none ? states.profile().threads[thread].name : poolOfLife(states, life);
        pools.push_back(&*numbers.try_emplace(name, numbers.size()).first);
    }

    const std::span<const ColumnValue> wakers = columnValues(states.profile(), Key::Waker);
    const auto frameAt = [&](Site site) { return site.frame ? code.frames[site.frame] : Frame(); };
    FlatMap<StackId, Site> sites;
    FlatMap<std::tuple<uint32_t, FunctionId, uint32_t, size_t, uint32_t, FunctionId, bool>, size_t> places;
    std::vector<WaitPair> pairs;
    ScanCache once;
    forEachCell(dataset, scope, {states.waits, Key::Thread, Key::Waker}, kinds, progress, once,
                [&](const Cell& cell, size_t kind) {
                    const auto [known, isNewStack] = sites.try_emplace(cell.stack);
                    if (isNewStack)
                        known.value() = placeOfWait(dataset, own, cell.stack);
                    // Where a thread happened to lose its CPU says nothing.
                    const Site site = static_cast<WaitKind>(kind) == WaitKind::Preempted ? Site() : known->second;
                    const ThreadId waking = wakers[cell.track].thread;
                    const Site wakerSite = states.wakerSites[cell.track];
                    const auto [place, isNew] =
                        places.try_emplace({pools[cell.key]->second, frameAt(site).function, frameAt(site).line, kind,
                                            waking ? pools[waking.index()]->second : Stretch::none,
                                            frameAt(wakerSite).function, cell.track == 0},
                                           pairs.size());
                    if (isNew)
                        pairs.push_back({pools[cell.key]->first, site, static_cast<WaitKind>(kind),
                                         waking ? pools[waking.index()]->first : "",
                                         cell.track == 0 ? "" : dimensionOf(Key::Waker).nameOf({dataset, cell.track}),
                                         wakerSite});
                    WaitPair& pair = pairs[place->second];
                    pair.time += cell.sums.value;
                    pair.count += cell.sums.count;
                    if (const uint32_t life = states.lifeOf[ThreadId(cell.key)];
                        life != Stretch::none && (pair.lives.empty() || pair.lives.back() != life))
                        pair.lives.push_back(life);
                });
    for (WaitPair& pair : pairs) {
        std::ranges::sort(pair.lives);
        pair.lives.erase(std::ranges::unique(pair.lives).begin(), pair.lives.end());
    }
    std::ranges::stable_sort(pairs, std::greater(), &WaitPair::time);
    return pairs;
}

} // namespace pclens
