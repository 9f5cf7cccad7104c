#include "core/analysis/chart.h"

#include "core/metrics/usual_event.h"
#include "core/query/contents.h"
#include "core/query/figure.h"

#include "core/metrics/top_down.h"
#include "core/query/row_label.h"
#include "core/support/wording.h"
#include <algorithm>

namespace pclens {
namespace {

constexpr uint32_t usualRowCount = 15;

/// A ratio's rows matter if they hold much of either side. By samples alone, the divisor's event would choose them all.
/// A sum's rows matter if they are large in either run.
void orderByImportance(const Table& table, std::vector<RowId>& rows)
{
    const std::span<const Sums> totals = table.parts(totalRow, Cost::Self);
    IdVector<RowId, double> shares(table.rows.size());
    for (const RowId row : rows) {
        if (table.metrics().front().additive) {
            shares[row] =
                std::max(table.value(row, 0).value_or(0), changeOf(table, row).value_or(Change()).before.value_or(0));
            continue;
        }
        const std::span<const Sums> parts = table.parts(row, Cost::Self);
        for (size_t part = 0; part < parts.size() && table.value(row, 0); ++part) {
            if (totals[part].value > 0)
                shares[row] = std::max(shares[row], parts[part].value / totals[part].value);
        }
    }
    std::ranges::stable_sort(rows, std::greater(), [&](RowId row) { return shares[row]; });
}

void orderBySlots(const Table& table, std::vector<RowId>& rows)
{
    IdVector<RowId, double> shares(table.rows.size());
    for (const RowId row : rows)
        shares[row] = shareOfSlots(table, row);
    std::ranges::stable_sort(rows, std::greater(), [&](RowId row) { return shares[row]; });
}

void orderRows(const ChartRequest& request, const Table& table, std::vector<RowId>& rows)
{
    if (request.kind == ChartKind::TopDown)
        orderBySlots(table, rows);
    else if (request.baseline || !request.metrics.front().additive)
        orderByImportance(table, rows);
}

} // namespace

const std::vector<MixKind>& mixKinds()
{
    static const std::vector<MixKind> kinds = [] {
        // An instruction is of the first kind whose classes it has. Loads come first, so that all of them are one
        // piece.
        constexpr std::array<std::pair<const char*, const char*>, 9> order{{
            {PCLENS_TEXT("load"), "load"},
            {PCLENS_TEXT("jump or call"), "branch or call or return"},
            {PCLENS_TEXT("plain store"), "store"},
            {PCLENS_TEXT("divide in registers"), "divide"},
            {PCLENS_TEXT("vector in registers"), "vector"},
            {PCLENS_TEXT("float in registers"), "float"},
            {PCLENS_TEXT("integer in registers"), "integer"},
            {PCLENS_TEXT("other"), "other or atomic"},
            {PCLENS_TEXT("unknown"), "unknown"},
        }};
        std::vector<MixKind> result;
        PcFilter noneBefore;
        for (const auto& [name, classes] : order) {
            const PcFilter filter = parsePcFilter(classes);
            result.push_back({name, both(filter, noneBefore)});
            noneBefore.operands.push_back({PcFilter::Op::Not, {}, {filter}});
        }
        result.push_back({PCLENS_TEXT("atomic load"), parsePcFilter("atomic and load"), true});
        return result;
    }();
    return kinds;
}

double shareOfSlots(const Table& table, RowId row)
{
    const Metric& part = table.metrics().front();
    const Metric slots{.name = "",
                       .formula =
                           part.formula.op == Operator::Divide ? part.formula.operands.back() : Formula{Operator::Set},
                       .sums = part.sums,
                       .absentIsZero = part.absentIsZero};
    const std::span<const Sums> total = table.sums(totalRow, 0, Cost::Self);
    const double all = table.measures.front().value(slots, total, total).value_or(0);
    return all > 0 ? table.measures.front().value(slots, table.sums(row, 0, Cost::Self), total).value_or(0) / all : 0;
}

std::string shortLabelOf(const Table& table, RowId row)
{
    const RowLabel label = labelOf(table, row);
    const std::string& aside = label.name == unknownName && label.id.empty() ? label.module : label.id;
    return (label.source.empty() ? "" : label.source + ": ") + label.shortTitle(table.rows[row].key, 36) +
           (aside.empty() ? "" : " (" + aside + ")");
}

std::vector<Builtin> builtinsBehind(const Profile& profile, std::span<const Metric> metrics)
{
    std::vector<Builtin> found(metrics.size());
    for (const Builtin& builtin : builtinsFor(profile)) {
        for (size_t i = 0; i < metrics.size(); ++i) {
            if (metrics[i].name == builtin.name && metrics[i].expression == builtin.expression)
                found[i] = builtin;
        }
    }
    return found;
}

Metric defaultMetric(ChartKind kind, const Catalog& catalog)
{
    for (const Builtin& builtin : catalog.builtins()) {
        if (kind != ChartKind::Ratio || !builtin.available)
            continue;
        if (Metric metric = catalog.metric({builtin.name, builtin.expression}); !metric.additive && metric.hasValue())
            return metric;
    }
    const Profile& profile = catalog.profile();
    const EventId event = usualEvent(profile);
    if (!event)
        throw Error(PCLENS_TEXT("There are no samples to plot."));
    return rawMetric(profile, event);
}

Query chartQuery(const Profile& profile, const ChartRequest& request)
{
    if (request.metrics.empty() && request.kind == ChartKind::TopDown) {
        const Diagnostic cause = whyNoTopDown(profile, "topdown");
        throw Error("%t1 %t2", {nested(cause.message()), nested(cause.remedy())});
    }
    if (request.metrics.empty())
        throw Error(PCLENS_TEXT("There is no metric to plot."));
    for (const Metric& metric : request.metrics) {
        if (!metric.hasValue())
            throw Error(metric.diagnostics.find("empty-set")->message());
    }
    if (request.by == Key::Slice && !profile.hasTime())
        throw Error(PCLENS_TEXT("The input has no times. Plot by function, or record with perf record -T."));

    Query query{request.metrics, request.scope, {request.by}};
    if (request.by == Key::Slice) {
        query.grid = sliceTime(profile, request.scope.where, request.metrics, request.count);
    }
    if (request.kind == ChartKind::Mix) {
        const Metric& whole = request.metrics.front();
        if (request.metrics.size() > 1 || !whole.additive)
            throw Error(
                PCLENS_TEXT("An instruction mix takes one metric that adds up, such as an event; not a ratio."));
        for (const MixKind& kind : mixKinds()) {
            query.metrics.push_back(filtered(whole, kind.filter));
            query.metrics.back().diagnostics = {};
        }
    }
    return query;
}

Chart makeChart(const Dataset& dataset, const ChartRequest& request, Progress& progress, ScanCache* cache)
{
    if (!capabilitiesOf(*dataset.profile).names && (request.kind == ChartKind::Mix || !isContextKey(request.by)))
        throw Error(
            PCLENS_TEXT("Counts do not say where in the code they arose. Plot a ratio by time, CPU or thread, or "
                        "sample with perf record."));
    if (const Contents contents = contentsOf(dataset); request.kind == ChartKind::Mix && !contents.has(Key::Pc))
        throw Error(lackOf(contents, Key::Pc).message());
    const Query query = chartQuery(*dataset.profile, request);
    const Baseline* baseline = request.baseline.get();
    Chart chart{runQuery(dataset, query, baseline, 0, progress, cache)};
    const Table& table = chart.table;
    chart.builtins = builtinsBehind(*dataset.profile, request.metrics);
    chart.rows = table.topRows();
    if (request.by == Key::Slice) {
        std::erase_if(chart.rows, [&](RowId row) { return table.rows[row].index == 0; });
    } else {
        if (request.by != Key::Cpu)
            orderRows(request, table, chart.rows);
        chart.rows.resize(std::min<size_t>(chart.rows.size(), request.count > 0 ? request.count : usualRowCount));
    }
    for (size_t metric = 0; metric < request.metrics.size(); ++metric) {
        // A table has changes for one metric. The run's own rows get the same ids whichever that is.
        const std::optional<Table> other =
            baseline != nullptr && metric > 0
                ? std::optional(runQuery(dataset, query, baseline, metric, progress, cache))
                : std::nullopt;
        chart.totalChanges.push_back(changeOf(other ? *other : table, totalRow));
        auto& changes = chart.changes.emplace_back();
        for (const RowId row : chart.rows)
            changes.push_back(metric > 0 && table.rows[row].run > 0 ? std::nullopt
                                                                    : changeOf(other ? *other : table, row));
    }
    return chart;
}

} // namespace pclens
