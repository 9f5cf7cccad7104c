#include "core/metrics/top_down.h"

#include "core/analysis/chart.h"
#include "core/analysis/findings/rules.h"
#include "core/model/capabilities.h"
#include "core/query/figure.h"
#include "core/query/run_query.h"
#include "core/support/glob.h"
#include "core/support/wording.h"

namespace pclens::rules {
namespace {

/// A part of level 1 that wastes slots.
struct Bottleneck {
    const char* kind;
    const char* part;
    double least;
    const char* causes; ///< A glob over the kinds of finding that say more.
    const char* evidence;
};

constexpr std::array bottlenecks{
    Bottleneck{"backend-bound", "backend_bound", threshold::backendBound,
               "strided-access|pointer-chasing|cache-misses|dependency-chain|atomics",
               PCLENS_TEXT("%1 of the pipeline's slots wait for data or for execution units.")},
    Bottleneck{"frontend-bound", "frontend_bound", threshold::frontendBound, "",
               PCLENS_TEXT("%1 of the pipeline's slots wait for instructions to be fetched and decoded.")},
    Bottleneck{"bad-speculation", "bad_speculation", threshold::badSpeculation, "unpredictable-branch",
               PCLENS_TEXT("%1 of the pipeline's slots are wasted on work that is thrown away.")}};

const char* adviceFor(std::string_view part)
{
    if (part == "memory_bound")
        return PCLENS_TEXT("Make the data smaller or use it in order. perf mem record shows which data is slow.");
    if (part == "core_bound")
        return PCLENS_TEXT("Shorten chains of dependent operations, avoid divisions, and vectorise.");
    if (part == "backend_bound")
        return PCLENS_TEXT("Look for cache misses first, and then for divisions and chains of dependent operations.");
    if (part == "machine_clears")
        return PCLENS_TEXT("Look for threads that write the same cache line. perf c2c record shows them.");
    if (part == "bad_speculation" || part == "branch_mispredicts")
        return PCLENS_TEXT(
            "Replace branches on data by arithmetic, or sort the data. perf record -b shows which miss.");
    return PCLENS_TEXT("Make the hot code smaller and keep it together, as profile-guided optimisation does.");
}

Figure figureFor(const Table& table, RowId row, std::string_view part)
{
    const auto metric = std::ranges::find(table.metrics(), part, &Metric::name);
    return figureOf(table, row, static_cast<size_t>(metric - table.metrics().begin()));
}

std::optional<Finding> findingIn(const Table& table, RowId row, const Bottleneck& bottleneck)
{
    const Figure figure = figureFor(table, row, bottleneck.part);
    const double value = figure.value.value_or(0);
    const Interval bounds = figure.interval.value_or(Interval{value, value});
    if (bounds.low < bottleneck.least || figureFor(table, row, "retiring").value >= threshold::retiresWell)
        return std::nullopt;

    const double slots = shareOfSlots(table, row);
    const auto ofRun = [slots](double share) { return std::min(slots * share, 1.0); };
    Finding found{.kind = bottleneck.kind,
                  .confidence = Confidence::Measured,
                  .share = {ofRun(value), {ofRun(bounds.low), ofRun(bounds.high)}},
                  .saving = 0.5 * ofRun(value),
                  .evidence = {bottleneck.evidence, {percent(std::min(value, 1.0))}},
                  .advice = {adviceFor(bottleneck.part)}};
    for (const Metric& metric : table.metrics()) {
        const double part = figureFor(table, row, metric.name).value.value_or(0);
        if (topDownPart(metric.name)->parent != bottleneck.part || part <= value / 2)
            continue;
        found.evidence = {PCLENS_TEXT("%t1 Most of that is %2, with %3."),
                          {nested(found.evidence), metric.name, percent(std::min(part, 1.0))}};
        found.advice = {adviceFor(metric.name)};
        break;
    }
    if (const Diagnostic* doubt = table.diagnostics.find("top-down-sum")) {
        found.confidence = Confidence::Possible;
        found.check = {"%t1 %t2", {nested(doubt->message()), nested(doubt->remedy())}};
    }
    return found;
}

} // namespace

void topDown(const RunFacts& run, std::vector<Finding>& findings)
{
    // Its formulas have several events, and fitting them takes longer than all the other rules.
    if (run.profile.events.size() < 2)
        return;
    Query query{topDownMetrics(Catalog(run.profile)), run.scope};
    if (query.metrics.empty())
        return;
    if (capabilitiesOf(run.profile).code)
        query.keys = {Key::Function};
    query.scope.ownCode = true;
    const Table table = runQuery(run.dataset, std::move(query), run.progress, &run.cache);

    for (const Bottleneck& bottleneck : bottlenecks) {
        bool isPlaced = false;
        for (const RowId row : table.topRows()) {
            const FrameId place = table.rows[row].site.frame;
            const FunctionId function = run.code.frames[place].function;
            if (shareOfSlots(table, row) < threshold::hotLoop || run.code.functions[function].name == unknownName)
                continue;
            std::optional<Finding> found = findingIn(table, row, bottleneck);
            if (!found || found->saving < threshold::saving)
                continue;
            isPlaced = true;
            found->place = place;
            if (std::ranges::none_of(findings, [&](const Finding& other) {
                    return other.confidence == Confidence::Measured && Glob(bottleneck.causes).matches(other.kind) &&
                           other.place && run.code.frames[other.place].function == function;
                }))
                findings.push_back(std::move(*found));
        }
        if (std::optional<Finding> found = isPlaced ? std::nullopt : findingIn(table, totalRow, bottleneck))
            findings.push_back(std::move(*found));
    }
}

} // namespace pclens::rules
