#include "core/query/run_query.h"

#include "core/model/limits.h"
#include "core/query/caveats.h"
#include "core/query/cell_source.h"
#include "core/query/contents.h"
#include "core/query/event_cells.h"
#include "core/query/inclusive_sums.h"
#include "core/query/pruning.h"
#include "core/support/huge_pages.h"

#include <set>
#include <utility>

namespace pclens {
namespace {

/// One event on its way through the stages.
struct Stream {
    EventId event;
    size_t view = 0; ///< 1 if its samples move for skid.
    EventCells cells;
    /// By kind of stack and of context: where the samples count. Empty if the scope or every metric filters them out.
    FlatMap<std::tuple<uint32_t, size_t>, std::vector<Slot>> slots{};

    /// Calls `visit` with each cell that counts anywhere, and its slots.
    template <class Visitor>
    void forEachCounted(Visitor visit) const
    {
        cells.forEach([&](uint32_t kind, size_t context) { return &slots.at({kind, context}); },
                      [&](const Cell& cell, const std::vector<Slot>* own) {
                          if (!own->empty())
                              visit(cell, *own);
                      });
    }
};

/// The period that upper ends allow for in a sample that was missed by chance: the longest that `event` is likely to
/// have. The fewer its samples, the further that may lie beyond those seen; one freak among many does not set it.
double missedPeriod(const Event& event, const Sums& all)
{
    if (all.value <= 0)
        return event.maxPeriod > 0 ? event.maxPeriod : unbounded.high;
    const double beyond = 4 * (event.maxPeriod - event.minPeriod) / static_cast<double>(all.count);
    return std::min(event.maxPeriod, 2 * all.squares / all.value) + beyond;
}

/// What an unknown instruction may be: each way to use memory with each kind of operation.
const std::vector<ClassSet>& possibleClasses()
{
    using enum InstructionClass;
    static const std::vector<ClassSet> all = [] {
        std::vector<ClassSet> sets;
        for (const ClassSet memory : std::initializer_list<ClassSet>{{}, {Load}, {Store}, {Load, Store}}) {
            for (ClassSet set : std::initializer_list<ClassSet>{{},
                                                                {Integer},
                                                                {Float},
                                                                {Vector},
                                                                {Integer, Vector},
                                                                {Float, Vector},
                                                                {Integer, Divide},
                                                                {Float, Divide},
                                                                {Float, Vector, Divide},
                                                                {Branch},
                                                                {Call},
                                                                {Return},
                                                                {Atomic},
                                                                {Atomic, Integer}}) {
                set.add(memory);
                sets.push_back(set.empty() ? ClassSet{Other} : set);
            }
        }
        return sets;
    }();
    return all;
}

/// Whether unknown instructions leave the metric in doubt. A filter that names them has said how they count.
bool needsKnownCode(const Metric& metric, const Scope& scope)
{
    std::vector<Term> terms;
    scope.where.collectTerms(terms);
    metric.collectTerms(terms);
    std::erase_if(terms, [](const Term& term) { return term.kind != Key::Class; });
    return !terms.empty() &&
           std::ranges::none_of(terms, [](const Term& term) { return term.classes.has(InstructionClass::Unknown); });
}

/// A number for each thread that pruning must be fair to. One that goes on after an exec stays the same.
IdVector<ThreadId, uint32_t> threadGroupsOf(const Profile& profile)
{
    std::map<std::tuple<OriginId, int32_t, int32_t>, uint32_t> seen;
    IdVector<ThreadId, uint32_t> groups;
    for (const ThreadId id : profile.threads.ids()) {
        const Thread& thread = profile.threads[id];
        const Process& process = profile.processes[thread.process];
        groups.add(thread.tid < 0
                       ? id.index()
                       : seen.try_emplace({process.origin, process.pid, thread.tid}, id.index()).first->second);
    }
    return groups;
}

class Run {
public:
    /// `costs`, if given, is filled, with each thread's samples under its entry in `groups`.
    Run(Table& table, ThreadCosts* costs, IdVector<ThreadId, uint32_t> groups, Progress& progress, ScanCache& cache)
        : table_(table), costs_(costs), query_(table.query), profile_(*table.dataset.profile), progress_(progress),
          cache_(cache), terms_(query_), typicalPeriods_(profile_.events.size()), groups_(std::move(groups))
    {
    }

    void fill()
    {
        std::set<EventId> events;
        for (const Metric& metric : query_.metrics) {
            for (const EventId event : metric.events())
                events.insert(event);
        }
        const ContextKinds contexts(table_.dataset, terms_.ofContexts);
        table_.measures.resize(query_.metrics.size());
        std::vector<Stream> streams;
        for (const EventId event : events) {
            streams.push_back(scan(event, contexts));
            findSlots(streams.back(), contexts);
        }
        for (Stream& stream : streams)
            addUncountedSlots(stream, contexts);

        table_.offsets = {0};
        for (size_t metric = 0; metric < query_.metrics.size(); ++metric) {
            table_.measures[metric].addEmptyParts(query_.metrics[metric], profile_, typicalPeriods_);
            table_.offsets.push_back(table_.offsets.back() + table_.measures[metric].partCount());
        }
        if (costs_ != nullptr && query_.shape == Shape::Inclusive && !isContextKey(query_.keys.front()))
            checkFrameCount(streams);
        if (isTree()) {
            fillTree(streams);
            return;
        }
        RowFinder finder(table_, nullptr);
        for (const Stream& stream : streams) {
            // One of many events may have too few cells to be worth a look at every stack.
            const bool isLarge = stream.cells.cells().size() * 256 >= profile_.stacks.size();
            if (costs_ == nullptr && isLarge && goesByLocations(query_, stream.cells.view()))
                rollUpTree(stream, finder);
            else
                rollUp(stream, finder);
        }
    }

private:
    [[nodiscard]] bool isTree() const { return query_.shape == Shape::TopDown || query_.shape == Shape::BottomUp; }

    /// It has every sample of the events, whatever the filters and drops, which only keep cost from it.
    std::shared_ptr<const CallTree> treeOf(const std::vector<Stream>& streams)
    {
        constexpr size_t mostTrees = 4;
        Scope scope = query_.scope;
        std::erase_if(scope.edits, [](const StackEdit& edit) { return edit.kind == StackEdit::Kind::Drop; });
        std::array<std::shared_ptr<const StackView>, 2> views;
        std::vector<std::pair<EventId, SameObject>> question;
        for (const Stream& stream : streams) {
            views[stream.view] = keptView(table_.dataset, scope, stream.view == 1, cache_);
            question.emplace_back(stream.event, SameObject{views[stream.view]});
        }
        return cache_.kept(std::move(question), mostTrees, [&] {
            std::array<CallTree::Leaves, 2> leaves;
            for (const Stream& stream : streams) {
                CallTree::Leaves& own = leaves[stream.view];
                own.view = views[stream.view].get();
                own.sampled.resize(profile_.stacks.size());
                profile_.events[stream.event].samples.stack.forEachDistinct(
                    [&](StackId stack) { own.sampled[stack] = true; });
            }
            return CallTree(leaves, progress_);
        });
    }

    /// What the samples of each of the leading metric's parts weigh. See Table::weight().
    struct Weighing {
        size_t metric = 0;
        std::vector<double> perUnit{};
        std::vector<double> perSample{};
    };

    /// Nothing if gains and losses can cancel out, so that a light row may have heavy ones below it.
    [[nodiscard]] std::optional<Weighing> weighingOf(const std::vector<Stream>& streams) const
    {
        Table totals = table_;
        totals.addRow({});
        for (const Stream& stream : streams) {
            for (const Slot& slot : stream.slots | std::views::values | std::views::join)
                totals.parts(totalRow, Cost::Self)[totals.offsets[slot.first] + slot.second].add(1);
        }
        const size_t leading = totals.leadingMetric();
        const Metric& metric = query_.metrics[leading];
        const Measure& measure = table_.measures[leading];
        Weighing weighing{leading, measure.factors(metric)};
        for (std::vector<Sums> alone(measure.partCount()); Sums& part : alone) {
            part.count = 1;
            weighing.perSample.push_back(metric.additive ? 0 : static_cast<double>(measure.samples(alone)));
            part.count = 0;
        }
        if (hasNegativeSamples(profile_, metric) ||
            std::ranges::any_of(weighing.perUnit, [](double factor) { return factor < 0; }))
            return std::nullopt;
        return weighing;
    }

    [[nodiscard]] CallTree::Part partOf(const CallTree& tree, const std::vector<Stream>& streams,
                                        const Weighing& weighing) const
    {
        std::vector<double> weights = largeVector<double>(tree.nodes().size());
        for (const Stream& stream : streams) {
            stream.forEachCounted([&](const Cell& cell, const std::vector<Slot>& slots) {
                for (const auto& [metric, part] : slots) {
                    if (metric == weighing.metric)
                        weights[tree.nodeOf(stream.view, cell.stack).index()] +=
                            weighing.perUnit[part] * cell.sums.value +
                            weighing.perSample[part] * static_cast<double>(cell.sums.count);
                }
            });
        }
        progress_.throwIfCancelled();
        return tree.part(table_.dataset, query_.detail, std::move(weights));
    }

    void fillBottomUp(const std::vector<Stream>& streams, const CallTree& tree)
    {
        table_.addRow({});
        const size_t width = table_.offsets.back();
        size_t most = 0;
        for (const Stream& stream : streams)
            most = std::min(most + stream.cells.cells().size(), tree.nodes().size());
        TreeLeaves leaves;
        leaves.nodes.reserve(most);
        leaves.sums.reserve(most * std::min<size_t>(width, 4));
        preparePages(leaves.sums.data(), most * sizeof(Sums));
        std::vector<RowId> leafOf = largeVector<RowId>(tree.nodes().size());
        for (const Stream& stream : streams) {
            stream.forEachCounted([&](const Cell& cell, const std::vector<Slot>& slots) {
                progress_.throwIfCancelled();
                const CallNodeId node = tree.nodeOf(stream.view, cell.stack);
                RowId& leaf = leafOf[node.index()];
                if (!leaf) {
                    leaf = RowId(leaves.nodes.size());
                    leaves.nodes.push_back(node);
                    leaves.sums.resize(leaves.sums.size() + width);
                }
                if (costs_ != nullptr)
                    costs_->add(groups_[ThreadId(cell.track)], cell.sums, slots, {&leaf, 1});
                charge(table_.self, {&totalRow, 1}, cell, slots);
                charge(leaves.sums, {&leaf, 1}, cell, slots);
            });
        }
        addBottomUpRows(table_, leaves, tree, costs_, progress_);
    }

    void fillTree(const std::vector<Stream>& streams)
    {
        const std::shared_ptr<const CallTree> tree = treeOf(streams);
        const bool mayBeCut = !query_.detail.isWhole() && costs_ == nullptr && !streams.empty();
        const std::optional<Weighing> weighing = mayBeCut ? weighingOf(streams) : std::nullopt;
        if (!weighing)
            table_.query.detail = {};
        if (query_.shape == Shape::BottomUp) {
            fillBottomUp(streams, *tree);
            return;
        }
        std::optional<CallTree::Part> listed;
        if (weighing && tree->nodes().size() > query_.detail.wholeUpTo)
            listed = partOf(*tree, streams, *weighing);

        RowFinder finder(table_, listed ? &listed->nodes : &tree->nodes());
        for (const Stream& stream : streams) {
            stream.forEachCounted([&](const Cell& cell, const std::vector<Slot>& slots) {
                progress_.throwIfCancelled();
                const CallNodeId node = tree->nodeOf(stream.view, cell.stack);
                const std::array rows{totalRow, finder.rowOf(listed ? listed->standIns[node.index()] : node)};
                // Only the deepest row loses the samples when it goes; those above it go after their children.
                if (costs_ != nullptr)
                    costs_->add(groups_[ThreadId(cell.track)], cell.sums, slots, std::span(rows).last(1));
                charge(table_.self, rows, cell, slots);
            });
        }
    }

    Stream scan(EventId id, const ContextKinds& contexts)
    {
        const Event& event = profile_.events[id];
        const auto scanned = [](Key key) { return isTaskKey(key) ? Key::Thread : key; };
        Scan how{id, std::nullopt, costs_ != nullptr ? std::optional(Key::Thread) : std::nullopt};
        if (!isTree() && !query_.keys.empty() && isContextKey(query_.keys.front()))
            how = {id, scanned(query_.keys.front()), query_.keys.size() > 1 ? scanned(query_.keys[1]) : how.track,
                   query_.grid};
        // The periods of an event that lasts are those of the pieces that the scan cuts its samples into.
        how.where = event.lasts ? nullptr : &query_.scope.where;
        EventCells cells(table_.dataset, query_.scope, terms_, contexts, how, progress_, cache_);
        Sums all;
        if (event.lasts)
            std::ranges::for_each(cells.cells(), [&](const Cell& cell) { all += cell.sums; });
        else
            all = *cache_.kept(id, profile_.events.size(), [&] { return sumsOfAll(event.samples); });
        typicalPeriods_[id] = missedPeriod(event, all);

        if (!isTree() && !how.key && !how.track) {
            if (query_.keys.empty())
                cells.mergeAll();
            else if (walksStacks(query_))
                cells.mergeByCalls(query_.pivot);
            else
                cells.mergeByLeaf();
        }
        return {id, query_.scope.deskid && event.hasSkid ? 1U : 0U, std::move(cells)};
    }

    void findSlots(Stream& stream, const ContextKinds& contexts)
    {
        const auto find = [&](uint32_t kind, size_t context) {
            const auto [entry, isNew] = stream.slots.try_emplace({kind, context});
            if (isNew)
                entry.value() = slotsFor(stream.event, stream.cells.marksOf(kind), contexts.passes(context));
            return isNew;
        };
        stream.cells.forEach(find, [](const Cell& /*cell*/, bool /*isNew*/) {});
    }

    std::vector<Slot> slotsFor(EventId event, const TermMask& ofStack, const TermMask& ofContext)
    {
        const auto testUnder = [&](std::optional<ClassSet> guess) -> Measure::FilterTest {
            return [&, guess, inScope = terms_.passes(query_.scope.where, ofStack, ofContext, guess)](
                       const PcFilter& filter) { return inScope && terms_.passes(filter, ofStack, ofContext, guess); };
        };
        std::vector<Slot> slots;
        for (size_t index = 0; index < query_.metrics.size(); ++index) {
            const Metric& metric = query_.metrics[index];
            std::vector<Measure::FilterTest> guesses;
            if (needsKnownCode(metric, query_.scope) && terms_.passes(terms_.unknownCode, ofStack, ofContext))
                std::ranges::transform(possibleClasses(), std::back_inserter(guesses), testUnder);
            if (const auto part = table_.measures[index].partFor(metric, profile_.events[event], event,
                                                                 typicalPeriods_[event], testUnder({}), guesses))
                slots.emplace_back(index, *part);
        }
        return slots;
    }

    /// For the samples that a metric would count but for the known class of their instruction.
    void addUncountedSlots(Stream& stream, const ContextKinds& contexts)
    {
        for (size_t index = 0; index < query_.metrics.size(); ++index) {
            if (!table_.measures[index].hasGuesses())
                continue;
            const Metric& metric = query_.metrics[index];
            for (auto entry = stream.slots.begin(); entry != stream.slots.end(); ++entry) {
                const TermMask& ofStack = stream.cells.marksOf(std::get<0>(entry->first));
                const TermMask ofContext = contexts.passes(std::get<1>(entry->first));
                const auto wouldCount = [&](ClassSet guess) {
                    const auto passes = [&](const PcFilter& filter) {
                        return terms_.passes(filter, ofStack, ofContext, guess);
                    };
                    return passes(query_.scope.where) && Measure::wouldCount(metric, stream.event, passes);
                };
                if (std::ranges::count(entry->second, index, &Slot::first) == 0 &&
                    std::ranges::any_of(possibleClasses(), wouldCount))
                    entry.value().emplace_back(index, table_.measures[index].uncountedPart(metric));
            }
        }
    }

    void checkFrameCount(const std::vector<Stream>& streams) const
    {
        IdVector<StackId, uint32_t> depths;
        for (const Stack& stack : profile_.stacks)
            depths.add(1 + (stack.parent ? depths[stack.parent] : 0));
        uint64_t frames = 0;
        for (const Stream& stream : streams) {
            stream.forEachCounted([&](const Cell& cell, const std::vector<Slot>&) {
                frames += std::min<uint64_t>(depths[cell.stack], table_.dataset.code->functions.size());
            });
        }
        if (frames > maxThreadCostFrames)
            throw Error(PCLENS_TEXT("The stacks have too many frames to prune or balance inclusive cost. Filter them "
                                    "first, or use self cost."));
    }

    void enter(const Cell& cell, const std::vector<Slot>& slots, const Charges& charges)
    {
        // Of nested rows only the deepest loses the samples when it goes.
        const bool overlapping = !charges.inclusive.empty() || rowsOverlap(query_.keys.front());
        const std::span<const RowId> own = std::span(charges.self).subspan(1);
        const std::span<const RowId> rows = charges.inclusive.empty() ? own : charges.inclusive;
        costs_->add(groups_[ThreadId(cell.track)], cell.sums, slots, overlapping || rows.empty() ? rows : rows.last(1));
    }

    void addLibraryCost(const Cell& cell, const std::vector<Slot>& slots, const Charges& charges, FunctionId function)
    {
        for (const RowId id : charges.self | std::views::drop(1)) {
            const Row& row = table_.rows[id];
            if (!isSiteKey(row.key))
                continue;
            std::vector<LibraryCost>& costs = table_.libraryCosts[{row.key, row.site.location, row.site.frame}];
            auto cost = std::ranges::find(costs, function, &LibraryCost::function);
            if (cost == costs.end())
                cost = costs.insert(cost, {function, std::vector<Sums>(table_.offsets.back())});
            for (const auto& [metric, part] : slots)
                cost->parts[table_.offsets[metric] + part] += cell.sums;
        }
    }

    void charge(std::vector<Sums>& sums, std::span<const RowId> rows, const Cell& cell,
                const std::vector<Slot>& slots) const
    {
        const size_t width = table_.offsets.back();
        for (const auto& [metric, part] : slots) {
            const size_t column = table_.offsets[metric] + part;
            for (const RowId row : rows)
                sums[row.index() * width + column] += cell.sums;
        }
    }

    void rollUp(const Stream& stream, RowFinder& finder)
    {
        const StackView& view = stream.cells.view();
        stream.forEachCounted([&](const Cell& cell, const std::vector<Slot>& slots) {
            progress_.throwIfCancelled();
            const Charges& charges = finder.chargesOf(cell, view);
            if (costs_ != nullptr)
                enter(cell, slots, charges);
            if (query_.scope.ownCode && query_.shape == Shape::Self) {
                if (const FunctionId function = view.libraryFunction(cell.stack))
                    addLibraryCost(cell, slots, charges, function);
            }
            charge(table_.self, charges.self, cell, slots);
            charge(table_.inclusive, charges.inclusive, cell, slots);
        });
    }

    void rollUpTree(const Stream& stream, RowFinder& finder)
    {
        const StackView& view = stream.cells.view();
        InclusiveSums inclusive(table_, finder, stream.cells.cells(), view);
        stream.forEachCounted([&](const Cell& cell, const std::vector<Slot>& slots) {
            progress_.throwIfCancelled();
            const std::array rows{totalRow, finder.selfRowOf(finder.listAt(view.sampled(cell.stack), view))};
            charge(table_.self, std::span(rows).first(rows.back() ? 2 : 1), cell, slots);
            inclusive.count(cell);
        });
        inclusive.layOut();
        stream.forEachCounted([&](const Cell& cell, const std::vector<Slot>& slots) { inclusive.place(cell, slots); });
        inclusive.finish(progress_);
    }

    Table& table_;
    ThreadCosts* costs_;
    const Query& query_;
    const Profile& profile_;
    Progress& progress_;
    ScanCache& cache_;
    SplitTerms terms_;
    IdVector<EventId, double> typicalPeriods_;
    IdVector<ThreadId, uint32_t> groups_;
};

void addInclusiveCost(Table& tree)
{
    tree.inclusive = tree.self;
    for (size_t index = tree.rows.size(); index-- > 1;)
        addParts(tree.parts(tree.rows[RowId(index)].parent, Cost::Inclusive),
                 tree.parts(RowId(index), Cost::Inclusive));
}

/// Samples that only bear on an interval do not earn a row.
void dropUncountedRows(Table& table, ThreadCosts& costs)
{
    if (std::ranges::none_of(table.measures, &Measure::hasGuesses))
        return;
    Table kept = table.withoutRows();
    IdVector<RowId, RowId> moved(table.rows.size());
    moved[totalRow] = totalRow;
    for (const RowId id : table.rows.ids() | std::views::drop(1)) {
        Row row = table.rows[id];
        bool counts = row.key == Key::Slice;
        for (size_t metric = 0; metric < table.metrics().size(); ++metric)
            counts = counts || table.samples(id, metric, table.mainCost()) > 0;
        row.parent = moved[row.parent];
        if (!counts || !row.parent)
            continue;
        moved[id] = kept.addRow(row);
        for (const Cost cost : {Cost::Self, Cost::Inclusive})
            std::ranges::copy(std::as_const(table).parts(id, cost), kept.parts(moved[id], cost).begin());
    }
    for (auto& rowEntry : costs.rowEntries)
        rowEntry.first = moved[rowEntry.first];
    std::erase_if(costs.rowEntries, [](const auto& rowEntry) { return !rowEntry.first; });
    table = std::move(kept);
}

} // namespace

Table tableOfSums(const Dataset& dataset, Query query, Progress& progress, ScanCache& cache)
{
    const bool prunes = query.pruning.isOn() && !query.keys.empty() && query.keys.back() != Key::Slice;
    Table table{dataset, std::move(query)};
    ThreadCosts costs;
    Run(table, prunes ? &costs : nullptr, prunes ? threadGroupsOf(*dataset.profile) : IdVector<ThreadId, uint32_t>(),
        progress, cache)
        .fill();
    if (table.query.shape == Shape::TopDown)
        addInclusiveCost(table);
    dropUncountedRows(table, costs);
    if (!table.query.detail.isWhole() && std::ranges::count(table.rows, RowKind::Unlisted, &Row::kind) == 0)
        table.query.detail = {};
    if (prunes)
        table = pruned(table, costs, rulesFor(dataset, table.query, progress, cache), progress);
    return table;
}

Table runQuery(const Dataset& dataset, Query query, const IdVector<ThreadId, uint32_t>& groups, ThreadCosts& costs,
               Progress& progress, ScanCache* cache)
{
    ScanCache once;
    Table table{dataset, std::move(query)};
    Run(table, &costs, groups, progress, cache != nullptr ? *cache : once).fill();
    dropUncountedRows(table, costs);
    table.orderRows();
    table.diagnostics = caveatsOf(dataset, table.query);
    return table;
}

} // namespace pclens
