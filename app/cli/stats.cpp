#include "app/cli/stats.h"

#include "app/cli/commands.h"
#include "core/present/series/series_report.h"
#include "core/query/caveats.h"

namespace pclens::cli {

ValueSet chosenValues(const Options& options, Job& job, std::vector<Metric> metrics)
{
    const Capabilities& can = capabilitiesOf(job.input().profile());
    const bool perCpu = options.per.empty() ? can.fixedIntervals : options.per == "cpu";
    if (can.singleValues && (perCpu || options.slices > 0))
        throw Error("timings are single values, so --per cpu and --slices do not apply to them");
    SeriesRequest request{std::move(metrics), job.scope(), perCpu, options.slices};
    if (!can.singleValues)
        request.by = keyNamed(options.by);
    const Dataset dataset = job.resolve(detailFor({request.metrics, request.scope}));
    ValueSet set = valueSetOf(dataset, request, job.takeOverSkipping(), job.progress());

    Diagnostics warnings = dataset.profile->diagnostics;
    warnings.add(dataset.code->diagnostics);
    warnings.add(set.diagnostics);
    warnings.add(job.caveats());
    warn(warnings, options.allWarnings);
    set.diagnostics = std::move(warnings);
    keepMatching(set, options.series);
    return set;
}

void stats(const Options& options)
{
    Job job(options);
    ValueSet set = chosenValues(options, job, job.metrics().empty() ? job.defaultMetrics() : job.metrics());
    const std::vector<SeriesSummary> summaries = summariesOf(std::move(set.series), options.bins);
    std::string text;
    if (options.format == "json")
        text = jsonStats(summaries, set.diagnostics);
    else
        text = options.format == "csv" ? csvStats(summaries)
                                       : textStats(summaries, !options.series.empty(), terminalWidth());
    printReport(text, set.diagnostics.all(), options);
}

} // namespace pclens::cli
