#include "core/analysis/findings/explain.h"

#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "app/cli/output.h"
#include "core/present/findings_report.h"
#include "core/query/caveats.h"
#include "core/query/run_query.h"
#include "core/query/sample_scan.h"
#include "core/session/settings.h"

namespace pclens::cli {

void explain(const Options& options)
{
    Job job(options);
    // A filter can make any function the hot one.
    const Dataset dataset = job.resolve({.loops = !job.scope().where.passesAll() || !job.scope().edits.empty()});
    ScanCache cache;
    const Explanation explanation = pclens::explain(dataset, job.scope(), job.progress(), &cache);

    Query query{rawMetrics(*dataset.profile), job.scope()};
    Diagnostics warnings = explanation.lacks;
    // The input's notes are on such things as the kernel's instruction classes, which no finding needs.
    for (const Diagnostics& ofInput : {dataset.profile->diagnostics, dataset.code->diagnostics}) {
        for (const Diagnostic& diagnostic : ofInput.all()) {
            if (diagnostic.severity != Severity::Note || options.allWarnings)
                warnings.add(diagnostic);
        }
    }
    warnings.add(caveatsOf(dataset, query));
    warnings.add(job.caveats());
    warn(warnings, options.allWarnings);
    if (options.format == "json") {
        print(jsonReport(explanation, warnings));
        return;
    }
    if (explanation.findings.empty() && capabilitiesOf(*dataset.profile).code) {
        query.keys = {Key::Function};
        query.scope.ownCode = true;
    }
    const Table functions = runQuery(dataset, std::move(query), job.progress(), &cache);
    const SourceFinder sources{job.input().sources(), settingOf(job.workspace(), settings::sourceFolders),
                               options.read.symbols.sysroot};
    printReport(options.format == "markdown" ? markdownReport(explanation, functions, warnings)
                                             : textReport(explanation, functions, sources, terminalWidth()),
                warnings.all(), options);
}

} // namespace pclens::cli
