#include "core/query/run_query.h"

#include "core/model/limits.h"
#include "core/query/caveats.h"
#include "core/query/cell_source.h"
#include "core/query/pruning.h"
#include "core/query/row_finder.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace pclens {
namespace {

/// One event on its way through the stages.
struct Stream {
    EventId event;
    size_t view = 0; ///< 1 if its samples move for skid.
    const StackKinds* kinds = nullptr;
    ScanCache::Cells cells{};
    /// By kind of stack and of context: where the samples count. Empty if the scope or every metric filters them out.
    FlatMap<std::tuple<uint32_t, size_t>, std::vector<Slot>> slots{};

    /// Calls `visit` with each cell that counts anywhere, and its slots. Neighbours are mostly of one kind.
    template <class Visitor>
    void forEachCounted(Visitor visit) const
    {
        auto entry = slots.end();
        for (const Cell& cell : *cells) {
            if (const std::tuple kind(kinds->kindOf[cell.stack], cell.context);
                entry == slots.end() || entry->first != kind)
                entry = slots.find(kind);
            if (!entry->second.empty())
                visit(cell, entry->second);
        }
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
          cache_(cache), terms_(query_),
          views_{StackView(table.dataset, query_.scope, false), StackView(table.dataset, query_.scope, true)},
          typicalPeriods_(profile_.events.size()), groups_(std::move(groups))
    {
    }

    /// Returns the call tree, if the shape has one.
    ScanCache::Tree fill()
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
        ScanCache::Tree tree = isTree() ? treeOf(streams) : nullptr;
        RowFinder finder(table_, tree.get());
        for (const Stream& stream : streams)
            rollUp(stream, finder, tree.get());
        return tree;
    }

private:
    [[nodiscard]] bool isTree() const { return query_.shape == Shape::TopDown || query_.shape == Shape::BottomUp; }

    /// A scan has every sample of its event, whatever the filters, so they are no part of the recipe.
    ScanCache::Tree treeOf(const std::vector<Stream>& streams)
    {
        std::string recipe = query_.scope.inlines ? "inlines" : "";
        if (const OwnCodeRules& rules = query_.scope.ownership; query_.scope.ownCode)
            recipe += fmt::format(" own {}\n{}\n", join(rules.own, "|"), join(rules.notOwn, "|"));
        for (const Stream& stream : streams)
            recipe += fmt::format(" {}/{}", stream.event.index(), stream.view);
        for (const StackEdit& edit : query_.scope.edits)
            recipe += fmt::format("\n{} {}", static_cast<int>(edit.kind), edit.function.text());
        return cache_.tree(table_.dataset, recipe, [&] {
            std::array<CallTree::Leaves, 2> leaves;
            for (const Stream& stream : streams) {
                CallTree::Leaves& own = leaves[stream.view];
                own.view = &views_[stream.view];
                own.sampled.resize(profile_.stacks.size());
                for (const Cell& cell : *stream.cells)
                    own.sampled[cell.stack] = true;
            }
            return std::make_shared<const CallTree>(leaves, progress_);
        });
    }

    Stream scan(EventId event, const ContextKinds& contexts)
    {
        const size_t variant = query_.scope.deskid && profile_.events[event].hasSkid ? 1 : 0;
        if (!kinds_[variant])
            kinds_[variant] = sortStacks(views_[variant], terms_.ofStacks);
        Stream stream{event, variant, &*kinds_[variant]};
        const auto scanned = [](Key key) { return isTaskKey(key) ? Key::Thread : key; };
        Scan how{event, std::nullopt, costs_ != nullptr ? std::optional(Key::Thread) : std::nullopt};
        if (!isTree() && !query_.keys.empty() && isContextKey(query_.keys.front()))
            how = {event, scanned(query_.keys.front()), query_.keys.size() > 1 ? scanned(query_.keys[1]) : how.track,
                   query_.grid, stream.kinds};
        stream.cells = cache_.cells(profile_, how, terms_.ofContexts, contexts, progress_);

        Sums all;
        for (const Cell& cell : *stream.cells)
            all += cell.sums;
        typicalPeriods_[event] = missedPeriod(profile_.events[event], all);
        return stream;
    }

    void findSlots(Stream& stream, const ContextKinds& contexts)
    {
        std::optional<std::pair<uint32_t, size_t>> last;
        for (const Cell& cell : *stream.cells) {
            const uint32_t kind = stream.kinds->kindOf[cell.stack];
            if (const std::pair own(kind, cell.context); std::exchange(last, own) == own)
                continue;
            const auto [entry, isNew] = stream.slots.try_emplace({kind, cell.context});
            if (isNew)
                entry.value() = slotsFor(stream.event, stream.kinds->table[kind], contexts.passes(cell.context));
        }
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
                const TermMask& ofStack = stream.kinds->table[std::get<0>(entry->first)];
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
        // In a tree only the deepest row loses the samples when it goes; those above it go after their children.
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

    void rollUp(const Stream& stream, RowFinder& finder, const CallTree* tree)
    {
        const size_t width = table_.offsets.back();
        stream.forEachCounted([&](const Cell& cell, const std::vector<Slot>& slots) {
            progress_.throwIfCancelled();
            const CallNodeId node = tree != nullptr ? tree->nodeOf(stream.view, cell.stack) : CallNodeId();
            const Charges& charges = finder.chargesOf(cell, views_[stream.view], node);
            if (costs_ != nullptr)
                enter(cell, slots, charges);
            if (query_.scope.ownCode && query_.shape == Shape::Self) {
                if (const FunctionId function = views_[stream.view].libraryFunction(cell.stack))
                    addLibraryCost(cell, slots, charges, function);
            }
            for (const auto& [metric, part] : slots) {
                const size_t column = table_.offsets[metric] + part;
                for (const RowId row : charges.self)
                    table_.self[row.index() * width + column] += cell.sums;
                for (const RowId row : charges.inclusive)
                    table_.inclusive[row.index() * width + column] += cell.sums;
            }
        });
    }

    Table& table_;
    ThreadCosts* costs_;
    const Query& query_;
    const Profile& profile_;
    Progress& progress_;
    ScanCache& cache_;
    SplitTerms terms_;
    /// For events that stay where they were recorded, and for those that move.
    std::array<StackView, 2> views_;
    std::array<std::optional<StackKinds>, 2> kinds_;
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
    const ScanCache::Tree tree =
        Run(table, prunes ? &costs : nullptr,
            prunes ? threadGroupsOf(*dataset.profile) : IdVector<ThreadId, uint32_t>(), progress, cache)
            .fill();
    if (table.query.shape == Shape::BottomUp)
        table = inverted(table, *tree, costs, progress);
    else if (table.query.shape == Shape::TopDown)
        addInclusiveCost(table);
    dropUncountedRows(table, costs);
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
