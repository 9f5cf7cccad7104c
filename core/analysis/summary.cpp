#include "core/analysis/summary.h"

#include "core/analysis/chart.h"

namespace pclens {
namespace {

void restrictOutsideTotal(const Formula& formula, const PcFilter& subset, Metric& metric)
{
    if (formula.op == Operator::Set) {
        for (Source& source : metric.sums[formula.sum])
            source.filter = both(source.filter, subset);
    } else if (formula.op != Operator::Total) {
        for (const Formula& operand : formula.operands)
            restrictOutsideTotal(operand, subset, metric);
    }
}

} // namespace

std::vector<Figure> figuresOf(const Dataset& dataset, const std::vector<Metric>& metrics, const Scope& scope,
                              const PcFilter& subset, Progress& progress, ScanCache* cache)
{
    Query query{metrics, scope};
    for (const Metric& whole : metrics) {
        Metric& part = query.metrics.emplace_back(whole);
        restrictOutsideTotal(whole.formula, subset, part);
        part.sets.push_back({"", {}, subset});
    }
    const Table table = runQuery(dataset, std::move(query), progress, cache);

    std::vector<Figure> figures;
    for (size_t whole = 0; whole < metrics.size(); ++whole) {
        Figure& figure = figures.emplace_back(figureOf(table, totalRow, metrics.size() + whole));
        const std::optional<double> ofTotal = figure.value ? table.share(totalRow, whole) : std::nullopt;
        figure.share = ofTotal ? std::optional(*ofTotal * *figure.value / *table.value(totalRow, whole)) : std::nullopt;
    }
    return figures;
}

Mix mixOf(const Dataset& dataset, const Metric& additive, const Scope& scope, const PcFilter& subset,
          Progress& progress, ScanCache* cache)
{
    Query query = chartQuery(*dataset.profile, {ChartKind::Mix, {additive}, scope, Key::Function});
    query.keys.clear();
    query.scope.where = both(scope.where, subset);
    const Table table = runQuery(dataset, std::move(query), progress, cache);

    Mix mix{additive.name, {}, table.diagnostics};
    const double whole = table.value(totalRow, 0).value_or(0);
    for (size_t kind = 1; kind < table.metrics().size(); ++kind) {
        Figure& figure = mix.kinds.emplace_back(figureOf(table, totalRow, kind));
        figure.share = whole != 0 ? std::optional(figure.value.value_or(0) / whole) : std::nullopt;
    }
    return mix;
}

Metric additiveFor(const Profile& profile, const Metric& metric)
{
    if (metric.additive && metric.hasValue())
        return metric;
    for (size_t set = metric.sets.size(); set-- > 0;) {
        const MetricSet& events = metric.sets[set].events;
        const auto most =
            std::ranges::max_element(events, {}, [&](EventId id) { return profile.events[id].samples.totalCount(); });
        if (most != events.end())
            return rawMetric(profile, *most);
    }
    return defaultMetric(ChartKind::Mix, Catalog(profile));
}

} // namespace pclens
