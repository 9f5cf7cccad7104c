#include "core/query/stack_costs.h"

#include "core/query/sample_scan.h"

namespace pclens {

std::vector<StackCost> stackCostsOf(const Dataset& dataset, EventId event, const Scope& scope, Progress& progress,
                                    ScanCache& cache)
{
    const SplitTerms terms(Query{.metrics = {}, .scope = scope});
    const ContextKinds contexts(dataset, terms.ofContexts);
    const StackKinds kinds =
        sortStacks(StackView(dataset, scope, dataset.profile->events[event].hasSkid), terms.ofStacks);
    const ScanCache::Cells cells = cache.cells(*dataset.profile, {event}, terms.ofContexts, contexts, progress);
    FlatMap<std::tuple<uint32_t, size_t>, bool> passes;
    std::vector<StackCost> costs;
    for (const Cell& cell : *cells) {
        const uint32_t kind = kinds.kindOf[cell.stack];
        const auto [entry, isNew] = passes.try_emplace({kind, cell.context});
        if (isNew)
            entry.value() = terms.passes(scope.where, kinds.table[kind], contexts.passes(cell.context));
        if (entry->second)
            costs.push_back({cell.stack, cell.sums});
    }
    return costs;
}

} // namespace pclens
