#include "core/query/stack_costs.h"

#include "core/query/event_cells.h"
#include "core/support/huge_pages.h"

namespace pclens {

std::vector<StackCost> stackCostsOf(const Dataset& dataset, EventId event, const Scope& scope, Progress& progress,
                                    ScanCache& cache)
{
    const SplitTerms terms(Query{.metrics = {}, .scope = scope});
    const ContextKinds contexts(dataset, terms.ofContexts);
    const EventCells cells(dataset, scope, terms, contexts, {.event = event, .where = &scope.where}, progress, cache);
    FlatMap<std::tuple<uint32_t, size_t>, bool> answers;
    const auto passes = [&](uint32_t kind, size_t context) {
        const auto [entry, isNew] = answers.try_emplace({kind, context});
        if (isNew)
            entry.value() = terms.passes(scope.where, cells.marksOf(kind), contexts.passes(context));
        return entry->second;
    };
    std::vector<StackCost> costs;
    reserveToFill(costs, cells.cells().size());
    cells.forEach(passes, [&](const Cell& cell, bool counts) {
        if (counts)
            costs.push_back({cell.stack, cell.sums});
    });
    return costs;
}

} // namespace pclens
