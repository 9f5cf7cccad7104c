#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "core/counters/series_report.h"
#include "core/query/caveats.h"
#include "core/support/output_file.h"

namespace pclens::cli {

void stats(const Options& options)
{
    Job job(options);
    const bool perCpu = options.per.empty() ? job.input().profile().hasReadings() : options.per == "cpu";
    const SeriesRequest request{job.metrics().empty() ? job.defaultMetrics() : job.metrics(), job.scope(), perCpu,
                                options.slices};
    const Dataset dataset = job.input().resolve(detailFor({request.metrics, request.scope}), job.progress());
    const SeriesSet set = seriesOf(dataset, request, job.progress());

    Diagnostics warnings = dataset.profile->diagnostics;
    warnings.add(dataset.code->diagnostics);
    warnings.add(set.diagnostics);
    warnings.add(job.caveats());
    warn(warnings);

    const std::vector<SeriesSummary> summaries = summariesOf(set, options.bins);
    std::string text;
    if (options.format == "json")
        text = jsonStats(summaries, warnings);
    else
        text = options.format == "csv" ? csvStats(summaries) : textStats(summaries);
    writeAll(FileDescriptor(::dup(STDOUT_FILENO)), text, "standard output");
}

} // namespace pclens::cli
