#include "core/query/report.h"
#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "core/query/caveats.h"
#include "core/query/run_query.h"
#include "core/support/output_file.h"

namespace pclens::cli {

void report(const Options& options)
{
    Job job(options);
    Query query{job.metrics().empty() ? job.defaultMetrics() : job.metrics(),
                job.scope(),
                {keyNamed(options.by).value_or(Key::Function)},
                options.inclusive ? Shape::Inclusive : Shape::Self};
    query.pruning.budget = options.prune / 100;
    if (query.keys.front() == Key::Slice)
        query.grid = sliceTime(job.input().profile(), query.scope.where, query.metrics);

    const Dataset dataset = job.input().resolve(detailFor(query), job.progress());
    Table table = runQuery(dataset, std::move(query), job.progress());
    table.diagnostics.add(job.caveats());
    warn(allDiagnostics(table));

    const size_t top = options.top.value_or(options.format == "text" ? 25 : 0);
    std::span<const RowId> rows = table.topRows();
    if (top > 0 && top < rows.size())
        rows = rows.first(top);

    std::string text;
    if (options.format == "json")
        text = jsonReport(table, rows);
    else
        text = options.format == "csv" ? csvReport(table, rows) : textReport(table, rows);
    writeAll(FileDescriptor(::dup(STDOUT_FILENO)), text, "standard output");
}

} // namespace pclens::cli
