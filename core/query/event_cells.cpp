#include "core/query/event_cells.h"

#include <bit>

namespace pclens {

/// Stacks that a query need not tell apart have the same number.
struct EventCells::Groups {
    IdVector<StackId, uint32_t> numbers{};
    size_t count = 1;

    [[nodiscard]] static Groups byPc(const Profile& profile)
    {
        Groups groups{IdVector<StackId, uint32_t>(profile.stacks.size()), profile.pcs.size()};
        for (const StackId stack : profile.stacks.ids())
            groups.numbers[stack] = profile.stacks[stack].pc.index();
        return groups;
    }

    [[nodiscard]] static Groups byLeaf(const StackView& view)
    {
        const Profile& profile = view.profile();
        IdVector<StackId, bool> sampled(profile.stacks.size());
        for (const Event& event : profile.events)
            event.samples.stack.forEachDistinct([&](StackId stack) { sampled[stack] = true; });
        Groups groups{IdVector<StackId, uint32_t>(sampled.size())};
        FlatMap<std::tuple<PcId, LocationId, FrameId, FunctionId>, uint32_t> known;
        for (const StackId stack : sampled.ids()) {
            if (!sampled[stack])
                continue;
            const Site leaf = view.leaf(stack);
            const std::tuple key(profile.stacks[stack].pc, leaf.location, leaf.frame, view.libraryFunction(stack));
            groups.numbers[stack] = known.try_emplace(key, known.size()).first->second;
        }
        groups.count = known.size();
        return groups;
    }

    /// By the steps from one PC to the next in which either has the pivot, or a function that edits go by.
    [[nodiscard]] static Groups byCalls(const StackView& view, const IdVector<FunctionId, bool>& pivot)
    {
        const CodeMap& code = view.code();
        IdVector<FrameId, bool> ofFrames;
        for (const Frame& frame : code.frames)
            ofFrames.add(pivot[frame.function] || view.reshapesAt(frame.function) ||
                         (frame.inlinedInto && ofFrames[frame.inlinedInto]));
        IdVector<PcId, bool> matters;
        for (const PcId pc : view.profile().pcs.ids()) {
            const Location& location = code.locations[locationOf(pc)];
            matters.add(ofFrames[location.frame] ||
                        (location.previous && ofFrames[code.locations[location.previous].frame]));
        }

        // A number is odd if the stack ends in such a step.
        const auto& stacks = view.profile().stacks;
        Groups groups{IdVector<StackId, uint32_t>(stacks.size())};
        FlatMap<std::tuple<uint32_t, PcId, PcId>, uint32_t> known;
        for (const StackId stack : stacks.ids()) {
            const auto [parent, pc] = stacks[stack];
            const PcId from = parent ? stacks[parent].pc : PcId();
            uint32_t number = parent ? groups.numbers[parent] & ~1U : 0;
            if (matters[pc] || (from && matters[from]))
                number = known.try_emplace({number, from, pc}, 2 * known.size() + 3).first->second;
            groups.numbers[stack] = number;
        }
        groups.count = 2 * known.size() + 2;
        return groups;
    }
};

std::shared_ptr<const StackView> keptView(const Dataset& dataset, const Scope& scope, bool hasSkid, ScanCache& cache)
{
    constexpr size_t mostViews = 6;
    return cache.kept(std::tuple(SameObject{dataset.code}, scope.inlines, scope.deskid && hasSkid, scope.edits,
                                 scope.ownCode ? std::optional(scope.ownership) : std::nullopt),
                      mostViews, [&] { return StackView(dataset, scope, hasSkid); });
}

EventCells::EventCells(const Dataset& dataset, const Scope& scope, const SplitTerms& terms,
                       const ContextKinds& contexts, Scan scan, Progress& progress, ScanCache& cache, bool needsStacks)
    : cache_(&cache), view_(keptView(dataset, scope, dataset.profile->events[scan.event].hasSkid, cache)),
      pcDecidesKind_(pcDecidesKind(*view_, terms.ofStacks))
{
    constexpr size_t mostKinds = 12;
    kinds_ = cache.kept(std::tuple(SameObject{view_}, terms.ofStacks), mostKinds,
                        [&] { return sortStacks(*view_, terms.ofStacks); });
    scan.stackKinds = scan.key && !needsStacks ? kinds_.get() : nullptr;
    cells_ = cache.cells(*dataset.profile, scan, terms.ofContexts, contexts, progress);
}

void EventCells::mergeAll()
{
    // Then the cells that other queries have merged will do.
    if (pcDecidesKind_)
        mergeByLeaf();
    merge(nullptr, true);
}

void EventCells::mergeByLeaf()
{
    if (view_->movesLeaves())
        merge(cache_->kept(SameObject{view_}, 2, [&] { return Groups::byLeaf(*view_); }), true);
    else if (view_->profile().stacks.size() > view_->profile().pcs.size())
        merge(cache_->kept(0, 1, [&] { return Groups::byPc(view_->profile()); }), !pcDecidesKind_);
}

void EventCells::mergeByCalls(const PcFilter& pivot)
{
    constexpr size_t mostPivots = 4;
    if (pivot.passesAll() || view_->endsAtOwnCode())
        return;
    merge(cache_->kept(std::tuple(SameObject{view_}, pivot), mostPivots,
                       [&] { return Groups::byCalls(*view_, functionsNamedBy(view_->dataset(), pivot)); }),
          true);
}

void EventCells::merge(const std::shared_ptr<const Groups>& groups, bool byKind)
{
    const size_t kindCount = byKind ? kinds_->table.size() : 1;
    const auto merged = [&] {
        // Of very many kinds some share a place, and are then merged less well.
        constexpr size_t mostPlaces = size_t{1} << 20U;
        const size_t count = std::max<size_t>(groups ? groups->count : 1, 1);
        const size_t ways = std::bit_ceil(std::clamp<size_t>(mostPlaces / count, 1, kindCount));
        struct Latest {
            uint32_t end = 0; ///< One past its cell.
            uint32_t kind = 0;
        };
        std::vector<Latest> places(count * ways);
        std::vector<Cell> cells;
        for (const Cell& cell : *cells_) {
            const uint32_t kind = kindCount > 1 ? kinds_->kindOf[cell.stack] : 0;
            Latest& latest = places[(groups ? groups->numbers[cell.stack] : 0) * ways + (kind & (ways - 1))];
            if (latest.end > 0 && latest.kind == kind && cells[latest.end - 1].context == cell.context) {
                cells[latest.end - 1].sums += cell.sums;
            } else {
                cells.push_back(cell);
                latest = {static_cast<uint32_t>(cells.size()), kind};
            }
        }
        return cells;
    };
    constexpr size_t mostOfEach = 16;
    cells_ =
        cache_->kept(std::tuple(SameObject{cells_}, SameObject{groups}, SameObject{kindCount > 1 ? kinds_ : nullptr}),
                     mostOfEach * view_->profile().events.size(), merged);
}

} // namespace pclens
