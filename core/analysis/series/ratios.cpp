#include "core/analysis/series/ratios.h"

#include "core/analysis/chart.h"
#include "core/metrics/top_down.h"
#include "core/model/capabilities.h"
#include "core/query/row_label.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

constexpr DiagnosticKind pastLevel{"past-warning-level", Severity::Warning,
                                   PCLENS_TEXT("%2 is %L3, past its warning level of %L4."),
                                   PCLENS_TEXT("The Charts tab shows when and where.")};
constexpr DiagnosticKind pastLevelAtTimes{
    "past-warning-level-at-times", Severity::Note,
    PCLENS_TEXT("%2 is %L3 overall, but past its warning level of %L4 in %1 of %5 intervals."),
    PCLENS_TEXT("The Charts tab shows when and where.")};

constexpr size_t usualCount = 12;

bool filtersPcs(const Metric& metric)
{
    return std::ranges::any_of(metric.sets, [](const SetUse& use) { return !use.filter.passesAll(); });
}

bool isOwn(const Catalog& catalog, const std::string& name)
{
    return std::ranges::count(catalog.definitions(), name, &MetricDefinition::name) > 0;
}

/// Takes constant factors off `formula`, and multiplies `factor` by them.
Formula withoutFactors(const Formula& formula, double& factor)
{
    if (formula.op != Operator::Multiply && formula.op != Operator::Divide)
        return formula;
    const Formula& left = formula.operands[0];
    const Formula& right = formula.operands[1];
    if (right.op == Operator::Number && right.number != 0) {
        factor *= formula.op == Operator::Multiply ? right.number : 1 / right.number;
        return withoutFactors(left, factor);
    }
    if (left.op == Operator::Number && left.number != 0 && formula.op == Operator::Multiply) {
        factor *= left.number;
        return withoutFactors(right, factor);
    }
    return formula;
}

/// How `formula`, a part of `metric`, reads; and what binds it to its neighbours.
std::pair<Operator, std::string> textOf(const Profile& profile, const Metric& metric, const Formula& formula)
{
    if (formula.op == Operator::Number)
        return {formula.op, fmt::format("{}", formula.number)};
    std::vector<std::pair<Operator, std::string>> operands;
    operands.reserve(formula.operands.size());
    for (const Formula& operand : formula.operands)
        operands.push_back(textOf(profile, metric, operand));
    if (formula.op != Operator::Set)
        return {formula.op, applied(formula.op, operands)};

    std::vector<std::string> terms;
    for (const Source& source : metric.sums[formula.sum]) {
        const std::string term = (source.coefficient < 0 ? "- " : "+ ") + profile.events[source.event].name +
                                 (source.filter.passesAll() ? "" : "{" + source.filter.text() + "}");
        if (std::ranges::count(terms, term) == 0)
            terms.push_back(term);
    }
    return {terms.size() > 1 ? Operator::Add : Operator::Set, terms.empty() ? "" : join(terms, " ").substr(2)};
}

/// It keeps all the sums, so that it is left out wherever the other side was not counted.
Metric sideOf(const Profile& profile, const Metric& metric, const Formula& side)
{
    Metric part = metric;
    part.name = textOf(profile, metric, side).second;
    part.formula = side;
    const bool isSum = side.op == Operator::Set && !metric.sums[side.sum].empty();
    part.unit = isSum ? profile.events[metric.sums[side.sum].front().event].unit : "";
    return part;
}

/// `sides` holds the ratio, its numerator and its denominator.
void addFunctions(Scatter& scatter, const Dataset& dataset, const SeriesRequest& sides, const Baseline* baseline,
                  Progress& progress)
{
    scatter.functions = std::make_shared<const Table>(
        runQuery(dataset, {sides.metrics, sides.scope, {Key::Function}}, baseline, 0, progress));
    const Table& table = *scatter.functions;
    scatter.ratio.overall = figureOf(table, totalRow, 0);
    scatter.changes = table.changes;
    scatter.change = changeOf(table, totalRow);
    for (const RowId row : table.topRows()) {
        progress.throwIfCancelled();
        const Figure ratio = figureOf(table, row, 0);
        if (const auto numerator = table.value(row, 1), denominator = table.value(row, 2);
            numerator && denominator && table.rows[row].run == 0)
            scatter.dots.push_back({labelOf(table, row).title(),
                                    *denominator,
                                    *numerator,
                                    {ratio.value, ratio.interval, 1, ratio.isThin()},
                                    row,
                                    changeOf(table, row)});
    }
}

void addIntervals(Scatter& scatter, const Dataset& dataset, const SeriesRequest& sides, const Baseline* baseline,
                  Progress& progress)
{
    if (baseline != nullptr) {
        const Table total = runQuery(dataset, {{sides.metrics.front()}, sides.scope}, baseline, 0, progress);
        scatter.changes = total.changes;
        scatter.change = changeOf(total, totalRow);
    }
    const SeriesSet set = seriesOf(dataset, sides, progress);
    scatter.ratio.overall = set.series[0].overall;
    const bool ofRuns = set.ofRuns();
    // The sides have the ratio's sums, so all three have the same rows.
    for (const auto& [slice, place, above] : set.series[1].rows.cells()) {
        const std::optional<double> below = set.series[2].rows.at(place, slice).value;
        if (!above.value || !below)
            continue;
        const std::string when = ofRuns ? fmt::format("#{}", set.intervalOf(slice) + 1)
                                        : fmt::format("{:.3f} s", static_cast<double>(set.grid.startOf(slice)) / 1e9);
        scatter.dots.push_back({when + (set.places.empty() ? "" : ", " + set.places[place]), *below, *above.value,
                                set.series[0].rows.at(place, slice)});
    }
}

} // namespace

std::vector<Metric> chartableMetrics(const Catalog& catalog)
{
    std::vector<Metric> metrics;
    for (const MetricDefinition& definition : catalog.definitions()) {
        try {
            metrics.push_back(catalog.metric(definition));
        } catch (const SyntaxError&) {
            continue; // the list of metrics shows the mistake
        }
    }
    std::vector<Metric> sums;
    for (const Builtin& builtin : catalog.builtins()) {
        if (!builtin.available || std::ranges::count(metrics, builtin.name, &Metric::name) > 0 ||
            isOwn(catalog, builtin.name))
            continue;
        Metric metric = catalog.metric({builtin.name, builtin.expression});
        if (capabilitiesOf(catalog.profile()).code || !filtersPcs(metric))
            (metric.additive ? sums : metrics).push_back(std::move(metric));
    }
    for (const EventId event : catalog.profile().events.ids()) {
        if (catalog.profile().events[event].samples.size() > 0)
            metrics.push_back(rawMetric(catalog.profile(), event));
    }
    std::ranges::move(sums, std::back_inserter(metrics));
    std::erase_if(metrics, [](const Metric& metric) { return !metric.hasValue(); });
    return metrics;
}

std::vector<Metric> usualMetrics(const Catalog& catalog)
{
    std::vector<Metric> metrics = chartableMetrics(catalog);
    const bool hasChoice = metrics.size() > 1;
    std::erase_if(metrics, [&](const Metric& metric) {
        const bool saysLittle = filtersPcs(metric) || metric.name == "cpi" || metric.name == Event::durationName ||
                                (metric.additive && !metric.expression.empty());
        return saysLittle && !isOwn(catalog, metric.name) && hasChoice;
    });
    // Events only fill up a page that has few ratios.
    const auto ratios = static_cast<size_t>(
        std::ranges::count_if(metrics, [](const Metric& metric) { return !metric.expression.empty(); }));
    metrics.resize(std::min(metrics.size(), std::clamp<size_t>(ratios, 6, usualCount)));
    return metrics;
}

Diagnostics ratioWarnings(const Dataset& dataset, const Scope& scope, Progress& progress, ScanCache* cache)
{
    const Catalog catalog(*dataset.profile);
    SeriesRequest request{{}, scope, false, 1};
    for (const Builtin& builtin : catalog.builtins()) {
        if (builtin.available && builtin.warningLevel)
            request.metrics.push_back(catalog.metric({builtin.name, builtin.expression}));
    }
    Diagnostics warnings = topDownCaveats(*dataset.profile);
    if (request.metrics.empty())
        return warnings;

    std::vector<Series> all;
    if (capabilitiesOf(*dataset.profile).fixedIntervals) {
        all = seriesOf(dataset, request, progress).series;
    } else {
        const Table totals = runQuery(dataset, {request.metrics, scope}, progress, cache);
        const std::vector<Builtin> builtins = builtinsBehind(*dataset.profile, request.metrics);
        for (size_t i = 0; i < builtins.size(); ++i)
            all.push_back({request.metrics[i], builtins[i], figureOf(totals, totalRow, i)});
    }
    for (const Series& series : all) {
        const Figure& overall = series.overall;
        std::vector<std::string> words{series.metric.name, overall.valueText(),
                                       formatValue(series.builtin.warningLevel.value_or(0), overall.unit)};
        const auto past =
            std::ranges::count_if(series.combined, [&](const Point& point) { return series.warnsOf(point.value); });
        // A few samples can put any ratio past its level.
        const bool byChance = overall.isThin() && overall.interval->contains(series.builtin.warningLevel.value_or(0));
        if (series.warnsOf(overall.value) && !byChance) {
            warnings.add(pastLevel, words);
        } else if (past > 0) {
            words.push_back(std::to_string(series.combined.size()));
            warnings.add(pastLevelAtTimes, words, static_cast<uint64_t>(past));
        }
    }
    return warnings;
}

std::vector<Scatter> scattersOf(const Dataset& dataset, const SeriesRequest& request, Progress& progress,
                                const Baseline* baseline)
{
    const Profile& profile = *dataset.profile;
    const std::vector<Builtin> builtins = builtinsBehind(profile, request.metrics);
    std::vector<Scatter> scatters;
    for (size_t i = 0; i < builtins.size(); ++i) {
        const Metric& metric = request.metrics[i];
        double above = 1;
        double below = 1;
        const Formula quotient = withoutFactors(metric.formula, above);
        if (quotient.op != Operator::Divide)
            continue;
        SeriesRequest sides = request;
        sides.metrics = {metric, sideOf(profile, metric, withoutFactors(quotient.operands[0], above)),
                         sideOf(profile, metric, withoutFactors(quotient.operands[1], below))};
        scatters.push_back({{metric, builtins[i]},
                            {sides.metrics[1].name, sides.metrics[1].unit},
                            {sides.metrics[2].name, sides.metrics[2].unit},
                            above / below});
        (capabilitiesOf(profile).names ? addFunctions : addIntervals)(scatters.back(), dataset, sides, baseline,
                                                                      progress);
    }
    return scatters;
}

} // namespace pclens
