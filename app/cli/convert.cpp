#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "core/query/caveats.h"
#include "core/session/settings.h"

namespace pclens::cli {

void convert(const Options& options)
{
    if (!options.output.ends_with(".pclens"))
        throw Error("%1: the output's name must end in .pclens", {options.output});
    Job job(options);
    Session session{job.input().resolve({}, job.progress()), job.input().workspace()};

    Workspace& workspace = session.workspace;
    workspace.metrics = job.catalog().definitions();
    for (const Metric& metric : job.metrics()) {
        if (std::ranges::count(workspace.metrics, metric.name, &MetricDefinition::name) == 0)
            workspace.metrics.push_back({metric.name, metric.expression});
    }
    for (const std::string& filter : options.where)
        workspace.filters.push_back({std::nullopt, filter, filter});
    if (options.noInline)
        workspace.settings[settings::inlines] = "0";
    if (job.scope().deskid)
        workspace.settings[settings::deskid] = "1";

    if (options.noSources) {
        workspace.settings[settings::keepSources] = "0";
    } else {
        const auto folders = workspace.settings.find(settings::sourceFolders);
        const SourceFinder finder{job.input().sources(), folders == workspace.settings.end() ? "" : folders->second,
                                  options.read.symbols.sysroot};
        session.sources = hotSources(session.dataset, finder, job.progress());
    }

    warn(session.dataset.profile->diagnostics);
    warn(session.dataset.code->diagnostics);
    warn(caveatsOf(session.dataset, {job.metrics(), job.scope()}));
    saveSession(session, options.output, job.progress());
}

} // namespace pclens::cli
