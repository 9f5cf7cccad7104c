#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "core/metrics/usual_event.h"
#include "core/present/stacks/export.h"
#include "core/query/caveats.h"

namespace pclens::cli {
namespace {

constexpr DiagnosticKind oneMetric{"one-metric", Severity::Note,
                                   "Folded stacks hold one metric, so only %2 is written.",
                                   "Choose another with --metric."};

constexpr DiagnosticKind ratiosLeftOut{"ratios-left-out", Severity::Note,
                                       "The metric %2 is left out, because it is no sum over stacks.", ""};

void saveAsSession(const Options& options)
{
    Job job(options);
    const Input& input = job.input();
    const Dataset dataset = job.resolve({});
    Diagnostics diagnostics = dataset.profile->diagnostics;
    diagnostics.add(dataset.code->diagnostics);
    diagnostics.add(caveatsOf(dataset, {job.metrics(), job.scope()}));
    diagnostics.add(warmUpCaveats(input, options.read));
    warn(diagnostics, options.allWarnings);
    writeSession({dataset, job.workspace(), input.sources(), input.runs()}, options.output, options.files,
                 input.workspace(), options);
}

/// Those asked for, or else all that the formats can hold.
std::vector<Metric> metricsToWrite(const Job& job, Diagnostics& diagnostics)
{
    if (!job.metrics().empty())
        return job.metrics();
    std::vector<Metric> metrics;
    for (Metric& metric : job.defaultMetrics()) {
        if (metric.additive && metric.hasValue())
            metrics.push_back(std::move(metric));
        else
            diagnostics.add(ratiosLeftOut, {metric.name});
    }
    return metrics;
}

void keepOneMetric(const Profile& profile, std::vector<Metric>& metrics, Diagnostics& diagnostics)
{
    const auto hasSamples = [&](const Metric& metric) {
        return std::ranges::any_of(metric.events(), [&](EventId id) { return profile.events[id].samples.size() > 0; });
    };
    const auto first = std::ranges::find_if(metrics, hasSamples);
    if (const std::optional<size_t> place = placeOfDefault(profile, metrics))
        metrics = {metrics[*place]};
    else
        metrics = {first == metrics.end() ? metrics.front() : *first};
    diagnostics.add(oneMetric, {metrics.front().name});
}

void saveAsStacks(const Options& options, bool folded)
{
    if (folded && options.metrics.size() > 1)
        throw Error("%1: folded stacks hold one metric, so give only one --metric", {options.output});
    Job job(options);
    Diagnostics diagnostics = job.caveats();
    Query query{metricsToWrite(job, diagnostics), job.scope()};
    if (query.metrics.empty())
        throw Error("%1: has no event to write", {job.input().profile().info.source});
    if (folded && query.metrics.size() > 1)
        keepOneMetric(job.input().profile(), query.metrics, diagnostics);

    SymbolDetail detail = detailFor(query);
    detail.lines = detail.lines || !folded || query.scope.inlines || query.scope.ownCode;
    const Dataset dataset = job.resolve(detail);
    diagnostics.add(dataset.profile->diagnostics);
    diagnostics.add(dataset.code->diagnostics);
    diagnostics.add(caveatsOf(dataset, query));
    diagnostics.add(folded ? writeFolded(dataset, query.metrics.front(), query.scope, options.output, job.progress())
                           : writePprof(dataset, query.metrics, query.scope, options.output, job.progress()));
    warn(diagnostics, options.allWarnings);
}

} // namespace

void convert(const Options& options)
{
    const std::string& output = options.output;
    const OutputKind kind = outputKindOf(output);
    if (kind != OutputKind::Session && kind != OutputKind::Pprof && kind != OutputKind::Folded)
        throw Error("%1: the output's name must end in .pclens, .pb.gz or .folded", {output});
    checkOutput(output, kind, options.files, options);
    if (kind == OutputKind::Session)
        saveAsSession(options);
    else
        saveAsStacks(options, kind == OutputKind::Folded);
}

} // namespace pclens::cli
